import type { Player } from "./arguments.js";
import { Coord } from "./cells.js";
import * as c from "./generated/calls.js";
import { refusals } from "./memory.js";
import type { Ship } from "./rules.js";
import { FIELDS, Outcome, type OutcomeLike } from "./values.js";

/** The cause of a refusal. It is the same in every language, and later releases may add more. */
export type ErrorCode =
  | "invalid_argument"
  | "bad_coordinate"
  | "off_grid"
  | "unknown_ship"
  | "bad_rules"
  | "ships_locked"
  | "diagonal"
  | "wrong_length"
  | "overlap"
  | "touching"
  | "rules_mismatch"
  | "no_room"
  | "fleet_incomplete"
  | "game_over"
  | "not_your_turn"
  | "wrong_shot_count"
  | "already_shot"
  | "impossible_answer"
  | "nothing_to_annul"
  | "commitment_mismatch"
  | "wrong_answer"
  | "too_large"
  | "unsupported_version"
  | "bad_record"
  | "too_complex"
  | "bad_fleet";

const cell = (name?: string): Coord | null => (name ? new Coord(name) : null);
const outcome = (it?: OutcomeLike): Outcome | null => (it ? new Outcome(it.result, it.ship) : null);

/**
 * Any refusal. The refused call has changed nothing. The `message` is for a player, and the other
 * properties hold the data to write it in another language: `null` where they do not apply.
 */
export class SeabattleError extends Error {
  readonly code: ErrorCode;
  /** The line of a record, of JSON or of a typed fleet, from 1. */
  readonly line: number | null;
  /** The ship that was to be placed. */
  readonly ship: Ship | null;
  /** The ship that is in the way. */
  readonly otherShip: Ship | null;
  /** The cell at fault, or the first end of a ship. */
  readonly cell: Coord | null;
  /** The second end of a ship. */
  readonly otherCell: Coord | null;
  /** Whose turn it is. */
  readonly turn: Player | null;
  /** The length, count, size or version that was needed. */
  readonly expected: number | null;
  /** The length, count, size or version that was given. */
  readonly actual: number | null;
  /** The answer that is impossible or false. */
  readonly answer: Outcome | null;
  /** The answer that the fleet gives. */
  readonly trueAnswer: Outcome | null;
  /** The place of a false answer among the standing shots, from 0. */
  readonly shotIndex: number | null;
  /** Which of the four checks makes an answer impossible, from 1. */
  readonly clause: number | null;
  /** Which cause a `bad_rules` or a `bad_fleet` has, as a stable word such as "grid". */
  readonly reason: string | null;
  readonly #json: string;
  readonly #fields: readonly number[] | null;

  /** @internal */
  constructor(json: string, fields: readonly number[] | null) {
    const data = JSON.parse(json);
    super(data.message);
    this.#json = json;
    this.#fields = fields;
    this.code = data.code;
    this.line = data.line ?? null;
    this.ship = data.ship ?? null;
    this.otherShip = data.other_ship ?? null;
    this.cell = cell(data.cell);
    this.otherCell = cell(data.other_cell);
    this.turn = data.turn ?? null;
    this.expected = data.expected ?? null;
    this.actual = data.actual ?? null;
    this.answer = outcome(data.answer);
    this.trueAnswer = outcome(data.true_answer);
    this.shotIndex = data.shot_index ?? null;
    this.clause = data.clause ?? null;
    this.reason = data.reason ?? null;
  }

  override get name(): string {
    return "SeabattleError";
  }

  /** @internal None if it was not the module that refused. */
  get [FIELDS](): readonly number[] | null {
    return this.#fields;
  }

  /** The code, the message and the data as JSON, to send to a player. */
  toJson(): string {
    return this.#json;
  }

  toJSON(): unknown {
    return JSON.parse(this.#json);
  }
}

/** @internal */
export const errorOf = (fields: readonly number[]): SeabattleError =>
  new SeabattleError(c.error.toJson(fields), fields);

refusals.of = errorOf;
refusals.plain = (code, message, data) =>
  new SeabattleError(JSON.stringify({ code, message, ...data }), null);
