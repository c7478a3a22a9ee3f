import { readInteger, readSeed, type Seed } from "./arguments.js";
import { byRow, type CellLike, readCell } from "./cells.js";
import { Fleet } from "./fleet.js";
import * as c from "./generated/calls.js";
import { TargetGrid } from "./grids.js";
import { Bytes, wrongType } from "./memory.js";
import { Rules, readShip, type ShipLike } from "./rules.js";
import { Value } from "./saved.js";

/** The exact odds on a target grid. They print and draw as a heat map. */
export class Odds extends Value<"odds"> {
  /** @internal */
  constructor(state: Bytes<"odds">) {
    if (!(state instanceof Bytes)) throw new TypeError("odds are given by analyze");
    super(state);
  }

  /** @internal */
  get calls() {
    return c.odds;
  }

  get rules(): Rules {
    return new Rules(c.odds.rules(this));
  }

  /** How many fleets agree with the answers. It is 0 only after a false answer. */
  get fleets(): bigint {
    return c.odds.fleets(this);
  }

  /** The `cellCount` of each cell of the grid, as `[row][column]`. */
  get cellCounts(): bigint[][] {
    return byRow(this.rules.grid, (cell) => this.cellCount(cell));
  }

  /** The `probability` of each cell of the grid, as `[row][column]`. */
  get probabilities(): number[][] {
    return byRow(this.rules.grid, (cell) => this.probability(cell));
  }

  /** How many of the fleets have a ship on `cell`, or the one ship that was asked about. */
  cellCount(cell: CellLike): bigint {
    return c.odds.cellCount(this, readCell(cell));
  }

  /** That count as a share of the fleets, from 0 to 1; 0 when no fleet fits. */
  probability(cell: CellLike): number {
    return c.odds.probability(this, readCell(cell));
  }

  /** `fleets` and `cell_counts` as JSON, for a client to show. `JSON.parse` rounds the largest counts. */
  toJson(): string {
    return c.odds.toJson(this);
  }

  toJSON(): unknown {
    return JSON.parse(this.toJson());
  }

  svg(): string {
    return c.odds.svg(this);
  }

  override toString(): string {
    return c.odds.toText(this);
  }
}

/**
 * Counts the fleets that agree with every answer on `target`. With many ships that can take a second,
 * so a page calls it in a worker. Throws `too_complex` if it would take much longer.
 */
export function analyze(target: TargetGrid): Odds {
  return new Odds(c.analysis.analyze(target));
}

/** As `analyze`, but each cell's count is of the fleets that have `ship` there. */
export function analyzeShip(target: TargetGrid, ship: ShipLike): Odds {
  if (!(target instanceof TargetGrid)) throw wrongType(target, "a target grid");
  return new Odds(c.analysis.analyzeShip(target, readShip(ship, target)));
}

/** A uniform draw from the fleets that agree with `target`, if any does. Throws as `analyze` does. */
export function sampleFleet(target: TargetGrid, seed?: Seed): Fleet | null {
  return sampleFleets(target, 1, seed)[0] ?? null;
}

/** `count` independent draws, or none if no fleet agrees. It is far quicker than a loop, and draws at most a million. */
export function sampleFleets(target: TargetGrid, count: number, seed?: Seed): Fleet[] {
  const fleets = c.analysis.sampleFleets(target, readInteger(count, "a count"), readSeed(seed));
  return fleets.map((fleet) => new Fleet(fleet));
}
