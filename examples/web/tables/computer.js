// A game against the computer.

import { habitsFor, learn } from "../saves/memory.js";
import { Bot, Game, Player } from "../seabattle/index.js";
import { LocalTable } from "./local.js";

/** @import { CellLike, Level } from "../seabattle/index.js" */
/** @import { Words } from "../words/index.js" */
/** @import { LocalSave } from "./local.js" */

const COMPUTER = Player.P2;

/** The levels that the page offers. A young child can beat the first. */
export const LEVELS = {
  beginner: () => new Bot("easy").withMistakes(85),
  easy: () => new Bot("easy"),
  medium: () => new Bot("medium"),
  hard: () => new Bot("hard"),
};

export class ComputerTable extends LocalTable {
  opponent = /** @type {const} */ ("computer");

  /** @param {Game} game @param {Bot} bot */
  constructor(game, bot) {
    super(game);
    this.bot = bot;
  }

  /** @param {string} key @param {LocalSave & { level: Level, seed: string, mistakes?: number }} save */
  static fromSave(key, save) {
    const bot = new Bot(save.level, BigInt(save.seed)).withMistakes(save.mistakes ?? 0);
    return new ComputerTable(Game.fromJson(save.game), bot).restore(key, save);
  }

  toSave() {
    const { level, seed, mistakes } = this.bot;
    return this.saveWith({ level, seed: `${seed}`, mistakes });
  }

  /** @returns {keyof typeof LEVELS} */
  get level() {
    const { level, mistakes } = this.bot;
    return mistakes > 0 || level === "random" ? "beginner" : level;
  }

  get offers() {
    if (this.game.isOver) return ["again"];
    return this.isUnderWay ? ["hint", "undo", "resign"] : [];
  }

  get isWon() {
    return this.game.winner === this.seat;
  }

  get canUndo() {
    return this.isUnderWay && this.game.target(this.seat).lastShot !== null;
  }

  get #options() {
    return { habits: habitsFor(this.rules) };
  }

  /** @param {Words} words @param {Player} player */
  nameOf(words, player) {
    return player === COMPUTER ? words.computer : words.you;
  }

  /** @param {Words} words */
  title(words) {
    return words.titles.computer(words.choices.level[this.level]);
  }

  /** @param {Words} words */
  status(words) {
    const { isOver, isLocked, winner, shotsLeft } = this.game;
    if (isOver) return words.result(winner && this.nameOf(words, winner));
    if (!isLocked) return words.place;
    return this.isWaiting ? words.aims(words.computer) : words.shoot(shotsLeft);
  }

  /** @param {Words} words */
  remark(words) {
    const isWatched = this.stage === "placing" && this.level === "hard";
    return isWatched && habitsFor(this.rules).games > 0 ? words.isRemembered : super.remark(words);
  }

  ready() {
    this.game.placeFleet(COMPUTER, this.bot.fleet(this.rules, this.#options));
    this.game.lock();
  }

  /** @param {CellLike} cell */
  fire(cell) {
    super.fire(cell);
    this.#learn();
  }

  letComputerFire() {
    this.game.fire(COMPUTER, this.bot.choose(this.game.target(COMPUTER), this.#options));
    this.#learn();
  }

  /** Takes back the player's latest shot, and what the computer has fired since. */
  undo() {
    if (this.canUndo) while (this.game.annul().player === COMPUTER);
  }

  resign() {
    super.resign();
    this.#learn();
  }

  rematch() {
    super.rematch();
    // A bot that was loaded has a seed, and would place the fleet that the player has just seen.
    this.bot = new Bot(this.bot.level).withMistakes(this.bot.mistakes);
  }

  #learn() {
    if (this.level === "hard" && this.game.isOver)
      learn(this.game.view(COMPUTER), this.game.revealedFleet(this.seat));
  }
}
