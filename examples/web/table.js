// One game, and who sits at it. It knows nothing of the page.

import { Bot, Game, Habits, Player } from "./seabattle/index.js";

/** @import { Level, Rules } from "./seabattle/index.js" */
/** @import { Storage } from "./storage.js" */

const COMPUTER = Player.P2;

/** @param {Rules} rules */
const habitsKey = (rules) => `habits ${rules.grid} ${rules.fleet}`;

/** What the computer knows of the player, on this grid and with these ships. @param {Storage} storage @param {Rules} rules */
export function habitsFor(storage, rules) {
  const load = (/** @type {string} */ text) => {
    const habits = Habits.fromJson(text);
    if (habitsKey(habits.rules) !== habitsKey(rules)) throw new Error("the habits of other rules");
    return habits;
  };
  return storage.load("habits", habitsKey(rules), load) ?? Habits.people(rules);
}

export class Table {
  /** Whose side the screen shows. @type {Player} */
  seat = Player.P1;
  /** Whether it is hidden until that player is the one who looks. */
  isCovered = false;

  /** @param {Storage} storage @param {Game} game @param {Bot | null} bot None for two people. */
  constructor(storage, game, bot) {
    this.storage = storage;
    this.game = game;
    this.bot = bot;
    this.habits = habitsFor(storage, game.rules);
  }

  /** @param {Storage} storage @param {Rules} rules @param {Level | "person"} opponent */
  static start(storage, rules, opponent) {
    return new Table(storage, new Game(rules), opponent === "person" ? null : new Bot(opponent));
  }

  /** @param {Storage} storage */
  static resume(storage) {
    return storage.load("game", "game", (text) => {
      const { game, level, seed, seat } = JSON.parse(text);
      const table = new Table(
        storage,
        Game.fromJson(game),
        level === null ? null : new Bot(level, BigInt(seed)),
      );
      if (!table.bot) table.seat = table.game.view(seat).player;
      table.isCovered = !table.bot && !table.game.isOver;
      return table;
    });
  }

  save() {
    const [level, seed] = [this.bot?.level ?? null, `${this.bot?.seed}`];
    this.storage.write(
      "game",
      JSON.stringify({ game: this.game.toJson(), level, seed, seat: this.seat }),
    );
  }

  /** @returns {Level | "person"} */
  get opponent() {
    return this.bot?.level ?? "person";
  }

  get fleet() {
    return this.game.view(this.seat).ocean.fleet;
  }

  /** Is it the other side's turn? */
  get isWaiting() {
    return this.game.isLocked && !this.game.isOver && this.game.turn !== this.seat;
  }

  /** The seated player has placed their fleet. */
  ready() {
    if (this.bot)
      this.game.placeFleet(COMPUTER, this.bot.fleet(this.game.rules, { habits: this.habits }));
    if (this.bot || this.seat === Player.P2) this.game.lock();
    if (!this.bot) this.pass();
  }

  pass() {
    this.seat = Player.opponent(this.seat);
    this.isCovered = true;
  }

  /** @param {import("./seabattle/index.js").CellLike} cell @param {Player} player */
  fire(cell, player = this.seat) {
    this.game.fire(player, cell);
    this.#learn();
  }

  letComputerFire() {
    if (this.bot)
      this.fire(this.bot.choose(this.game.target(COMPUTER), { habits: this.habits }), COMPUTER);
  }

  resign() {
    this.game.resign(this.seat);
    this.#learn();
  }

  /** After the end, both fleets have been shown. Between people, only the one who fired may take a shot back. */
  get canUndo() {
    const shots = this.game.transcript().shots.slice(this.bot ? 0 : -1);
    return !this.game.isOver && shots.some((shot) => shot.player === this.seat);
  }

  /** Takes back the seated player's latest shot, and what the computer fired since. */
  undo() {
    while (this.game.annul().player !== this.seat);
  }

  forget() {
    this.storage.forget((key) => key.startsWith("habits"));
    this.habits = habitsFor(this.storage, this.game.rules);
  }

  #learn() {
    if (this.bot?.level !== "hard" || !this.game.isOver) return;
    this.habits.note(this.game.view(COMPUTER), this.game.revealedFleet(this.seat));
    this.storage.write(habitsKey(this.game.rules), this.habits.toJson());
  }
}
