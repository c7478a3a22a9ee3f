// Placing ships: by dragging, by choosing a ship and then a cell, or by the keyboard.

import { find, make } from "./dom.js";
import { Fleet } from "./seabattle/index.js";

/** @import { Direction, Notation, Preview } from "./seabattle/index.js" */
/** @import { Board, Spot } from "./board.js" */
/** @import { Table } from "./table.js" */
/** @import { Words } from "./words.js" */

export class Dock {
  /** The ship that the player took in hand. @type {number | null} */
  #taken = null;
  /** @type {Direction} */
  #direction = "across";
  /** How many cells from its start the ship is held. */
  #grip = 0;
  /** The cell under the pointer or the focus. @type {Spot | null} */
  #over = null;
  /** While a pointer is down: has it left the cell of a placed ship that it took? @type {"still" | "moved" | null} */
  #drag = null;

  /** @param {Board} board @param {() => Table} table @param {(move: () => void) => void} act Makes a move, and draws. */
  constructor(board, table, act) {
    this.board = board;
    this.table = table;
    /** @template {keyof DocumentEventMap} Type @param {Type} type @param {(event: DocumentEventMap[Type]) => (() => void) | false | null} moveFor */
    const on = (type, moveFor) =>
      document.addEventListener(type, (event) => {
        const isPlacing =
          !table().game.isLocked && !table().isCovered && !document.querySelector("dialog[open]");
        const move = isPlacing && moveFor(event);
        if (move) act(move);
      });
    const isOurs = (/** @type {Event} */ { target }) =>
      board.spotOf(target) !== null || berthOf(target) !== null;

    on(
      "pointerdown",
      (event) => event.button === 0 && isOurs(event) && (() => this.#press(event.target)),
    );
    on("pointermove", ({ clientX, clientY }) =>
      this.#hover(document.elementFromPoint(clientX, clientY)),
    );
    on("pointerup", (event) => this.#drag !== null && (() => this.#release(event)));
    on("pointercancel", () => () => this.reset());
    on("focusin", (event) => this.#drag === null && this.#hover(event.target));
    // A click with no pointer comes from the keyboard or a screen reader.
    on(
      "click",
      (event) => event.detail === 0 && isOurs(event) && (() => this.#activate(event.target)),
    );
    on("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Escape") return () => this.reset();
      return key.toLowerCase() === "r" && !ctrlKey && !metaKey && (() => this.turn());
    });
    on("contextmenu", (event) => {
      if (!isOurs(event)) return null;
      event.preventDefault();
      return () => this.turn();
    });
  }

  /** The ship in hand: the one that was taken, or else the next to place. */
  get ship() {
    return this.#taken ?? this.table().fleet.unplaced[0] ?? null;
  }

  /** What would come of dropping it. @returns {Preview | null} */
  get preview() {
    const [ship, start] = [this.ship, this.#start];
    return ship === null || !start
      ? null
      : this.table().fleet.preview(ship, start, this.#direction);
  }

  /** @returns {Spot | null} */
  get #start() {
    if (!this.#over) return null;
    const [row, column] = this.#over;
    const [up, left] = this.#direction === "down" ? [this.#grip, 0] : [0, this.#grip];
    return [Math.max(0, row - up), Math.max(0, column - left)];
  }

  reset() {
    [this.#taken, this.#grip, this.#over, this.#drag] = [null, 0, null, null];
  }

  turn() {
    this.#direction = this.#direction === "across" ? "down" : "across";
  }

  /** Places the missing ships or, if there are none, all of them anew. */
  fill() {
    const { game, seat } = this.table();
    if (game.isReady(seat)) this.clear();
    game.fill(seat);
    this.reset();
  }

  clear() {
    const { game, seat } = this.table();
    game.placeFleet(seat, new Fleet(game.rules));
    this.reset();
  }

  /** @param {Notation} notation @param {Words} words */
  draw(notation, words) {
    const [{ fleet }, berths] = [this.table(), find("#berths")];
    const { ships, fleet: lengths } = fleet.rules;
    // The buttons stay, as one of them may have the focus or a finger on it.
    if (berths.children.length !== ships.length) {
      berths.replaceChildren(
        ...ships.map((ship) => make("button", { type: "button", "data-ship": ship })),
      );
    }
    for (const ship of ships) {
      const [berth, placement] = [find(`[data-ship="${ship}"]`), fleet.placement(ship)];
      const where = placement
        ? `${words.placed} ${notation.format(placement)}`
        : words.directions[this.#direction];
      berth.className = placement ? "berth placed" : "berth";
      berth.textContent = notation.format(ship);
      berth.ariaLabel = `${berth.textContent}, ${lengths[ship]}, ${where}`;
      berth.ariaPressed = `${ship === this.ship}`;
      berth.style.setProperty("--length", `${lengths[ship]}`);
    }
    find("#turn").textContent = `${words.labels.turn}: ${words.directions[this.#direction]}`;
  }

  /** @param {EventTarget | null} target */
  #hover(target) {
    const spot = this.board.spotOf(target);
    if (`${spot}` === `${this.#over}`) return null;
    return () => {
      this.#over = spot;
      this.#drag &&= "moved";
    };
  }

  /** Takes up the ship that `target` is, or that lies on it, and says whether there is one. @param {EventTarget | null} target */
  #take(target) {
    const { fleet } = this.table();
    const spot = this.board.spotOf(target);
    const ship = spot ? fleet.shipAt(spot) : berthOf(target);
    this.#over = spot;
    if (ship === null) return false;
    const placement = spot && fleet.placement(ship);
    this.#taken = ship;
    this.#grip = placement ? spot[0] - placement.start.row + spot[1] - placement.start.column : 0;
    this.#direction = placement?.direction ?? this.#direction;
    return true;
  }

  /** @param {EventTarget | null} target */
  #press(target) {
    this.#drag = this.#take(target) && this.#over ? "still" : "moved";
  }

  /** @param {PointerEvent} event */
  #release({ clientX, clientY, pointerType }) {
    const { game, seat } = this.table();
    const [isTap, ship] = [this.#drag === "still", this.ship];
    this.#drag = null;
    if (ship === null || berthOf(document.elementFromPoint(clientX, clientY)) === ship) return;
    if (isTap) {
      // It turns about its start.
      [this.#over, this.#grip] = [this.#start, 0];
      this.turn();
    }
    try {
      if (this.#over) this.#drop();
      else game.lift(seat, ship);
    } finally {
      // A ship that is refused stays where it was, or in hand if it was nowhere.
      if (isTap || !game.view(seat).ocean.fleet.unplaced.includes(ship)) this.reset();
      if (pointerType === "touch") this.#over = null;
    }
  }

  /** @param {EventTarget | null} target */
  #activate(target) {
    const spot = this.board.spotOf(target);
    if (spot && this.#taken !== null) this.#over = spot;
    else if (this.#take(target)) return spot ? undefined : this.board.focus();
    this.#drop();
  }

  #drop() {
    const [{ game, seat }, ship, start] = [this.table(), this.ship, this.#start];
    if (ship === null || !start) return;
    game.placeFrom(seat, ship, start, this.#direction);
    this.reset();
  }
}

/** The ship whose button `target` is, if it is one. @param {EventTarget | null} target */
function berthOf(target) {
  const ship = target instanceof HTMLElement ? target.dataset.ship : undefined;
  return ship === undefined ? null : Number(ship);
}
