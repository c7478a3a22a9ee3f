// What a transcript, a view and a game have in common, and the transcript itself.

import {
  PLAYERS,
  type Player,
  type PlayerLike,
  readInteger,
  readPlayer,
  Words,
} from "./arguments.js";
import { Bitboard } from "./cells.js";
import { type DrawCalls, Drawn } from "./drawn.js";
import * as c from "./generated/calls.js";
import { TargetGrid } from "./grids.js";
import { Bytes, type Stored } from "./memory.js";
import { Notation } from "./notation.js";
import type { Ending, Scene } from "./scene.js";
import { Shot, shotOrNull } from "./values.js";

const ENDINGS = new Words<Ending>(c.ending);

/** @internal */
interface StandingCalls<Kind extends string> extends DrawCalls<Kind> {
  first(table: Stored<Kind>): number;
  turn(table: Stored<Kind>): number;
  shotsLeft(table: Stored<Kind>): number;
  isOver(table: Stored<Kind>): boolean;
  winner(table: Stored<Kind>): number;
  ending(table: Stored<Kind>): number;
  isLocked(table: Stored<Kind>): boolean;
  after(table: Stored<Kind>, count: number): Bytes<Kind>;
}

/** How a game stands. */
export abstract class Standing<Kind extends string> extends Drawn<Kind> {
  /** @internal */
  abstract override get calls(): StandingCalls<Kind>;

  /** Who begins. */
  get first(): Player {
    return PLAYERS.word(this.calls.first(this));
  }

  /** Who shoots next. Once the game is over it is the winner or, in a draw, who fired last. */
  get turn(): Player {
    return PLAYERS.word(this.calls.turn(this));
  }

  /** The shots left in this turn: 0 once the game is over. */
  get shotsLeft(): number {
    return this.calls.shotsLeft(this);
  }

  /** Has the game ended, with a winner or in a draw? */
  get isOver(): boolean {
    return this.calls.isOver(this);
  }

  /** Who has won. A drawn game has no winner, so loop on `isOver`. */
  get winner(): Player | null {
    return PLAYERS.wordOrNull(this.calls.winner(this));
  }

  get ending(): Ending | null {
    return ENDINGS.wordOrNull(this.calls.ending(this));
  }

  /** Are the fleets fixed? */
  get isLocked(): boolean {
    return this.calls.isLocked(this);
  }

  /** A copy as it stood after the first `count` shots, before any resignation. */
  after(count: number): this {
    return this.withState(this.calls.after(this, readInteger(count, "a count")));
  }
}

/** What a spectator hears: each standing shot with its answer, the turn and the ending. It holds no fleet. */
export class Transcript extends Standing<"transcript"> {
  /** The most bytes that `toBytes` gives. */
  static readonly MAX_BYTES = 316;

  /** @internal */
  constructor(state: Bytes<"transcript">) {
    if (!(state instanceof Bytes))
      throw new TypeError("a transcript is given by a game or a view, or by a save");
    super(state);
  }

  /** @internal */
  get calls() {
    return c.transcript;
  }

  /** The standing shots of both players, in order. */
  get shots(): Shot[] {
    return c.transcript.shots(this).map((fields) => new Shot(fields));
  }

  /** Those shots, turn by turn. The last turn may be unfinished, but none is empty. */
  get shotsByTurn(): Shot[][] {
    const shots = this.shots;
    return c.transcript.shotsByTurn(this).map((count) => shots.splice(0, count));
  }

  /** The latest standing shot, if there is one. */
  get lastShot(): Shot | null {
    return shotOrNull(c.transcript.lastShot(this));
  }

  /** A copy of the grid of the shots that `player` fired. */
  target(player: PlayerLike): TargetGrid {
    return new TargetGrid(c.transcript.target(this, readPlayer(player)));
  }

  /** All that a spectator has to draw. */
  scene(notation: Notation = new Notation(this.rules)): Scene {
    return JSON.parse(c.transcript.scene(this, notation));
  }
}

/** @internal */
interface PlayingCalls<Kind extends string> extends StandingCalls<Kind> {
  transcript(table: Stored<Kind>): Bytes<"transcript">;
  legalShots(table: Stored<Kind>): bigint;
  lock(table: Stored<Kind>): void;
  annul(table: Stored<Kind>): number[];
  resign(table: Stored<Kind>, player: number): void;
}

/** The moves that a game and a view make alike. */
export abstract class Playing<Kind extends string> extends Standing<Kind> {
  /** @internal */
  abstract override get calls(): PlayingCalls<Kind>;

  /** What a spectator has heard so far: every shot and answer, and no fleet. */
  transcript(): Transcript {
    return new Transcript(this.calls.transcript(this));
  }

  /** The cells that may be shot now. A view has none on the enemy's turn. */
  legalShots(): Bitboard {
    return new Bitboard(this.calls.legalShots(this));
  }

  /** Fixes the fleets now, as the first shot would, or throws `fleet_incomplete`. */
  lock(): void {
    this.calls.lock(this);
  }

  /**
   * Takes back the latest standing shot, also the last of a game, and returns it. The answer was
   * heard, so ask both players first. Throws `game_over` after a resignation, or `nothing_to_annul`.
   */
  annul(): Shot {
    return new Shot(this.calls.annul(this));
  }

  /** Ends the game for good: the opponent of `player` wins. Throws `game_over`. */
  resign(player: PlayerLike): void {
    this.calls.resign(this, readPlayer(player));
  }
}
