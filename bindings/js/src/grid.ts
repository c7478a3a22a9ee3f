import { type CellLike, readCell } from "./coord.js";
import { CELL_KIND_WORDS } from "./generated/enums.js";
import type { Stored } from "./memory.js";
import type { Rules } from "./rules.js";
import { type SaveCalls, Saved } from "./saved.js";
import { type Ship, shipOrNull } from "./ship.js";

/** What to draw in a cell of either grid. */
export const CellState = Object.freeze({
  /** Not shot: open water on an ocean grid, unknown on a target grid. */
  EMPTY: "empty",
  /** Not shot, but the no-touch rule says that no ship is here. */
  RULED_OUT: "ruled-out",
  MISS: "miss",
  /** An own ship, not hit here. */
  SHIP: "ship",
  HIT: "hit",
  /** A hit on a ship that is known to have sunk. */
  SUNK: "sunk",
  LAND: "land",
} as const);
export type CellState = (typeof CellState)[keyof typeof CellState];

/** @internal */
interface GridCalls<Kind extends string> extends SaveCalls<Kind> {
  cellState(grid: Stored<Kind>, cell: number): number[];
  cellStates(grid: Stored<Kind>): number[][];
}

/** The cells of both kinds of grid. */
export abstract class Grid<Kind extends string> extends Saved<Kind> {
  /** @internal */
  abstract override get calls(): GridCalls<Kind>;
  abstract get rules(): Rules;

  /** What to draw in `cell`. Every cell of a wreck is "sunk". */
  cellState(cell: CellLike): CellState {
    return CELL_KIND_WORDS.word(this.calls.cellState(this, readCell(cell))[0]);
  }

  /** The ship that is known to lie on `cell`, if one is. */
  shipAt(cell: CellLike): Ship | null {
    return shipOrNull(this.calls.cellState(this, readCell(cell))[1]);
  }

  /** The grid as `[row][column]`: the state of each cell. */
  toList(): CellState[][] {
    const states = this.calls.cellStates(this).map(([kind]) => CELL_KIND_WORDS.word(kind));
    const [rows, columns] = this.rules.grid;
    return Array.from({ length: rows }, () => states.splice(0, columns));
  }
}
