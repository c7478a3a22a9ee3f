import {
  Bitboard,
  byRow,
  type CellLike,
  type Coord,
  cellAt,
  cellOrNull,
  readCell,
} from "./cells.js";
import type { DrawCalls } from "./drawn.js";
import { Drawn } from "./drawn.js";
import { Fleet } from "./fleet.js";
import * as c from "./generated/calls.js";
import type { Stored } from "./memory.js";
import { Bytes } from "./memory.js";
import {
  type RulesLike,
  readRules,
  readShip,
  type Ship,
  type ShipLike,
  shipOrNull,
} from "./rules.js";
import {
  type Outcome,
  type OutcomeLike,
  outcomeOf,
  type Placement,
  placedShipOf,
  readOutcome,
} from "./values.js";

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
} as const);
export type CellState = (typeof CellState)[keyof typeof CellState];

/** By their numbers in C. */
const STATES = Object.values(CellState);

/** @internal */
interface GridCalls<Kind extends string> extends DrawCalls<Kind> {
  hits(grid: Stored<Kind>): bigint;
  misses(grid: Stored<Kind>): bigint;
  lastShot(grid: Stored<Kind>): number;
  shipsAfloat(grid: Stored<Kind>): number;
  hitsOn(grid: Stored<Kind>, ship: number): number;
  isSunk(grid: Stored<Kind>, ship: number): boolean;
  cellState(grid: Stored<Kind>, cell: number): number[];
}

/** What both kinds of grid are asked. */
export abstract class Grid<Kind extends string> extends Drawn<Kind> {
  /** @internal */
  abstract override get calls(): GridCalls<Kind>;

  /** The cells where a shot hit a ship. */
  get hits(): Bitboard {
    return new Bitboard(this.calls.hits(this));
  }

  /** The cells where a shot hit water. */
  get misses(): Bitboard {
    return new Bitboard(this.calls.misses(this));
  }

  /** The cell of the latest standing shot, if there is one. */
  get lastShot(): Coord | null {
    return cellOrNull(this.calls.lastShot(this));
  }

  /** How many ships are not sunk. */
  get shipsAfloat(): number {
    return this.calls.shipsAfloat(this);
  }

  /** How many cells of `ship` are known to be hit. */
  hitsOn(ship: ShipLike): number {
    return this.calls.hitsOn(this, readShip(ship, this));
  }

  /** Is `ship` known to be sunk? */
  isSunk(ship: ShipLike): boolean {
    return this.calls.isSunk(this, readShip(ship, this));
  }

  /** What to draw in `cell`. */
  cellState(cell: CellLike): CellState {
    return STATES[this.calls.cellState(this, readCell(cell))[0]];
  }

  /** The ship that is known to lie on `cell`, if one is. */
  shipAt(cell: CellLike): Ship | null {
    return shipOrNull(this.calls.cellState(this, readCell(cell))[1]);
  }

  /** The grid as `[row][column]`: the state of each cell. */
  toList(): CellState[][] {
    return byRow(this.rules.grid, (cell) => this.cellState(cell));
  }
}

/** A fleet and the shots at it: the hidden side of a game. It is its owner's secret. */
export class OceanGrid extends Grid<"ocean_grid"> {
  /** The most bytes that `toBytes` gives. */
  static readonly MAX_BYTES = 114;

  constructor(fleet: Fleet);
  /** @internal */
  constructor(state: Bytes<"ocean_grid">);
  constructor(fleet: Fleet | Bytes<"ocean_grid">) {
    super(fleet instanceof Bytes ? fleet : c.oceanGrid.init(fleet));
  }

  /** @internal */
  get calls() {
    return c.oceanGrid;
  }

  /** A copy of the fleet. */
  get fleet(): Fleet {
    return new Fleet(c.oceanGrid.fleet(this));
  }

  /** Takes a shot, and says what the rules let the shooter hear. Throws as `Game.fire` does. */
  answer(cell: CellLike): Outcome {
    return outcomeOf(c.oceanGrid.answer(this, readCell(cell)));
  }
}

const pegOf = ([cell, ...answer]: number[]): [Coord, Outcome] => [cellAt(cell), outcomeOf(answer)];

/** One player's shots and the answers heard, in order: all that a bot or `analyze` gets. */
export class TargetGrid extends Grid<"target_grid"> {
  /** The most bytes that `toBytes` gives. */
  static readonly MAX_BYTES = 167;

  constructor(rules?: RulesLike);
  /** @internal */
  constructor(state: Bytes<"target_grid">);
  constructor(rules?: unknown) {
    super(rules instanceof Bytes ? rules : c.targetGrid.init(readRules(rules)));
  }

  /** @internal */
  get calls() {
    return c.targetGrid;
  }

  /** Each cell that was shot and its answer, in order. */
  get shots(): [Coord, Outcome][] {
    return c.targetGrid.shots(this).map(pegOf);
  }

  /** Each sunk ship whose place is certain, in the order that they sank, and which ship it is if that is known. */
  get wrecks(): [Ship | null, Placement][] {
    return c.targetGrid.wrecks(this).map(placedShipOf);
  }

  /** The hits that are certain to lie on a sunk ship: what a screen shows as sunk. */
  get wreckCells(): Bitboard {
    return new Bitboard(c.targetGrid.wreckCells(this));
  }

  /** The hits that plainly belong to a sunk ship. */
  get sunkCells(): Bitboard {
    return new Bitboard(c.targetGrid.sunkCells(this));
  }

  /** The unshot cells where the no-touch rule leaves no ship. Shooting them is still legal. */
  get ruledOut(): Bitboard {
    return new Bitboard(c.targetGrid.ruledOut(this));
  }

  /** The cells not yet shot, or none once every ship is sunk. */
  legalShots(): Bitboard {
    return new Bitboard(c.targetGrid.legalShots(this));
  }

  /** Marks a shot and its answer. Throws the first of `game_over`, `off_grid`, `already_shot` and `impossible_answer`. */
  mark(cell: CellLike, answer: OutcomeLike): void {
    c.targetGrid.mark(this, readCell(cell), readOutcome(answer));
  }

  /** Takes back the latest shot and returns it, or throws `nothing_to_annul`. */
  annul(): [Coord, Outcome] {
    return pegOf(c.targetGrid.annul(this));
  }

  /** Checks every answer against the enemy's fleet. Throws the first of `rules_mismatch`, `fleet_incomplete` and `wrong_answer`. */
  audit(fleet: Fleet): void {
    c.targetGrid.audit(this, fleet);
  }
}
