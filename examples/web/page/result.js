// The card that ends a game, and the daily challenge's row of shots.

import { DailyTable } from "../tables/daily.js";
import { summary } from "../words/describe.js";
import { fill, find, make, say } from "./dom.js";
import { words } from "./language.js";
import { site } from "./share.js";

/** @import { Fired, Table } from "../tables/table.js" */

/** @param {Table} table @param {Fired[]} shots */
export function drawResult(table, shots) {
  const rows = summary(table, shots, words());
  const cellsOf = (/** @type {string[]} */ texts, /** @type {number} */ row) =>
    texts.map((text, column) => make(row && column ? "td" : "th", {}, text));
  fill(find("#summary"), rows, () =>
    rows.map((texts, row) => make("tr", {}, ...cellsOf(texts, row))),
  );
  find("#result").classList.toggle("won", table.isWon);
  say("#card", table instanceof DailyTable ? table.share(words(), site()) : "");
}

/** @param {Table} table @param {Fired[]} shots */
export function drawShells(table, shots) {
  const length = (table instanceof DailyTable && table.solo.limit) || 0;
  const shells = Array.from({ length }, (_, index) => shots[index]?.outcome.result ?? "");
  fill(find("#shells"), shells, () => shells.map((result) => make("i", { class: result })));
}
