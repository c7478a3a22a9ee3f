// Draws one player's waters from a scene, and lets the arrow keys move about in them.

import { drawIslands } from "./art/islands.js";
import { drawShip } from "./art/ships.js";
import { empty, fill, find, make } from "./dom.js";
import { drawFleetList, tagOf } from "./fleet-list.js";
import { words } from "./language.js";

/** @import { Coord, Preview, SceneGrid } from "../seabattle/index.js" */
/** @import { Fired, Labels } from "../tables/table.js" */
/** @import { Kind } from "../words/index.js" */

/** @typedef {[row: number, column: number]} Spot */
/** @typedef {{ cells: Spot[], kind: Kind, state: string }} Hull */

/**
 * @typedef {object} Extras
 * @property {Kind[]} kinds
 * @property {SceneGrid["ships"]} ships Those that have cells are drawn.
 * @property {Fired[]} [latest] The latest turn at these waters.
 * @property {Coord[]} [calls] The shots that have no answer yet.
 * @property {number[][]} [heat]
 * @property {Spot} [best]
 * @property {{ ship: number, preview: Preview } | null} [ghost] The ship in hand, where it would be dropped.
 */

/** @type {Record<string, Spot>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -9],
  End: [0, 9],
};

/** @param {Coord} cell @returns {Spot} */
const spotAt = ({ row, column }) => [row, column];

/** @param {Hull} hull */
function drawHull({ cells, kind, state }) {
  const [[top, left], [bottom]] = [cells[0], cells[cells.length - 1]];
  const attributes = {
    class: `hull ${state} ${bottom > top ? "down" : "across"}`,
    "data-kind": kind,
  };
  return make("div", { ...attributes, "--top": top, "--left": left }, drawShip(kind, cells.length));
}

/** @param {SceneGrid} grid @param {Extras} extras @returns {Hull[]} */
function hullsOf(grid, { kinds, ships, ghost }) {
  /** A wreck that was not named is drawn as any ship of its length. @param {Spot[]} wreck */
  const shipOf = (wreck) =>
    grid.cells[wreck[0][0]][wreck[0][1]].ship ??
    ships.findIndex(({ cells, length }) =>
      cells ? `${cells}` === `${wreck}` : length === wreck.length,
    );
  const wrecks = grid.wrecks.map((cells) => ({
    cells,
    kind: kinds[shipOf(cells)],
    state: "wreck",
  }));
  const afloat = ships.flatMap(({ cells }, ship) => {
    if (!cells || wrecks.some((wreck) => `${wreck.cells}` === `${cells}`)) return [];
    return { cells, kind: kinds[ship], state: ship === ghost?.ship ? "lifted" : "" };
  });
  if (!ghost?.preview.cells.size) return [...afloat, ...wrecks];
  const state = ghost.preview.error ? "ghost illegal" : "ghost";
  return [
    ...afloat,
    { cells: [...ghost.preview.cells].map(spotAt), kind: kinds[ghost.ship], state },
  ];
}

export class Board {
  /** @type {HTMLElement[][]} */
  #cells = [];
  #islands = make("div", { class: "islands" });
  #hulls = make("div", { class: "hulls" });
  /** The hulls that are drawn. They stay, so that a wreck sinks only once. @type {Map<string, HTMLElement>} */
  #drawn = new Map();

