// The two grids during and after the shooting, with the hint and the replay.

import { Hints } from "../hints/hints.js";
import { Coord, Player } from "../seabattle/index.js";
import { describeTurn } from "../words/describe.js";
import { kindsOf } from "../words/index.js";
import { find, onClicks, say } from "./dom.js";
import { words } from "./language.js";
import { Replay } from "./replay.js";
import { drawResult, drawShells } from "./result.js";

/** @import { Keeper } from "../keeper.js" */
/** @import { Notation, SceneGrid } from "../seabattle/index.js" */
/** @import { Table } from "../tables/table.js" */
/** @import { Board } from "./board.js" */
/** @import { Moments } from "./moments.js" */
/** @import { Talk } from "./screen.js" */

export class Battle {
  #wantsHint = false;
  #hints;
  #replay;

  /** @param {Board} own @param {Board} enemy @param {Moments} moments @param {Keeper} keeper @param {() => void} draw */
  constructor(own, enemy, moments, keeper, draw) {
    this.own = own;
    this.enemy = enemy;
    this.moments = moments;
    this.#hints = new Hints(draw);
    this.#replay = new Replay(() => keeper.act(() => {}));
    onClicks({
      hint: () => {
        this.#wantsHint = !this.#wantsHint;
        keeper.act(() => {});
      },
    });
    enemy.element.addEventListener("click", ({ target }) => {
      const spot = enemy.spotOf(target);
      if (spot) keeper.act((table) => table.fire(spot));
    });
  }

  clear() {
    [this.#wantsHint, this.#replay.shots] = [false, null];
  }

  /** @param {Table} table @param {Notation} names @returns {Talk} */
  draw(table, names) {
    const [whole, { shots }] = [table.picture(names, null), this.#replay];
    const { labels, own, enemy, enemyShips, turns } =
      shots === null ? whole : table.picture(names, shots);
    /** @param {boolean} isOurs */
    const latest = (isOurs) =>
      turns.findLast(([{ player }]) => (player === table.seat) === isOurs) ?? [];

    const kinds = kindsOf(table.rules);
    const { advice, ...hint } = this.#hint(table, enemy, names);
    this.enemy.draw(labels, enemy, {
      kinds,
      ships: enemyShips,
      latest: latest(true),
      calls: table.calls,
      ...hint,
    });
    if (own) this.own.draw(labels, own, { kinds, ships: own.ships, latest: latest(false) });
    this.#drawTitles(table);

    const fired = whole.turns.flat();
    this.moments.noteShots(table, fired, names);
    this.#replay.draw(fired.length);
    drawShells(table, fired);
    if (table.stage === "over") drawResult(table, fired);

    const [earlier, news] = [-2, -1].map((at) => describeTurn(table, turns.at(at), words(), names));
    const isFirstShot = !news && enemy.legal_shots.length > 0 && table.stage === "firing";
    return { aside: advice, news, earlier: isFirstShot ? words().firingHelp : earlier };
  }

  /** @param {Table} table */
  #drawTitles(table) {
    const { own, enemy } = words().waters;
    const hasNames = table.opponent === "person" && table.stage === "over";
    say("#own-title", hasNames ? table.nameOf(words(), table.seat) : own);
    say("#enemy-title", hasNames ? table.nameOf(words(), Player.opponent(table.seat)) : enemy);
  }

  /** @param {Table} table @param {SceneGrid} grid @param {Notation} names */
  #hint(table, grid, names) {
    find("#hint").setAttribute("aria-pressed", `${this.#wantsHint}`);
    const target = this.#wantsHint && table.hintTarget;
    if (!target) return { advice: "" };
    const hint = this.#hints.for(target);
    if (!hint) return { advice: this.#hints.hasFailed ? words().hintFailed : words().thinking };
    const value = (/** @type {number[]} */ [row, column]) => hint.values[row][column];
    const best = grid.legal_shots.reduce((best, spot) => (value(spot) > value(best) ? spot : best));
    const advice = words().bestShot(names.format(new Coord(best)), hint.isExact);
    return { heat: hint.values, best, advice };
  }
}
