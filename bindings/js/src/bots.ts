import { readInteger, readOptions, readSeed, type Seed, Words } from "./arguments.js";
import { Bitboard, byRow, type Coord, cellAt } from "./cells.js";
import { Fleet } from "./fleet.js";
import * as c from "./generated/calls.js";
import type { TargetGrid } from "./grids.js";
import { Bytes, copyOf, Stored, wrongType } from "./memory.js";
import type { View } from "./play.js";
import { Rules, type RulesLike, readRules } from "./rules.js";
import { Saved } from "./saved.js";

/** How well a bot plays. */
export type Level = "random" | "easy" | "medium" | "hard";

/** What a bot knows of its opponent. Only "hard" uses it. */
export interface BotOptions {
  habits?: Habits | null;
}

const LEVELS = new Words<Level>(c.level);

/** What one opponent tends to do. It serves any rules with the same grid and ships, and holds the bot's own past fleets. */
export class Habits extends Saved<"habits"> {
  /** The most bytes that `toBytes` gives. */
  static readonly MAX_BYTES = 9497;

  /** Nothing is known yet. */
  constructor(rules?: RulesLike);
  /** @internal */
  constructor(state: Bytes<"habits">);
  constructor(rules?: unknown) {
    super(rules instanceof Bytes ? rules : c.habits.init(readRules(rules)));
  }

  /** Habits that start from what people tend to do. */
  static people(rules?: RulesLike): Habits {
    return new Habits(c.habits.people(readRules(rules)));
  }

  /** @internal */
  get calls() {
    return c.habits;
  }

  /** The rules that it was made for. */
  get rules(): Rules {
    return new Rules(c.habits.rules(this));
  }

  /** How many games it remembers: the latest that were noted, up to 200. */
  get games(): number {
    return c.habits.games(this);
  }

  /** Learns from a game, given the bot's own `view`, and the enemy's fleet if it was shown. Throws as `View.audit` does. */
  note(view: View, enemyFleet: Fleet | null = null): void {
    c.habits.note(this, view, enemyFleet);
  }

  /** An equal object that changes independently. */
  copy(): Habits {
    return new Habits(copyOf(this));
  }

  /** Throws, so that `JSON.stringify` cannot send the bot's fleets by accident. */
  override toJSON(): never {
    throw new TypeError("habits hold the bot's past fleets: save them with toJson()");
  }
}

function readHabits(options: unknown): Habits | null {
  const { habits = null } = readOptions(options, ["habits"]);
  if (habits === null || habits instanceof Habits) return habits;
  throw wrongType(habits, "habits");
}

/** A computer opponent. A choice depends on nothing but its level, its seed, the target grid and any habits. */
export class Bot extends Stored<"bot"> {
  /** Every level, from the weakest. */
  static readonly LEVELS: readonly Level[] = Object.freeze(
    [0, 1, 2, 3].map((level) => LEVELS.word(level)),
  );

  /** If the bot places its own `fleet`, keep the seed secret. */
  constructor(level: Level, seed?: Seed) {
    super(c.bot.init(LEVELS.number(level), readSeed(seed)));
  }

  get level(): Level {
    return LEVELS.word(c.bot.level(this));
  }

  get seed(): bigint {
    return c.bot.seed(this);
  }

  /** The next shot. It is legal, also after false answers. Throws `rules_mismatch` for the habits, then `game_over`. */
  choose(target: TargetGrid, options?: BotOptions): Coord {
    const habits = readHabits(options);
    return cellAt(habits ? c.bot.chooseWith(this, target, habits) : c.bot.choose(this, target));
  }

  /** `count` distinct cells, for a salvo that is called before any answer is heard. Throws as `choose`, then `wrong_shot_count`. */
  chooseSalvo(target: TargetGrid, count: number, options?: BotOptions): Bitboard {
    const [shots, habits] = [readInteger(count, "a count"), readHabits(options)];
    return new Bitboard(
      habits
        ? c.bot.chooseSalvoWith(this, target, shots, habits)
        : c.bot.chooseSalvo(this, target, shots),
    );
  }

  /** How much it likes each cell as its next shot, as `[row][column]`: from 0, to 1 at best. Only "hard" gives values in between. */
  scores(target: TargetGrid, options?: BotOptions): number[][] {
    const habits = readHabits(options);
    const scores = habits ? c.bot.scoresWith(this, target, habits) : c.bot.scores(this, target);
    return byRow(target.rules.grid, (cell) => scores[cell]);
  }

  /** The bot's own complete fleet. */
  fleet(rules?: RulesLike, options?: BotOptions): Fleet {
    const [given, habits] = [readRules(rules), readHabits(options)];
    return new Fleet(habits ? c.bot.fleetWith(this, given, habits) : c.bot.fleet(this, given));
  }

  equals(other: unknown): boolean {
    return other instanceof Bot && other.level === this.level && other.seed === this.seed;
  }
}
