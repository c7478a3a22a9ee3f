// The types of `docs/scene.schema.json`. A scene keeps the keys that it has as JSON, in every language.

import { type Player, readOptions } from "./arguments.js";
import type { Ending, Result } from "./generated/enums.js";
import type { CellState } from "./grid.js";
import { wrongType } from "./memory.js";
import type { Ship } from "./ship.js";

type Spot = [row: number, column: number];

/** All that there is to draw, as plain data. What its reader cannot know is `null`. */
export interface Scene {
  rules: string;
  /** Whose scene it is: `null` for a spectator. */
  player: Player | null;
  phase: "placing" | "firing" | "over";
  /** Whether each fleet is complete. */
  ready: Record<Player, boolean | null>;
  turn: Player;
  shots_left: number;
  winner: Player | null;
  ending: Ending | null;
  last_shot: { player: Player; cell: Spot; result: Result; word: string; ship: Ship | null } | null;
  row_labels: string[];
  column_labels: string[];
  /** Each player's waters, with the other's shots. */
  grids: Record<Player, SceneGrid>;
  /** Only in a peer's scene: true while it has nothing to do until the other side sends something new. */
  is_waiting?: boolean;
  /** Only in a peer's scene: its calls that have no answer yet. */
  calls?: Spot[];
}

/** All that there is to draw of a solo game. */
export interface SoloScene
  extends Pick<
    Scene,
    "rules" | "shots_left" | "ending" | "last_shot" | "row_labels" | "column_labels"
  > {
  phase: "firing" | "over";
  limit: number | null;
  grid: SceneGrid;
}

/** One player's waters. */
export interface SceneGrid {
  cells: { name: string; state: CellState; ship: Ship | null }[][];
  ships: {
    name: string;
    length: number;
    hits: number | null;
    sunk: boolean | null;
    cells: Spot[] | null;
  }[];
  wrecks: Spot[][];
  ships_afloat: number;
  lengths_afloat: number[] | null;
  last_shot: Spot | null;
  legal_shots: Spot[];
}

/** @internal */
export function readReveal(options: unknown): number {
  const { reveal = false } = readOptions(options, ["reveal"]);
  if (typeof reveal !== "boolean") throw wrongType(reveal, "a boolean");
  return Number(reveal);
}
