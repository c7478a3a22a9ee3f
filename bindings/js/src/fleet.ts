import {
  DIRECTIONS,
  type Direction,
  readSeed,
  readSource,
  type Seed,
  type Source,
} from "./arguments.js";
import { Bitboard, byRow, type CellLike, readCell } from "./cells.js";
import { Drawn } from "./drawn.js";
import { errorOf, type SeabattleError } from "./errors.js";
import * as c from "./generated/calls.js";
import { Bytes } from "./memory.js";
import {
  type RulesLike,
  readRules,
  readShip,
  type Ship,
  type ShipLike,
  shipOrNull,
} from "./rules.js";
import { FIELDS, Placement, Small } from "./values.js";

/** What `Fleet.placeFrom` would do. */
export class Preview extends Small {
  /** The ship's cells, as far as they are on the grid. */
  readonly cells: Bitboard;
  /** Why the placement would be refused, if it would. */
  readonly error: SeabattleError | null;

  /** @internal */
  constructor(fields: readonly number[]) {
    super(fields);
    const [words, error] = [fields.slice(0, 4), fields.slice(4)];
    this.cells = new Bitboard(
      words.reduceRight((bits, word) => (bits << 32n) | BigInt(word >>> 0), 0n),
    );
    this.error = error[0] === 0 ? null : errorOf(error);
    Object.freeze(this);
  }

  toJson(): string {
    return c.preview.toJson(this[FIELDS]);
  }
}

/** One player's ships, legally placed, though perhaps not all yet. It is its owner's secret. */
export class Fleet extends Drawn<"fleet"> {
  /** The most bytes that `toBytes` gives. */
  static readonly MAX_BYTES = 26;

  /** A fleet with no ship placed. */
  constructor(rules?: RulesLike);
  /** @internal */
  constructor(state: Bytes<"fleet">);
  constructor(rules?: unknown) {
    super(rules instanceof Bytes ? rules : c.fleet.init(readRules(rules)));
  }

  /** A complete fleet, uniform over all legal fleets. A seed gives its fleet away, so keep it secret. */
  static random(rules?: RulesLike, seed?: Seed): Fleet {
    return new Fleet(c.fleet.random(readRules(rules), readSeed(seed)));
  }

  /** Reads a list of ships or a picture: `Notation.parseFleet` in the default words. */
  static parse(text: Source, rules?: RulesLike): Fleet {
    return new Fleet(c.fleet.parse(readSource(text), readRules(rules)));
  }

  /** @internal */
  get calls() {
    return c.fleet;
  }

  /** The cells that hold a ship. */
  get cells(): Bitboard {
    return new Bitboard(c.fleet.cells(this));
  }

  /** Where each placed ship lies, in the fleet's order. */
  get placements(): Map<Ship, Placement> {
    const entries = this.rules.ships.map((ship) => [ship, this.placement(ship)] as const);
    return new Map(entries.filter((entry): entry is [Ship, Placement] => entry[1] !== null));
  }

  /** The ships that are not placed, in the fleet's order. */
  get unplaced(): Ship[] {
    return c.fleet.unplaced(this);
  }

  /** Is every ship placed? */
  get isComplete(): boolean {
    return c.fleet.isComplete(this);
  }

  /** The cells of `ship`: none if it is not placed. */
  cellsOf(ship: ShipLike): Bitboard {
    return new Bitboard(c.fleet.cellsOf(this, readShip(ship, this)));
  }

  /** Where `ship` lies, if it is placed. */
  placement(ship: ShipLike): Placement | null {
    const fields = c.fleet.placement(this, readShip(ship, this));
    return fields[0] < 0 ? null : new Placement(fields);
  }

  /** The ship that lies on `cell`, if one does. */
  shipAt(cell: CellLike): Ship | null {
    return shipOrNull(c.fleet.shipAt(this, readCell(cell)));
  }

  /**
   * Places or moves `ship` to lie between two ends, given in either order. Throws the first of
   * `unknown_ship`, `off_grid`, `diagonal`, `wrong_length`, `overlap` and `touching`.
   */
  place(ship: ShipLike, end: CellLike, otherEnd: CellLike): void {
    c.fleet.place(this, readShip(ship, this), readCell(end), readCell(otherEnd));
  }

  /** Places or moves `ship` to run across or down from `start`. Throws as `place` does. */
  placeFrom(ship: ShipLike, start: CellLike, direction: Direction): void {
    c.fleet.placeFrom(this, readShip(ship, this), readCell(start), DIRECTIONS.number(direction));
  }

  /** What `placeFrom` would do, without doing it. */
  preview(ship: ShipLike, start: CellLike, direction: Direction): Preview {
    return new Preview(
      c.fleet.preview(this, readShip(ship, this), readCell(start), DIRECTIONS.number(direction)),
    );
  }

  /** Each start that `placeFrom` accepts for `ship` with this direction. */
  legalStarts(ship: ShipLike, direction: Direction): Bitboard {
    return new Bitboard(
      c.fleet.legalStarts(this, readShip(ship, this), DIRECTIONS.number(direction)),
    );
  }

  /** Takes `ship` off the grid, if it is on it. */
  lift(ship: ShipLike): void {
    c.fleet.lift(this, readShip(ship, this));
  }

  /** Places the missing ships at random, or throws `no_room`. Keep a seed secret. */
  fill(seed?: Seed): void {
    c.fleet.fill(this, readSeed(seed));
  }

  /** The grid as `[row][column]`: the ship on each cell, or `null`. */
  toList(): (Ship | null)[][] {
    return byRow(this.rules.grid, (cell) => this.shipAt(cell));
  }
}
