import { readInteger, readList, readOptions, readString, readText } from "./arguments.js";
import { Bitboard } from "./cells.js";
import * as c from "./generated/calls.js";
import { Bytes, wrongType } from "./memory.js";
import { Saved } from "./saved.js";

/** A ship, by its place in the fleet's list. The first is 0, so test for one with `!== null`. */
export type Ship = number;
/** The first five are named for the standard fleet. `Rules.shipName` gives the name in any fleet. */
export const Ship = Object.freeze({
  CARRIER: 0,
  BATTLESHIP: 1,
  DESTROYER: 2,
  SUBMARINE: 3,
  PATROL_BOAT: 4,
  SHIP6: 5,
  SHIP7: 6,
  SHIP8: 7,
  SHIP9: 8,
  SHIP10: 9,
});
/** A ship, or its name, such as "carrier". */
export type ShipLike = Ship | string;

/** How many shots a turn has. */
export type Shots = "one" | "salvo" | "until-miss" | `${2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10}`;
/** Whether the second player gets as many turns as the first. */
export type Turns = "alternate" | "equal";
/** When the defender names the ship. */
export type Reveal = "on-hit" | "on-sink" | "never";
/** Whether ships may lie next to each other. */
export type Touching = "allowed" | "forbidden";

/** Rules as a plain object. An option that is left out is as in the printed game. */
export interface RulesOptions {
  shots?: Shots | number;
  turns?: Turns;
  reveal?: Reveal;
  touching?: Touching;
  /** The rows and the columns. */
  grid?: readonly number[];
  /** The length of each ship. */
  fleet?: readonly number[];
}

/** Rules, their options, or text such as "salvo grid=8x8". */
export type RulesLike = Rules | RulesOptions | string;

type Options = Pick<Rules, keyof RulesOptions>;

/** Any other character could begin another option. */
const word = (value: unknown): string => readString(value).replace(/[^\w-]/g, "?");

const sizes = (joiner: string) => (value: unknown) =>
  readList(value, "an array of integers", (size) => readInteger(size, "an integer")).join(joiner);

/** How each option is written in the text of rules. */
const WRITERS: Record<keyof RulesOptions, (value: unknown) => string> = {
  shots: (value) =>
    typeof value === "string"
      ? word(value)
      : `${readInteger(value, "a word or a number of shots")}`,
  turns: word,
  reveal: word,
  touching: word,
  grid: sizes("x"),
  fleet: sizes(","),
};
const KEYS = Object.keys(WRITERS) as (keyof RulesOptions)[];

function parseOptions(options: unknown, base: RulesOptions = {}): Bytes<"rules"> {
  const given = readOptions(options, KEYS);
  const words = KEYS.map((key) => {
    const value = given[key] === undefined ? base[key] : given[key];
    return value === undefined ? "" : `${key}=${WRITERS[key](value)}`;
  });
  return c.rules.parse(readText(`classic ${words.join(" ")}`));
}

const OPTIONS = new WeakMap<Rules, Options>();

function optionsOf(rules: Rules): Options {
  const options = OPTIONS.get(rules) ?? { turns: "alternate", ...JSON.parse(rules.toJson()).rules };
  [options.grid, options.fleet].forEach(Object.freeze);
  OPTIONS.set(rules, options);
  return options;
}

/** The options of a game. They never change. */
export class Rules extends Saved<"rules"> {
  /** The most bytes that `toBytes` gives. */
  static readonly MAX_BYTES = 16;
  /** The printed game. */
  static readonly CLASSIC: Rules = this.parse("classic");
  /** The printed Salvo game. */
  static readonly SALVO: Rules = this.parse("salvo");
  /** The Russian game: ten ships that may not touch and are never named, and another shot for a hit. */
  static readonly RUSSIAN: Rules = this.parse("russian");

  /** Throws `bad_rules` for a bad option, or a fleet that does not fit on the grid. */
  constructor(options?: RulesOptions);
  /** @internal */
  constructor(state: Bytes<"rules">);
  constructor(options?: unknown) {
    super(options instanceof Bytes ? options : parseOptions(options));
  }

  /** Reads a preset, options, or both, such as "salvo reveal=on-sink grid=6x8". */
  static parse(text: string): Rules {
    return new Rules(c.rules.parse(readText(text)));
  }

  /** @internal */
  get calls() {
    return c.rules;
  }

  /** These rules with some options changed. */
  replace(options: RulesOptions): Rules {
    return new Rules(parseOptions(options, optionsOf(this)));
  }

  get shots(): Shots {
    return optionsOf(this).shots;
  }

  get turns(): Turns {
    return optionsOf(this).turns;
  }

  get reveal(): Reveal {
    return optionsOf(this).reveal;
  }

  get touching(): Touching {
    return optionsOf(this).touching;
  }

  get grid(): readonly [rows: number, columns: number] {
    return optionsOf(this).grid;
  }

  get rows(): number {
    return this.grid[0];
  }

  get columns(): number {
    return this.grid[1];
  }

  /** The cells of the grid. */
  get cells(): Bitboard {
    return new Bitboard(c.rules.cells(this));
  }

  /** The length of each ship, in order. */
  get fleet(): readonly number[] {
    return optionsOf(this).fleet;
  }

  /** The ships of the fleet, in order. */
  get ships(): Ship[] {
    return [...this.fleet.keys()];
  }

  /** The number of cells of `ship`. */
  shipLength(ship: ShipLike): number {
    return c.rules.shipLength(this, readShip(ship, { rules: this }));
  }

  /** "carrier" to "patrol-boat" in the standard fleet, and "ship1" and so on in any other. */
  shipName(ship: ShipLike): string {
    return c.rules.shipName(this, readShip(ship, { rules: this }));
  }

  /** The ship of that name, in any letter case. */
  shipNamed(name: string): Ship {
    return c.rules.shipNamed(this, readText(name));
  }

  /** The text that `parse` reads. */
  override toString(): string {
    return c.rules.toText(this);
  }
}

/** @internal */
export function readRules(rules: unknown): Rules {
  if (rules === undefined) return Rules.CLASSIC;
  if (rules instanceof Rules) return rules;
  if (typeof rules === "string") return Rules.parse(rules);
  if (typeof rules !== "object") throw wrongType(rules, "rules");
  return new Rules(rules as RulesOptions);
}

/** @internal A name depends on the rules of the `owner`. */
export function readShip(ship: unknown, owner: { readonly rules: Rules }): number {
  return typeof ship === "string" ? owner.rules.shipNamed(ship) : readInteger(ship, "a ship");
}

/** @internal */
export const shipOrNull = (ship: number): Ship | null => (ship < 0 ? null : ship);
