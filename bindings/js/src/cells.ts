import { readInteger, readList, readSource, readText, type Source } from "./arguments.js";
import * as c from "./generated/calls.js";
import { refusals, wrongType } from "./memory.js";

/** A cell: a `Coord`, text such as "D4", an index, or `[row, column]`. */
export type CellLike = Coord | string | number | readonly [row: number, column: number];

const SIDE = 10;
const COORDS: Coord[] = [];
const NAMES = Array.from({ length: SIDE * SIDE }, (_, index) => c.coord.toText(index));
const INDICES = new Map(NAMES.map((name, index) => [name, index]));

/** A cell, such as D4. There is one object for each cell, so `===` compares them. */
export class Coord {
  /** `10 * row + column`, on every size of grid. */
  readonly index!: number;
  /** The row, from 0 for A. */
  readonly row!: number;
  /** The column, from 0 for 1. */
  readonly column!: number;

  constructor(cell: CellLike);
  constructor(row: number, column: number);
  constructor(...given: unknown[]) {
    const index = readCell(given.length > 1 ? given : given[0]);
    // biome-ignore lint/correctness/noConstructorReturn: each cell is made once
    if (COORDS[index]) return COORDS[index];
    COORDS[index] = Object.freeze(
      Object.assign(this, { index, row: Math.floor(index / SIDE), column: index % SIDE }),
    );
  }

  /** Loads what `toJson` gave. */
  static fromJson(json: Source): Coord {
    return new Coord(c.coord.fromJson(readSource(json)));
  }

  /** This value as JSON, in the form that it has inside a save. */
  toJson(): string {
    return c.coord.toJson(this.index);
  }

  toJSON(): string {
    return this.toString();
  }

  toString(): string {
    return NAMES[this.index];
  }

  /** It is its index to `+cell` and `<`, and else its name. */
  [Symbol.toPrimitive](hint: string): string | number {
    return hint === "number" ? this.index : this.toString();
  }
}

/** @internal An index from 0 to 99. */
export function readCell(cell: unknown): number {
  if (typeof cell === "string") return INDICES.get(cell) ?? c.coord.parse(readText(cell));
  if (Array.isArray(cell) && cell.length === 2) {
    return c.coord.at(readInteger(cell[0], "a row"), readInteger(cell[1], "a column"));
  }
  const index = readInteger(cell instanceof Coord ? cell.index : cell, "a cell");
  return index < NAMES.length ? index : c.coord.at(Math.floor(index / SIDE), index % SIDE);
}

/** @internal */
export const readCells = (cells: unknown): Int32Array =>
  new Int32Array(readList(cells, "an iterable of cells", readCell));

/** @internal */
export const cellAt = (index: number): Coord => COORDS[index] ?? new Coord(index);

/** @internal */
export const cellOrNull = (index: number): Coord | null => (index < 0 ? null : cellAt(index));

/** @internal A value for each cell of a grid, as `[row][column]`. */
export function byRow<Value>(
  [rows, columns]: readonly number[],
  value: (cell: number) => Value,
): Value[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => value(SIDE * row + column)),
  );
}

const ALL_CELLS = (1n << BigInt(SIDE * SIDE)) - 1n;

function bitsOf(cells: unknown): bigint {
  if (cells instanceof Bitboard) return cells.bits;
  return readCells(cells).reduce((bits, cell) => bits | (1n << BigInt(cell)), 0n);
}

/** A set of cells that never changes. It iterates from A1 to J10. */
export class Bitboard implements Iterable<Coord> {
  /** No cell. */
  static readonly EMPTY: Bitboard = new this();
  /** Every cell of the 10×10 grid. */
  static readonly FULL: Bitboard = new this(ALL_CELLS);

  /** Bit `i` is the cell of index `i`. */
  readonly bits: bigint;

  constructor(cells?: Iterable<CellLike>);
  /** @internal */
  constructor(bits: bigint);
  constructor(cells: unknown = 0n) {
    this.bits = typeof cells === "bigint" ? cells : bitsOf(cells);
    if (this.bits & ~ALL_CELLS) throw refusals.plain("off_grid", "only bits 0 to 99 are cells");
    Object.freeze(this);
  }

  /** The set that has the cell of index `i` if bit `i` is set. */
  static fromBits(bits: bigint): Bitboard {
    if (typeof bits !== "bigint") throw wrongType(bits, "a bigint");
    return new Bitboard(bits);
  }

  /** Loads what `toJson` gave. */
  static fromJson(json: Source): Bitboard {
    return new Bitboard(c.bitboard.fromJson(readSource(json)));
  }

  /** The number of cells. */
  get size(): number {
    return c.bitboard.len(this.bits);
  }

  /** The cell with the lowest index, if there is a cell. */
  get first(): Coord | null {
    return cellOrNull(c.bitboard.first(this.bits));
  }

  has(cell: CellLike): boolean {
    return c.bitboard.contains(this.bits, readCell(cell));
  }

  /** The cells moved down and right, or up and left. Those that leave the grid are dropped. */
  shifted(rows: number, columns: number): Bitboard {
    const [down, right] = [rows, columns].map((steps) => {
      readInteger(steps, "a number of steps");
      return Math.max(-SIDE, Math.min(steps, SIDE));
    });
    return new Bitboard(c.bitboard.shifted(this.bits, down, right));
  }

  union(other: Iterable<CellLike>): Bitboard {
    return new Bitboard(this.bits | bitsOf(other));
  }

  intersection(other: Iterable<CellLike>): Bitboard {
    return new Bitboard(this.bits & bitsOf(other));
  }

  difference(other: Iterable<CellLike>): Bitboard {
    return new Bitboard(this.bits & ~bitsOf(other));
  }

  symmetricDifference(other: Iterable<CellLike>): Bitboard {
    return new Bitboard(this.bits ^ bitsOf(other));
  }

  isSubset(other: Iterable<CellLike>): boolean {
    return this.difference(other).bits === 0n;
  }

  isSuperset(other: Iterable<CellLike>): boolean {
    return (bitsOf(other) & ~this.bits) === 0n;
  }

  isDisjoint(other: Iterable<CellLike>): boolean {
    return this.intersection(other).bits === 0n;
  }

  equals(other: unknown): boolean {
    return other instanceof Bitboard && other.bits === this.bits;
  }

  /** The full 10×10 grid as `[row][column]`: is the cell in the set? */
  toList(): boolean[][] {
    return byRow([SIDE, SIDE], (cell) => this.has(cell));
  }

  /** This value as JSON: a list of cells. */
  toJson(): string {
    return c.bitboard.toJson(this.bits);
  }

  toJSON(): unknown {
    return [...this];
  }

  toString(): string {
    return c.bitboard.toText(this.bits);
  }

  [Symbol.iterator](): Iterator<Coord> {
    return c.bitboard.cells(this.bits).map(cellAt).values();
  }
}
