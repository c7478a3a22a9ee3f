// What is common to the games that this page referees: against the computer, and between two people.

import { VERSION } from "../saves/reader.js";
import { Game, Player } from "../seabattle/index.js";
import { NO_SCORE, pictureOfGame, readScore, readTime, withWin } from "./table.js";

/** @import { CellLike, Fleet, Notation } from "../seabattle/index.js" */
/** @import { Words } from "../words/index.js" */
/** @import { Score, Stage } from "./table.js" */

/** @typedef {{ game: string, seat: Player, earlier?: Score, playedAt?: number }} LocalSave */

export class LocalTable {
  /** @type {Player} */
  seat = Player.P1;
  /** The score before this game. */
  earlier = NO_SCORE;
  playedAt = Date.now();
  key = `game ${this.playedAt}`;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {string} key @param {LocalSave} save */
  restore(key, { seat, earlier, playedAt }) {
    [this.key, this.seat] = [key, this.game.view(seat).player];
    [this.earlier, this.playedAt] = [readScore(earlier), readTime(playedAt)];
    return this;
  }

  /** @param {object} opponent */
  saveWith(opponent) {
    const { game, seat, earlier, playedAt } = this;
    const fields = { game: game.toJson(), ...opponent, seat, earlier, playedAt };
    return JSON.stringify({ version: VERSION, ...fields });
  }

  get rules() {
    return this.game.rules;
  }

  /** @returns {Stage} */
  get stage() {
    if (this.game.isOver) return "over";
    return this.game.isLocked ? "firing" : "placing";
  }

  /** A game in which no ship is placed has not begun. */
  get isUnfinished() {
    return !this.game.isOver && this.game.view(Player.P1).ocean.fleet.cells.size > 0;
  }

  get isUnderWay() {
    return this.game.isLocked && !this.game.isOver;
  }

  /** Whether it is the other side's turn. */
  get isWaiting() {
    return this.isUnderWay && this.game.turn !== this.seat;
  }

  get score() {
    return withWin(this.earlier, this.game.winner);
  }

  get fleet() {
    return this.game.view(this.seat).ocean.fleet;
  }

  get hintTarget() {
    return this.isUnderWay && !this.isWaiting ? this.game.target(this.seat) : null;
  }

  /** @param {Notation} names @param {number | null} shots */
  picture(names, shots) {
    return pictureOfGame(this.game, this.seat, names, shots);
  }

  /** @param {Words} words @param {Player} player */
  nameOf(words, player) {
    return words.players[player];
  }

  /** @param {Words} words */
  remark(words) {
    const { ending, winner } = this.game;
    if (ending !== "resignation" || !winner) return "";
    return words.resigned(this.nameOf(words, Player.opponent(winner)));
  }

  /** @param {Fleet} fleet */
  arrange(fleet) {
    this.game.placeFleet(this.seat, fleet);
  }

  /** @param {CellLike} cell */
  fire(cell) {
    this.game.fire(this.seat, cell);
    this.playedAt = Date.now();
  }

  resign() {
    this.game.resign(this.seat);
  }

  /** The grids start empty, since the end screen has shown both fleets. */
  rematch() {
    [this.earlier, this.game] = [this.score, new Game(this.rules)];
    [this.seat, this.playedAt] = [Player.P1, Date.now()];
  }
}
