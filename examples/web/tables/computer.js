// A game against the computer.

import { habitsFor, learn } from "../memory.js";
import { Bot, Player } from "../seabattle/index.js";
import { LocalTable } from "./local.js";

/** @import { CellLike, Game } from "../seabattle/index.js" */
/** @import { Storage } from "../storage.js" */
/** @import { Words } from "../words/index.js" */
/** @import { Score } from "./table.js" */

const COMPUTER = Player.P2;

export class ComputerTable extends LocalTable {
  /** @param {Game} game @param {Score} earlier @param {Bot} bot @param {Storage} storage */
  constructor(game, earlier, bot, storage) {
    super(game, earlier);
    this.bot = bot;
    this.storage = storage;
  }

  toSave() {
    return this.saveWith({ level: this.bot.level, seed: `${this.bot.seed}` });
  }

  get opponent() {
    return this.bot.level;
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
    return { habits: habitsFor(this.storage, this.rules) };
  }

  /** @param {Words} words @param {Player} player */
  nameOf(words, player) {
    return player === COMPUTER ? words.computer : words.you;
  }

  /** @param {Words} words */
  status(words) {
    const { isOver, isLocked, winner, shotsLeft } = this.game;
    if (isOver) return words.result(winner && this.nameOf(words, winner));
    if (!isLocked) return words.place;
    return this.isWaiting ? words.aims(words.computer) : words.shoot(shotsLeft);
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
    while (this.game.annul().player === COMPUTER);
  }

  resign() {
    super.resign();
    this.#learn();
  }

  rematch() {
    this.restart([this.seat]);
    // A bot that was loaded has a seed, and would place the fleet that the player has just seen.
    this.bot = new Bot(this.bot.level);
  }

  #learn() {
    if (this.bot.level === "hard" && this.game.isOver)
      learn(this.storage, this.game.view(COMPUTER), this.game.revealedFleet(this.seat));
  }
}
