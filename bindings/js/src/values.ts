// The small values that answers come in. Each is made from, and gives back, the fields of its C struct.

import {
  DIRECTIONS,
  type Direction,
  PLAYERS,
  type Player,
  readSource,
  readText,
  type Source,
  Words,
} from "./arguments.js";
import { Bitboard, type Coord, cellAt } from "./cells.js";
import * as c from "./generated/calls.js";
import { wrongType } from "./memory.js";
import { Rules, readShip, type Ship, type ShipLike, shipOrNull } from "./rules.js";

/** What a shot did. */
export type Result = "miss" | "hit" | "sunk";
/** An outcome, or the object that its JSON parses to. */
export interface OutcomeLike {
  readonly result: Result;
  readonly ship?: ShipLike | null;
}
/** How two peers' transcripts differ. */
export type DisputeKind = "answer" | "cell" | "peer-behind" | "we-are-behind";

/** @internal */
export const FIELDS = Symbol("fields");

/** A value that never changes, and has JSON with no version. */
export abstract class Small {
  readonly #fields: readonly number[];

  /** @internal */
  constructor(fields: readonly number[]) {
    if (!Array.isArray(fields))
      throw new TypeError("this value is given by a game, or by fromJson");
    this.#fields = fields;
  }

  /** @internal */
  get [FIELDS](): readonly number[] {
    return this.#fields;
  }

  /** This value as JSON, in the form that it has inside a save. */
  abstract toJson(): string;

  toJSON(): unknown {
    return JSON.parse(this.toJson());
  }

  /** Is `other` the same value? */
  equals(other: unknown): boolean {
    return (
      other instanceof Small &&
      other.constructor === this.constructor &&
      other.toJson() === this.toJson()
    );
  }
}

const NUMBERED = new Rules({ fleet: Array(10).fill(1) });
const OUTCOMES: Outcome[] = [];
const outcomeIndex = ([result, ship]: readonly number[]): number => 3 * (ship + 1) + result;

/** @internal */
export function readOutcome(answer: unknown): readonly number[] {
  if (answer instanceof Outcome) return answer[FIELDS];
  if (typeof answer !== "object" || !answer) throw wrongType(answer, "an outcome");
  const { result, ship } = answer as OutcomeLike;
  const [number] = c.outcome.parse(readText(result));
  // An answer belongs to no rules, so it takes the names of any fleet.
  const rules = typeof ship === "string" && /\d/.test(ship) ? NUMBERED : Rules.CLASSIC;
  return [number, ship === undefined || ship === null ? -1 : readShip(ship, { rules })];
}

/** The defender's answer to a shot. There is one object for each, so `===` compares them. */
export class Outcome extends Small {
  readonly result: Result;
  /** The ship, if it was named. */
  readonly ship: Ship | null;
  /** Did the shot hit a ship? A sinking is a hit too. */
  readonly hit: boolean;
  readonly sunk: boolean;

  constructor(result: Result, ship?: ShipLike | null) {
    const fields = readOutcome({ result, ship });
    super(fields);
    this.result = c.outcome.toText(fields) as Result;
    this.ship = shipOrNull(fields[1]);
    this.hit = this.result !== "miss";
    this.sunk = this.result === "sunk";
    Object.freeze(this);
    OUTCOMES[outcomeIndex(fields)] ??= this;
    // biome-ignore lint/correctness/noConstructorReturn: each outcome is made once
    return OUTCOMES[outcomeIndex(fields)];
  }

  /** Loads what `toJson` gave. */
  static fromJson(json: Source): Outcome {
    return outcomeOf(c.outcome.fromJson(readSource(json)));
  }

  toJson(): string {
    return c.outcome.toJson(this[FIELDS]);
  }

  override toString(): Result {
    return this.result;
  }
}

/** @internal */
export function outcomeOf(fields: readonly number[]): Outcome {
  return (
    OUTCOMES[outcomeIndex(fields)] ??
    new Outcome(c.outcome.toText(fields) as Result, shipOrNull(fields[1]))
  );
}

/** @internal */
export function outcomesOf([count, ...fields]: readonly number[]): Outcome[] {
  return Array.from({ length: count }, (_, index) =>
    outcomeOf(fields.slice(2 * index, 2 * index + 2)),
  );
}

/** Who fired, at which cell, and the answer. */
export class Shot extends Small {
  readonly player: Player;
  readonly cell: Coord;
  readonly outcome: Outcome;

  /** @internal */
  constructor(fields: readonly number[]) {
    super(fields);
    this.player = PLAYERS.word(fields[0]);
    this.cell = cellAt(fields[1]);
    this.outcome = outcomeOf(fields.slice(2));
    Object.freeze(this);
  }

  /** Loads what `toJson` gave. */
  static fromJson(json: Source): Shot {
    return new Shot(c.shot.fromJson(readSource(json)));
  }

  toJson(): string {
    return c.shot.toJson(this[FIELDS]);
  }

  override toString(): string {
    return `${this.player} ${this.cell} ${this.outcome}`;
  }
}

/** @internal */
export const shotOrNull = (fields: readonly number[]): Shot | null =>
  fields[1] < 0 ? null : new Shot(fields);

/** Where a ship lies. */
export class Placement extends Small {
  /** The top or left end. */
  readonly start: Coord;
  /** The bottom or right end. */
  readonly end: Coord;
  /** The way from the start to the end. A ship of one cell lies across. */
  readonly direction: Direction;
  readonly length: number;
  readonly cells: Bitboard;

  /** @internal */
  constructor(fields: readonly number[]) {
    super(fields);
    this.start = cellAt(fields[0]);
    this.end = cellAt(fields[1]);
    this.direction = DIRECTIONS.word(fields[2]);
    this.length = fields[3];
    this.cells = new Bitboard(c.placement.cells(fields));
    Object.freeze(this);
  }

  /** Loads what `toJson` gave. */
  static fromJson(json: Source): Placement {
    return new Placement(c.placement.fromJson(readSource(json)));
  }

  toJson(): string {
    return c.placement.toJson(this[FIELDS]);
  }

  override toString(): string {
    return this.length > 1 ? `${this.start}-${this.end}` : `${this.start}`;
  }
}

/** @internal */
export function placedShipOf([ship, ...placement]: readonly number[]): [Ship | null, Placement] {
  return [shipOrNull(ship), new Placement(placement)];
}

const DISPUTE_KINDS = new Words<DisputeKind>(c.disputeKind);

/** The first shot on which two peers differ. The peer can send any transcript, so never act on its word alone. */
export class Dispute extends Small {
  /** How the two differ. The manual's page on hosting says what to do for each kind. */
  readonly kind: DisputeKind;
  /** The number of shots that both agree on. */
  readonly shotIndex: number;
  /** The shot as this view has it, unless its shots end before. */
  readonly ours: Shot | null;
  /** The shot as the peer has it, unless their shots end before. */
  readonly theirs: Shot | null;
  /** The shot as the defender has it, unless they lack it or the cells differ. */
  readonly ruling: Shot | null;

  /** @internal */
  constructor(fields: readonly number[]) {
    super(fields);
    this.kind = DISPUTE_KINDS.word(c.disputeKind.of(fields));
    this.shotIndex = fields[0];
    [this.ours, this.theirs, this.ruling] = [1, 5, 9].map((at) =>
      shotOrNull(fields.slice(at, at + 4)),
    );
    Object.freeze(this);
  }

  /** Loads what `toJson` gave. */
  static fromJson(json: Source): Dispute {
    return new Dispute(c.dispute.fromJson(readSource(json)));
  }

  toJson(): string {
    return c.dispute.toJson(this[FIELDS]);
  }
}
