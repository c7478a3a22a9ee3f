// Two people who pass one screen between them. There is no undo, as the answer has been seen.

import { Game, Player } from "../seabattle/index.js";
import { LocalTable } from "./local.js";

/** @import { Words } from "../words/index.js" */
/** @import { LocalSave } from "./local.js" */
/** @import { Stage } from "./table.js" */

export class TwoPeopleTable extends LocalTable {
  opponent = /** @type {const} */ ("person");
  /** True until the seated player asks to see their side. It is never stored, so a game opens covered. */
  isCovered = true;

  /** @param {string} key @param {LocalSave} save */
  static fromSave(key, save) {
    return new TwoPeopleTable(Game.fromJson(save.game)).restore(key, save);
  }

  toSave() {
    return this.saveWith({ level: null });
  }

  /** @returns {Stage} */
  get stage() {
    return this.isCovered && !this.game.isOver ? "covered" : super.stage;
  }

  get offers() {
    if (this.game.isOver) return ["again"];
    if (this.isCovered) return ["uncover"];
    return this.isUnderWay ? [this.isWaiting ? "pass" : "hint", "resign"] : [];
  }

  get isWon() {
    return this.game.winner !== null;
  }

  /** @param {Words} words */
  title(words) {
    return words.labels.person;
  }

  /** @param {Words} words */
  status(words) {
    const [{ isOver, isLocked, winner, shotsLeft }, name] = [this.game, words.players[this.seat]];
    if (isOver) return words.result(winner && words.players[winner]);
    if (this.isCovered) return words.handOver(name);
    if (!isLocked) return `${name}: ${words.place}`;
    return `${name}: ${this.isWaiting ? words.turnOver : words.shoot(shotsLeft)}`;
  }

  /** @param {Words} words */
  remark(words) {
    if (this.stage !== "covered") return super.remark(words);
    return words.lookAway(words.players[Player.opponent(this.seat)]);
  }

  ready() {
    if (this.seat === Player.P2) this.game.lock();
    this.pass();
  }

  pass() {
    [this.seat, this.isCovered] = [Player.opponent(this.seat), true];
  }

  rematch() {
    super.rematch();
    this.isCovered = true;
  }
}
