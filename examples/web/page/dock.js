// Placing ships: by dragging, by choosing a ship and then a cell, or by the keyboard.
// A press is a move, and goes to the keeper. Pointing is not, so an error stays on show.

import { Fleet, View } from "../seabattle/index.js";
import { explain, kindsOf } from "../words/index.js";
import { berthOf, drawBerths } from "./berths.js";
import { empty, find, onClicks } from "./dom.js";
import { Hand, turnInPlace } from "./hand.js";
import { words } from "./language.js";

/** @import { Keeper } from "../keeper.js" */
/** @import { Notation } from "../seabattle/index.js" */
/** @import { Table } from "../tables/table.js" */
/** @import { Board, Spot } from "./board.js" */
/** @import { Talk } from "./screen.js" */

export class Dock {
  #hand = new Hand();
  /** The cell under the pointer or the keyboard's focus. @type {Spot | null} */
  #over = null;
  /** While a pointer is down, "still" means that it has not left the placed ship's cell. @type {"still" | "moved" | null} */
  #drag = null;

  /** @param {Board} board @param {Keeper} keeper @param {() => void} draw */
  constructor(board, keeper, draw) {
    this.board = board;
    this.keeper = keeper;
    /** @template {keyof DocumentEventMap} Type @param {Type} type @param {(event: DocumentEventMap[Type]) => unknown} handle */
    const on = (type, handle) =>
      document.addEventListener(type, (event) => {
        if (keeper.table?.stage === "placing" && !document.querySelector("dialog[open]"))
          handle(event);
      });
    const act = keeper.act.bind(keeper);
    const isOurs = (/** @type {Event} */ { target }) =>
      board.spotOf(target) !== null || berthOf(target) !== null;
    const point = (/** @type {EventTarget | null} */ target) => this.#point(target) && draw();

    on("pointerdown", (event) => {
      if (event.button === 0 && event.isPrimary && isOurs(event))
        act(() => this.#press(event.target));
    });
    on("pointermove", ({ x, y, isPrimary }) => isPrimary && point(document.elementFromPoint(x, y)));
    on("pointerup", (event) => this.#drag && event.isPrimary && act(() => this.#release(event)));
    on("pointercancel", () => act(() => this.#reset()));
    // A tap gives the focus too, after it has been handled.
    on("focusin", ({ target }) => target === find(":focus-visible") && point(target));
    // A click with no pointer comes from the keyboard or a screen reader.
    on(
      "click",
      (event) => !event.detail && isOurs(event) && act(() => this.#activate(event.target)),
    );
    on("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Escape") act(() => this.#reset());
      if (key.toLowerCase() === "r" && !ctrlKey && !metaKey) act(() => this.#turn());
    });
    on("contextmenu", (event) => {
      if (!isOurs(event)) return;
      event.preventDefault();
      // A finger that rests before it drags asks for the menu too.
      if (!this.#drag) act(() => this.#turn());
    });
    onClicks({
      turn: () => act(() => this.#hand.shipOf(this.#fleet) !== null && this.#hand.turn()),
      random: () => act(() => this.#fill()),
      clear: () => act(({ rules }) => this.#lay(new Fleet(rules))),
    });
  }

  /** A copy of the fleet. The dock is only in use while the table has one. */
  get #fleet() {
    return /** @type {Fleet} */ (this.keeper.table?.fleet);
  }

  /** Whether a press would take up a placed ship. */
  get #isOnShip() {
    return this.#hand.taken === null && this.#over && this.#fleet.shipAt(this.#over) !== null;
  }

  clear() {
    this.#reset();
    this.#hand = new Hand();
    empty(find("#berths"));
  }

  /** @param {Table} table @param {Notation} names @returns {Talk} */
  draw({ seat, rules }, names) {
    const [fleet, hand] = [this.#fleet, this.#hand];
    const [scene, ship] = [new View(fleet, seat).scene(names), hand.shipOf(fleet)];
    const ghost =
      ship === null || !this.#over || this.#isOnShip
        ? null
        : { ship, preview: fleet.preview(ship, hand.startFor(this.#over), hand.direction) };
    const grid = scene.grids[seat];
    this.board.draw(scene, grid, { kinds: kindsOf(rules), ships: grid.ships, ghost });
    drawBerths(fleet, hand, names);

    const objection = hand.taken !== null && ghost?.preview.error;
    if (objection) return { aside: explain(words(), names, objection), isError: true };
    return {
      news: words().placingHelp[matchMedia("(pointer: coarse)").matches ? "touch" : "mouse"],
    };
  }

  #reset() {
    this.#hand.letGo();
    [this.#over, this.#drag] = [null, null];
  }

  /** @param {Fleet} fleet */
  #lay(fleet) {
    this.keeper.table?.arrange?.(fleet);
    this.#hand.letGo();
  }

  /** Places the missing ships or, if there are none, all of them again. */
  #fill() {
    const fleet = this.#fleet.isComplete ? new Fleet(this.#fleet.rules) : this.#fleet;
    fleet.fill();
    this.#lay(fleet);
  }

  /** Turns the placed ship that is pointed at, or else the ship in hand. */
  #turn() {
    if (!this.#over || !this.#isOnShip) return this.#hand.turn();
    const fleet = this.#fleet;
    turnInPlace(fleet, this.#over);
    this.#lay(fleet);
    // The ship may have slid away from the pointer, and no other ship is meant for that cell.
    if (!this.#isOnShip) this.#over = null;
  }

  /** Returns whether that is another cell than before. @param {EventTarget | null} target */
  #point(target) {
    const spot = this.board.spotOf(target);
    if (`${spot}` === `${this.#over}`) return false;
    this.#over = spot;
    this.#drag &&= "moved";
    return true;
  }

  /** Takes up the ship of a berth. On the grid, it takes one only if the hand has none. Returns whether it did. @param {EventTarget | null} target */
  #take(target) {
    const berth = berthOf(target);
    this.#over = this.board.spotOf(target);
    if (berth !== null) this.#hand.takeFromDock(berth);
    if (!this.#over) return berth !== null;
    return this.#hand.taken === null && this.#hand.takeFromGrid(this.#fleet, this.#over);
  }

  /** @param {EventTarget | null} target */
  #press(target) {
    this.#drag = this.#take(target) && this.#over ? "still" : "moved";
  }

  /** @param {PointerEvent} event */
  #release({ x, y, pointerType }) {
    const [isTap, fleet] = [this.#drag === "still", this.#fleet];
    const ship = this.#hand.shipOf(fleet);
    this.#drag = null;
    if (ship === null || berthOf(document.elementFromPoint(x, y)) === ship) return;
    try {
      if (isTap) {
        this.#hand.letGo();
        this.#turn();
      } else if (this.#over) {
        this.#drop();
      } else {
        fleet.lift(ship);
        this.#lay(fleet);
      }
    } finally {
      // A ship that does not fit stays where it was, or in hand if it was not placed.
      if (this.#fleet.placement(ship)) this.#hand.letGo();
      if (pointerType !== "mouse") this.#over = null;
    }
  }

  /** @param {EventTarget | null} target */
  #activate(target) {
    if (!this.#take(target)) this.#drop();
    else if (!this.#over) this.board.focus();
  }

  #drop() {
    const [fleet, hand] = [this.#fleet, this.#hand];
    const ship = hand.shipOf(fleet);
    if (ship === null || !this.#over) return;
    fleet.placeFrom(ship, hand.startFor(this.#over), hand.direction);
    this.#lay(fleet);
  }
}
