export {
  type Binary,
  type Direction,
  Player,
  type PlayerLike,
  type Seed,
  type Source,
} from "./arguments.js";
export { Bot, type BotOptions, Habits, type Level } from "./bots.js";
export { Bitboard, type CellLike, Coord } from "./cells.js";
export { Commitment } from "./commitment.js";
export { type ErrorCode, SeabattleError } from "./errors.js";
export { Fleet, Preview } from "./fleet.js";
export { CellState, OceanGrid, TargetGrid } from "./grids.js";
export { MAX_LOAD_BYTES } from "./memory.js";
export { type Drawable, type Lettered, Notation, type NotationOptions } from "./notation.js";
export { analyze, analyzeShip, Odds, sampleFleet, sampleFleets } from "./odds.js";
export { Game, View } from "./play.js";
export {
  type Reveal,
  Rules,
  type RulesLike,
  type RulesOptions,
  Ship,
  type ShipLike,
  type Shots,
  type Touching,
  type Turns,
} from "./rules.js";
export type { Ending, Scene, SceneGrid } from "./scene.js";
export { Transcript } from "./transcript.js";
export {
  Dispute,
  type DisputeKind,
  Outcome,
  type OutcomeLike,
  Placement,
  type Result,
  Shot,
} from "./values.js";
