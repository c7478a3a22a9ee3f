import {
  type Binary,
  DIRECTIONS,
  type Direction,
  PLAYERS,
  type Player,
  type PlayerLike,
  randomBytes,
  readBinary,
  readOptions,
  readPlayer,
  readSeed,
  readSource,
  type Seed,
  type Source,
} from "./arguments.js";
import { type CellLike, readCell, readCells } from "./cells.js";
import { Commitment } from "./commitment.js";
import { Fleet } from "./fleet.js";
import * as c from "./generated/calls.js";
import { OceanGrid, TargetGrid } from "./grids.js";
import { Bytes, refusals, wrongType } from "./memory.js";
import { Notation } from "./notation.js";
import { type RulesLike, readRules, readShip, type ShipLike } from "./rules.js";
import type { Scene } from "./scene.js";
import { Playing, type Transcript } from "./transcript.js";
import {
  Dispute,
  type Outcome,
  type OutcomeLike,
  outcomeOf,
  outcomesOf,
  readOutcome,
} from "./values.js";

/** The referee: a transcript and both fleets. Send each player their `view` or their `scene`. */
export class Game extends Playing<"game"> {
  /** The most bytes that `toBytes` gives. */
  static readonly MAX_BYTES = 211;

  constructor(rules?: RulesLike, first?: PlayerLike);
  /** @internal */
  constructor(state: Bytes<"game">);
  constructor(rules?: unknown, first: PlayerLike = 0) {
    super(rules instanceof Bytes ? rules : c.game.init(readRules(rules), readPlayer(first)));
  }

  /** Plays a record, line by line. An error has the number of its `line`. */
  static fromRecord(record: Source): Game {
    return new Game(c.game.fromRecord(readSource(record)));
  }

  /** @internal */
  get calls() {
    return c.game;
  }

  /** The game as a record: text with a line for each move. It holds both fleets. */
  toRecord(): string {
    return c.game.toRecord(this);
  }

  /** Throws, so that `JSON.stringify` cannot send both fleets by accident. */
  override toJSON(): never {
    throw new TypeError(
      "a game holds both fleets: send a view or a scene, or save it with toJson()",
    );
  }

  /** A copy of all that `player` may know. */
  view(player: PlayerLike): View {
    return new View(c.game.view(this, readPlayer(player)));
  }

  /** A copy of the grid of the shots that `player` fired. */
  target(player: PlayerLike): TargetGrid {
    return new TargetGrid(c.game.target(this, readPlayer(player)));
  }

  /** Has `player` placed every ship? */
  isReady(player: PlayerLike): boolean {
    return c.game.isReady(this, readPlayer(player));
  }

  /** A copy of the fleet of `player` once the game is over, and `null` until then. */
  revealedFleet(player: PlayerLike): Fleet | null {
    const fleet = c.game.revealedFleet(this, readPlayer(player));
    return fleet && new Fleet(fleet);
  }

  /** Changes who begins, or throws `ships_locked`. */
  setFirst(first: PlayerLike): void {
    c.game.setFirst(this, readPlayer(first));
  }

  /** `Fleet.place` on the fleet of `player`, or `ships_locked`. */
  place(player: PlayerLike, ship: ShipLike, end: CellLike, otherEnd: CellLike): void {
    c.game.place(this, readPlayer(player), readShip(ship, this), readCell(end), readCell(otherEnd));
  }

  /** `Fleet.placeFrom` on the fleet of `player`, or `ships_locked`. */
  placeFrom(player: PlayerLike, ship: ShipLike, start: CellLike, direction: Direction): void {
    c.game.placeFrom(
      this,
      readPlayer(player),
      readShip(ship, this),
      readCell(start),
      DIRECTIONS.number(direction),
    );
  }

  /** `Fleet.lift` on the fleet of `player`, or `ships_locked`. */
  lift(player: PlayerLike, ship: ShipLike): void {
    c.game.lift(this, readPlayer(player), readShip(ship, this));
  }

  /** `Fleet.fill` on the fleet of `player`, or `ships_locked`. */
  fill(player: PlayerLike, seed?: Seed): void {
    c.game.fill(this, readPlayer(player), readSeed(seed));
  }

  /** Replaces the fleet of `player` with a copy of `fleet`. Throws `ships_locked`, then `rules_mismatch`. */
  placeFleet(player: PlayerLike, fleet: Fleet): void {
    c.game.placeFleet(this, readPlayer(player), fleet);
  }

  /**
   * Fires one shot. The first of the game locks the fleets. Throws the first of `game_over`,
   * `fleet_incomplete`, `not_your_turn`, `off_grid` and `already_shot`.
   */
  fire(player: PlayerLike, cell: CellLike): Outcome {
    return outcomeOf(c.game.fire(this, readPlayer(player), readCell(cell)));
  }

