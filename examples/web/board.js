// Draws one player's waters from a scene, and lets the arrow keys move about in them.

import { find, make } from "./dom.js";

/** @import { Scene, SceneGrid } from "./seabattle/index.js" */
/** @import { Words } from "./words.js" */

/** @typedef {[row: number, column: number]} Spot */
/** @typedef {{ cells: Spot[], kind: string }} Hull */

/** @type {Record<string, Spot>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -9],
  End: [0, 9],
};

/** @param {Hull} hull */
function drawHull({ cells, kind }) {
  const [[top, left], [bottom, right]] = [cells[0], cells[cells.length - 1]];
  return make("div", {
    class: `hull ${kind}`,
    "--top": top,
    "--left": left,
    "--tall": bottom - top + 1,
    "--wide": right - left + 1,
  });
}

export class Board {
  /** @type {HTMLElement[][]} */
  #cells = [];
  #hulls = make("div", { class: "hulls" });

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
    this.element.replaceChildren();
    find(".ships", this.section).replaceChildren();
  }

  /**
   * @param {Scene} scene
   * @param {SceneGrid} grid
   * @param {Words} words
   * @param {{ hulls: Hull[], heat?: number[][] | null }} extras
   */
  draw(scene, grid, words, { hulls, heat }) {
    if (this.#cells.length !== grid.cells.length || this.#cells[0].length !== grid.cells[0].length)
      this.#build(scene);
    const open = new Set(grid.legal_shots.map(String));
    const hottest = Math.max(
      1e-9,
      ...grid.legal_shots.map(([row, column]) => heat?.[row][column] ?? 0),
    );
    for (const [row, cells] of grid.cells.entries()) {
      for (const [column, { name, state, ship }] of cells.entries()) {
        const [cell, spot] = [this.#cells[row][column], `${row},${column}`];
        const value = heat && open.has(spot) && state === "empty" ? heat[row][column] : null;
        cell.className = `cell ${state}${open.has(spot) ? " open" : ""}${spot === `${grid.last_shot}` ? " last" : ""}`;
        cell.textContent = value === null ? "" : `${Math.round(100 * value)}`;
        cell.style.setProperty("--heat", `${((value ?? 0) / hottest) ** 2}`);
        cell.ariaLabel = [
          name,
          words.states[state],
          ship === null ? "" : grid.ships[ship].name,
          cell.textContent,
        ]
          .filter(Boolean)
          .join(", ");
      }
    }
    this.#hulls.replaceChildren(...hulls.map(drawHull));
    this.#listShips(grid, words);
  }

  /** Where ships are never named, only their lengths are known, and perhaps only how many are left. @param {SceneGrid} grid @param {Words} words */
  #listShips(grid, words) {
    const lengths = grid.lengths_afloat && [...grid.lengths_afloat];
    const items = grid.ships.map(({ name, length, sunk }) => {
      const index = sunk ? -1 : (lengths?.indexOf(length) ?? 0);
      if (index >= 0) lengths?.splice(index, 1);
      const label = `${name}, ${index < 0 ? words.states.sunk : words.afloat}`;
      return make("li", {
        class: index < 0 ? "down" : "",
        "--length": length,
        "aria-label": label,
        title: label,
      });
    });
    find(".ships", this.section).replaceChildren(...(lengths ? items : []));
    find("h3", this.section).dataset.afloat = `${grid.ships_afloat} ${words.afloat}`;
  }

  /** @param {Scene} scene */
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
      { role: "grid", "aria-labelledby": find("h3", this.section).id },
      row(label("none", ""), ...columns.map((text) => label("columnheader", text))),
      ...this.#cells.map((cells, index) =>
        row(
          label("rowheader", rows[index]),
          ...cells.map((cell) => make("div", { role: "gridcell" }, cell)),
        ),
      ),
    );
    this.element.style.cssText = `--rows: ${rows.length}; --columns: ${columns.length}`;
    this.element.replaceChildren(grid, this.#hulls);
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
