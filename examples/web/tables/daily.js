// The daily challenge: a game for one, whose map and fleet come from the date.

import { VERSION } from "../saves/reader.js";
import { Fleet, Player, Rules, Solo } from "../seabattle/index.js";
import { formatDay, midnightOf } from "../words/time.js";
import { readTime } from "./table.js";

/** @import { CellLike, Notation } from "../seabattle/index.js" */
/** @import { Words } from "../words/index.js" */
/** @import { Stage } from "./table.js" */

const LIMIT = 30;
const OPEN_SEA = new Rules({ grid: [8, 8], fleet: [4, 3, 3, 2] });
const MARKS = { miss: "🟦", hit: "🟧", sunk: "🟥" };

/** @param {string} date Such as 2030-01-31. */
export function challengeOf(date) {
  const seed = Number(date.replaceAll("-", ""));
  // The library's seeds give the same on every device, so the islands too are drawn as a fleet.
  const reefs = Fleet.random(
    OPEN_SEA.replace({ fleet: [2, 2, 1, 1], touching: "forbidden" }),
    seed,
  );
  const land = reefs.cells.union(reefs.cells.shifted(1, 0)).intersection(OPEN_SEA.cells);
  return new Solo(Fleet.random(OPEN_SEA.replace({ land }), 2 * seed), LIMIT);
}

/** The key of today's challenge, by the player's own calendar. */
export function todaysKey() {
  const now = Date.now();
  const local = new Date(now - new Date(now).getTimezoneOffset() * 60_000);
  return `daily ${local.toISOString().slice(0, 10)}`;
}

export class DailyTable {
  opponent = /** @type {const} */ ("daily");
  seat = Player.P1;

  /** @param {string} key @param {Solo} [solo] The challenge so far, if it has begun. */
  constructor(key, solo) {
    const date = key.slice(-10);
    this.key = key;
    this.solo = solo ?? challengeOf(date);
    this.playedAt = readTime(midnightOf(date));
  }

  /** @param {string} key @param {{ solo: string }} save */
  static fromSave(key, { solo }) {
    return new DailyTable(key, Solo.fromJson(solo));
  }

  toSave() {
    if (this.solo.target.lastShot === null && !this.solo.isOver) return null;
    return JSON.stringify({ version: VERSION, solo: this.solo.toJson() });
  }

  get isUnfinished() {
    return !this.solo.isOver;
  }

  get #isOld() {
    return this.key !== todaysKey();
  }

  get rules() {
    return this.solo.rules;
  }

  /** @returns {Stage} */
  get stage() {
    return this.solo.isOver ? "over" : "firing";
  }

  get offers() {
    return [this.solo.isOver ? "share-result" : "resign", ...(this.#isOld ? ["today"] : [])];
  }

  get isWon() {
    return this.solo.ending === "fleet-sunk";
  }

  /** @param {Notation} names @param {number | null} shots */
  picture(names, shots) {
    const fleet = this.solo.revealedFleet();
    let shown = this.solo;
    if (fleet && shots !== null) {
      shown = new Solo(fleet, this.solo.limit);
      for (const [cell] of this.solo.target.shots.slice(0, shots)) shown.fire(cell);
    }
    const scene = shown.scene(names);
    return {
      labels: scene,
      own: null,
      enemy: scene.grid,
      enemyShips: this.solo.scene(names, { reveal: true }).grid.ships,
      turns: shown.target.shots.map(([cell, outcome]) => [{ player: this.seat, cell, outcome }]),
    };
  }

  /** @param {Words} words */
  nameOf(words) {
    return words.you;
  }

  /** @param {Words} words */
  title(words) {
    return words.titles.daily(formatDay(words, this.playedAt));
  }

  /** @param {Words} words */
  status(words) {
    const { isOver, ending, shotsLeft, target } = this.solo;
    if (!isOver) return words.daily.shotsLeft(shotsLeft);
    if (ending === "resignation") return words.daily.gaveUp;
    return this.isWon ? words.daily.solved(target.shots.length) : words.daily.outOfShots;
  }

  /** @param {Words} words */
  remark({ daily }) {
    if (this.#isOld) return daily.newDay;
    if (this.solo.isOver) return daily.tomorrow;
    return this.solo.target.lastShot === null ? daily.goal : "";
  }

  /** The answers in order, with no cell, so that it spoils nothing. @param {Words} words @param {string} site */
  share(words, site) {
    const marks = this.solo.target.shots.map(([, { result }]) => MARKS[result]);
    const result = `${this.isWon ? marks.length : "X"}/${this.solo.limit}`;
    const rows = marks.join("").match(/.{1,10}/gu) ?? [];
    const heading = `seabattle, ${formatDay(words, this.playedAt)}: ${result}`;
    return [heading, ...rows, `${site}#daily`].join("\n");
  }

  /** @param {CellLike} cell */
  fire(cell) {
    this.solo.fire(cell);
  }

  resign() {
    this.solo.resign();
  }
}