  /**
   * Fires all `shotsLeft` at once, and returns the answers to those that landed. It checks all before
   * any lands. Throws as `fire` does, with `wrong_shot_count` before `off_grid`.
   */
  fireSalvo(player: PlayerLike, cells: Iterable<CellLike>): Outcome[] {
    return outcomesOf(c.game.fireSalvo(this, readPlayer(player), readCells(cells)));
  }

  /** All that `player` has to draw. It holds the enemy's fleet only with `reveal`, and only once the game is over. */
  scene(
    player: PlayerLike,
    notation: Notation = new Notation(this.rules),
    options?: { reveal?: boolean },
  ): Scene {
    const { reveal = false } = readOptions(options, ["reveal"]);
    if (typeof reveal !== "boolean") throw wrongType(reveal, "a boolean");
    return JSON.parse(c.game.scene(this, readPlayer(player), notation, Number(reveal)));
  }
}

/** UTF-8 has no lone surrogates, so two such IDs could read as one. */
function readGameId(gameId: unknown): Uint8Array {
  if (typeof gameId === "string" && /\p{Surrogate}/u.test(gameId)) {
    throw refusals.plain("invalid_argument", "expected a game ID of whole characters");
  }
  return readSource(gameId);
}

/** One player's side of the table: a transcript and their own fleet. It also plays by itself, with no referee. */
export class View extends Playing<"view"> {
  /** The most bytes that `toBytes` gives. */
  static readonly MAX_BYTES = 264;

  constructor(fleet: Fleet, player: PlayerLike, first?: PlayerLike);
  /** @internal */
  constructor(state: Bytes<"view">);
  constructor(fleet: Fleet | Bytes<"view">, player?: PlayerLike, first: PlayerLike = 0) {
    super(
      fleet instanceof Bytes ? fleet : c.view.init(fleet, readPlayer(player), readPlayer(first)),
    );
  }

  /** @internal */
  get calls() {
    return c.view;
  }

  /** Whose view it is. */
  get player(): Player {
    return PLAYERS.word(c.view.player(this));
  }

  /** A copy of the player's own fleet and the shots at it. */
  get ocean(): OceanGrid {
    return new OceanGrid(c.view.ocean(this));
  }

  /** A copy of the player's own shots and the answers. */
  get target(): TargetGrid {
    return new TargetGrid(c.view.target(this));
  }

  /** Checks an own shot before it is called out. Throws as `Game.fire` does. */
  checkShot(cell: CellLike): void {
    c.view.checkShot(this, readCell(cell));
  }

  /** Marks an own shot and the answer that was heard. Throws as `Game.fire` does, then `impossible_answer`. */
  mark(cell: CellLike, answer: OutcomeLike): void {
    c.view.mark(this, readCell(cell), readOutcome(answer));
  }

  /** Answers a shot by the enemy. Throws as `Game.fire` does. */
  answer(cell: CellLike): Outcome {
    return outcomeOf(c.view.answer(this, readCell(cell)));
  }

  /** Answers a salvo that the enemy calls all at once. Throws as `Game.fireSalvo` does. */
  answerSalvo(cells: Iterable<CellLike>): Outcome[] {
    return outcomesOf(c.view.answerSalvo(this, readCells(cells)));
  }

  /** The first shot on which the peer's transcript differs, if any. Throws `rules_mismatch`. */
  compare(peer: Transcript): Dispute | null {
    const dispute = c.view.compare(this, peer);
    return dispute && new Dispute(dispute);
  }

  /**
   * Commits to the own fleet in this game. The salt is 32 bytes, and comes from the platform unless
   * given. Keep it secret until the game is over. Throws `fleet_incomplete`.
   */
  commit(
    gameId: Source,
    salt: Binary = randomBytes(32),
  ): [commitment: Commitment, salt: Uint8Array] {
    return [
      new Commitment(c.view.commit(this, readGameId(gameId), readBinary(salt))),
      readBinary(salt).slice(),
    ];
  }

  /** Checks every standing answer of the enemy against their fleet. Throws as `TargetGrid.audit` does. */
  audit(fleet: Fleet): void {
    c.view.audit(this, fleet);
  }

  /** As `audit`, with `commitment_mismatch` unless the enemy committed to this fleet. */
  auditCommitted(fleet: Fleet, commitment: Commitment, gameId: Source, salt: Binary): void {
    c.view.auditCommitted(this, fleet, commitment, readGameId(gameId), readBinary(salt));
  }

  /** Audits the enemy's fleet, and gives the game that a referee would have had with it. */
  toGame(enemyFleet: Fleet): Game {
    return new Game(c.view.toGame(this, enemyFleet));
  }

  /** All that this player has to draw. */
  scene(notation: Notation = new Notation(this.rules)): Scene {
    return JSON.parse(c.view.scene(this, notation));
  }
}
