// The ship that the player is holding while placing a fleet, and the moves that can be made with it.

/** @import { Direction, Fleet } from "../seabattle/index.js" */
/** @import { Spot } from "./board.js" */

/** @param {Direction} direction */
const turned = (direction) => (direction === "across" ? "down" : "across");

/** Where a ship starts if `spot` is `grip` cells from its start. @param {Spot} spot @param {number} grip @param {Direction} direction @returns {Spot} */
function startOf([row, column], grip, direction) {
  if (direction === "down") return [Math.max(0, row - grip), column];
  return [row, Math.max(0, column - grip)];
}

/** The placed ship on `spot`, and how it would be held there. @param {Fleet} fleet @param {Spot} spot */
function gripAt(fleet, spot) {
  const ship = fleet.shipAt(spot);
  const placement = ship === null ? null : fleet.placement(ship);
  if (ship === null || !placement) return null;
  const { start, direction } = placement;
  return { ship, grip: spot[0] - start.row + spot[1] - start.column, direction };
}

/** Turns the ship on `spot` about that cell, and slides it to the nearest place where it fits. @param {Fleet} fleet @param {Spot} spot */
export function turnInPlace(fleet, spot) {
  const held = gripAt(fleet, spot);
  if (!held) return;
  const direction = turned(held.direction);
  const wanted = startOf(spot, held.grip, direction);
  const distance = (/** @type {{ row: number, column: number }} */ { row, column }) =>
    Math.hypot(row - wanted[0], column - wanted[1]);
  const starts = [...fleet.legalStarts(held.ship, direction)];
  // If it fits nowhere, the library's error says why it does not fit here.
  const start = starts.sort((a, b) => distance(a) - distance(b))[0] ?? wanted;
  fleet.placeFrom(held.ship, start, direction);
}

export class Hand {
  /** The ship that the player has taken. Without one, the hand holds the next ship to place. @type {number | null} */
  taken = null;
  /** How a ship from the grid is held. @type {{ grip: number, direction: Direction } | null} */
  #hold = null;
  /** The direction of a ship from the dock. @type {Direction} */
  #direction = "across";

  get direction() {
    return this.#hold?.direction ?? this.#direction;
  }

  /** @param {Fleet} fleet */
  shipOf(fleet) {
    return this.taken ?? fleet.unplaced[0] ?? null;
  }

  /** Where the ship would start if it were dropped on `spot`. @param {Spot} spot */
  startFor(spot) {
    return startOf(spot, this.#hold?.grip ?? 0, this.direction);
  }

  /** @param {number} ship */
  takeFromDock(ship) {
    [this.taken, this.#hold] = [ship, null];
  }

  /** Returns whether there was a ship on `spot`. @param {Fleet} fleet @param {Spot} spot */
  takeFromGrid(fleet, spot) {
    const held = gripAt(fleet, spot);
    if (held) [this.taken, this.#hold] = [held.ship, held];
    return held !== null;
  }

  turn() {
    if (this.#hold) this.#hold.direction = turned(this.#hold.direction);
    else this.#direction = turned(this.#direction);
  }

  letGo() {
    [this.taken, this.#hold] = [null, null];
  }
}