  /** @param {HTMLElement} section */
  constructor(section) {
    this.section = section;
    this.element = find(".board", section);
    this.element.addEventListener("keydown", (event) => this.#step(event));
    this.element.addEventListener("focusin", ({ target }) => {
      for (const cell of this.#cells.flat()) cell.tabIndex = cell === target ? 0 : -1;
    });
  }

  /** The cell of this board that `element` is, if it is one. @param {EventTarget | null} element @returns {Spot | null} */
  spotOf(element) {
    const row = this.#cells.findIndex((cells) => cells.some((cell) => cell === element));
    return row < 0 ? null : [row, this.#cells[row].indexOf(/** @type {HTMLElement} */ (element))];
  }

  focus() {
    this.#cells
      .flat()
      .find((cell) => cell.tabIndex === 0)
      ?.focus({ preventScroll: true });
  }

  /** Leaves nothing of a hidden side in the page. */
  clear() {
    this.#cells = [];
    this.#drawHulls([]);
    this.element.replaceChildren();
    empty(find(".ships", this.section));
  }

  /** @param {Labels} labels @param {SceneGrid} grid @param {Extras} extras */
  draw(labels, grid, extras) {
    if (this.#cells.length === 0) this.#build(labels);
    this.#drawCells(grid, extras);
    this.#drawHulls(hullsOf(grid, extras));
    const land = grid.cells.map((row) => row.map(({ state }) => state === "land"));
    fill(this.#islands, land, () => [drawIslands(land)]);
    drawFleetList(find(".ships", this.section), grid, extras.kinds);
  }

  /** @param {SceneGrid} grid @param {Extras} extras */
  #drawCells(grid, { ships, latest = [], calls = [], heat, best }) {
    const marks = Object.entries({
      open: grid.legal_shots,
      last: latest.map(({ cell }) => spotAt(cell)),
      called: calls.map(spotAt),
      best: best ? [best] : [],
    }).map(([mark, spots]) => ({ mark, spots: new Set(spots.map(String)) }));
    const hottest = (best && heat?.[best[0]][best[1]]) || 1;
    for (const [row, cells] of grid.cells.entries()) {
      for (const [column, { name, state, ship }] of cells.entries()) {
        const cell = this.#cells[row][column];
        const own = marks.filter(({ spots }) => spots.has(`${row},${column}`)).map((it) => it.mark);
        const value = heat && state === "empty" ? heat[row][column] : null;
        const percent = value === null ? "" : `${Math.round(100 * value)}`;
        // Until a ship's hull is drawn, only a tag shows which ship a hit belongs to.
        const hasTag = state === "hit" && ship !== null && !ships[ship].cells;
        cell.className = ["cell", state, ...own].join(" ");
        cell.textContent = hasTag ? tagOf(ships, ship) : percent;
        cell.style.setProperty("--heat", `${((value ?? 0) / hottest) ** 2}`);
        const details = [
          ship === null ? "" : ships[ship].name,
          percent,
          own.includes("best") && words().best,
        ];
        cell.setAttribute(
          "aria-label",
          [name, words().states[state], ...details].filter(Boolean).join(", "),
        );
      }
    }
  }

  /** @param {Hull[]} hulls */
  #drawHulls(hulls) {
    const wanted = new Map(hulls.map((hull) => [JSON.stringify(hull), hull]));
    for (const [key, element] of this.#drawn) {
      if (wanted.has(key)) continue;
      element.remove();
      this.#drawn.delete(key);
    }
    for (const [key, hull] of wanted) {
      if (!this.#drawn.has(key)) this.#drawn.set(key, this.#hulls.appendChild(drawHull(hull)));
    }
  }

  /** @param {Labels} labels */
  #build({ row_labels: rows, column_labels: columns }) {
    /** @param {string} role @param {string} text */
    const label = (role, text) => make("span", { class: "label", role }, text);
    /** @param {HTMLElement[]} parts */
    const row = (...parts) => make("div", { class: "row", role: "row" }, ...parts);
    this.#cells = rows.map(() =>
      columns.map(() => make("button", { type: "button", tabindex: -1 })),
    );
    this.#cells[0][0].tabIndex = 0;
    const grid = make(
      "div",
      { role: "grid", "aria-labelledby": find("h2", this.section).id },
      row(label("none", ""), ...columns.map((text) => label("columnheader", text))),
      ...this.#cells.map((cells, index) =>
        row(
          label("rowheader", rows[index]),
          ...cells.map((cell) => make("div", { role: "gridcell" }, cell)),
        ),
      ),
    );
    this.element.style.cssText = `--rows: ${rows.length}; --columns: ${columns.length}`;
    const sea = make("div", { class: "sea", "aria-hidden": "true" }, this.#islands, this.#hulls);
    this.element.replaceChildren(sea, grid);
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const [spot, step] = [this.spotOf(event.target), STEPS[event.key]];
    if (!spot || !step) return;
    event.preventDefault();
    const cells = this.#cells[spot[0] + step[0]];
    cells?.[Math.max(0, Math.min(spot[1] + step[1], cells.length - 1))].focus();
  }
}
