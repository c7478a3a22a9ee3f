import {
  readList,
  readOptions,
  readSource,
  readString,
  readText,
  type Source,
} from "./arguments.js";
import { Coord, cellAt } from "./cells.js";
import { SeabattleError } from "./errors.js";
import { Fleet } from "./fleet.js";
import * as c from "./generated/calls.js";
import { Bytes, refusals, type Stored, wrongType } from "./memory.js";
import { Rules, type RulesLike, readRules, readShip, type Ship } from "./rules.js";
import { Value } from "./saved.js";
import { FIELDS, Outcome, outcomeOf, Placement, placedShipOf, Shot } from "./values.js";

/** Which way the letters of a grid run. */
export type Lettered = "rows" | "columns";

/** A host's words. What is left out stays as it is by default. */
export interface NotationOptions {
  /** A name for each ship. */
  ships?: readonly string[];
  /** The words for a miss, a hit and a sinking. */
  results?: readonly string[];
  letters?: string;
  lettered?: Lettered;
}

/** What has a drawing. */
export type Drawable = Stored<
  "fleet" | "ocean_grid" | "target_grid" | "transcript" | "view" | "game" | "odds"
>;

/** By their numbers in C. */
const LETTERED: readonly Lettered[] = ["rows", "columns"];

type Draw = (notation: Notation, value: never) => string;

/** For the calls of each kind, those that draw it as text and as SVG. */
const DRAWINGS = new Map<unknown, [Draw, Draw]>([
  [c.fleet, [c.notation.formatFleet, c.notation.svgFleet]],
  [c.oceanGrid, [c.notation.formatOceanGrid, c.notation.svgOceanGrid]],
  [c.targetGrid, [c.notation.formatTargetGrid, c.notation.svgTargetGrid]],
  [c.transcript, [c.notation.formatTranscript, c.notation.svgTranscript]],
  [c.view, [c.notation.formatView, c.notation.svgView]],
  [c.game, [c.notation.formatGame, c.notation.svgGame]],
  [c.odds, [c.notation.formatOdds, c.notation.svgOdds]],
]);

function drawingsOf(value: unknown): [Draw, Draw] {
  const drawings = value instanceof Value && DRAWINGS.get(value.calls);
  if (!drawings) throw wrongType(value, "a value that a notation writes");
  return drawings;
}

/** One word to a line. A line end inside a word becomes another character that no word may have. */
function lines(words: unknown): Uint8Array {
  const line = (word: unknown): string => `${readString(word).replace(/[\r\n]/g, "\0")}\n`;
  return readText(readList(words, "an array of strings", line).join(""));
}

/** Rules, and a host's words for them. It reads what people type and writes what they see. It changes no rule and no save. */
export class Notation extends Value<"notation"> {
  /** The classic rules with carrier, battleship, cruiser, submarine and destroyer. */
  static readonly CRUISER: Notation = new this(c.notation.cruiser());

  /** Throws `invalid_argument` for words that would not read back. */
  constructor(rules?: RulesLike, words?: NotationOptions);
  /** @internal */
  constructor(state: Bytes<"notation">);
  constructor(rules?: unknown, words?: unknown) {
    super(rules instanceof Bytes ? rules : c.notation.init(readRules(rules)));
    const { lettered, letters, ships, results } = readOptions(words, [
      "lettered",
      "letters",
      "ships",
      "results",
    ]);
    // In this order, each is checked only against words that stay.
    if (lettered !== undefined) {
      const number = LETTERED.indexOf(readString(lettered).toLowerCase() as Lettered);
      if (number < 0) throw refusals.plain("invalid_argument", "expected rows or columns");
      c.notation.setLettered(this, number);
    }
    if (letters !== undefined) c.notation.setLetters(this, readText(letters));
    if (ships !== undefined) c.notation.setShips(this, lines(ships));
    if (results !== undefined) c.notation.setResults(this, lines(results));
  }

  /** @internal */
  get calls() {
    return c.notation;
  }

  get rules(): Rules {
    return new Rules(c.notation.rules(this));
  }

  /** The name of each ship, in the fleet's order. */
  get ships(): string[] {
    return this.rules.ships.map((ship) => this.format(ship));
  }

  /** The words for a miss, a hit and a sinking. */
  get results(): string[] {
    return (["miss", "hit", "sunk"] as const).map((result) => this.format(new Outcome(result)));
  }

  /** The letters, in order. */
  get letters(): string {
    return c.notation.letters(this);
  }

  get lettered(): Lettered {
    return LETTERED[c.notation.lettered(this)];
  }

  /** Reads "D4", "d 4", "D-4" or "4D". Throws `bad_coordinate` or `off_grid`. */
  parseCell(text: string): Coord {
    return cellAt(c.notation.parseCell(this, readText(text)));
  }

  /** Reads cells with any separators, such as "B7,C7 d7", in the order typed. */
  parseCells(text: string): Coord[] {
    return c.notation.parseCells(this, readText(text)).map(cellAt);
  }

  /** The first ship of that name, in any letter case. Throws `unknown_ship`. */
  parseShip(text: string): Ship {
    return c.notation.parseShip(this, readText(text));
  }

  /** Reads a result and perhaps a ship's name, such as "sunk submarine". */
  parseOutcome(text: string): Outcome {
    return outcomeOf(c.notation.parseOutcome(this, readText(text)));
  }

  /** Reads one line of a list, such as "submarine B7 down". It gives the ship if it is named. */
  parsePlacement(text: string): [Ship | null, Placement] {
    return placedShipOf(c.notation.parsePlacement(this, readText(text)));
  }

  /** Reads a picture of a fleet, or a list that may leave ships out. Throws `too_large`, `bad_fleet`, or as `Fleet.place`. */
  parseFleet(text: Source): Fleet {
    return new Fleet(c.notation.parseFleet(this, readSource(text)));
  }

  /** `value` as text in these words. A number is a ship. An error keeps its English, with these names and cells. */
  format(value: Coord | Ship | Outcome | Shot | Placement | SeabattleError | Drawable): string {
    if (typeof value === "number") return c.notation.formatShip(this, readShip(value, this));
    if (value instanceof Coord) return c.notation.formatCell(this, value.index);
    if (value instanceof Outcome) return c.notation.formatOutcome(this, value[FIELDS]);
    if (value instanceof Shot) return c.notation.formatShot(this, value[FIELDS]);
    if (value instanceof Placement) return c.notation.formatPlacement(this, value[FIELDS]);
    if (!(value instanceof SeabattleError)) return drawingsOf(value)[0](this, value as never);
    return value[FIELDS] ? c.notation.formatError(this, value[FIELDS]) : value.message;
  }

  /** `value` as SVG, with these labels and initials. Throws `rules_mismatch` for another grid or list of ships. */
  svg(value: Drawable): string {
    return drawingsOf(value)[1](this, value as never);
  }
}
