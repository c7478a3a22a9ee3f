// What the page needs of a game, whoever the opponent is. A table knows nothing of the page.

import { Player } from "../seabattle/index.js";

/** @import { CellLike, Coord, Fleet, Game, Notation, Outcome, Rules, Scene, SceneGrid, TargetGrid } from "../seabattle/index.js" */
/** @import { Words } from "../words/index.js" */

/** @typedef {{ player: Player, cell: Coord, outcome: Outcome }} Fired */
/** @typedef {Record<Player, number>} Score */
/** @typedef {Pick<Scene, "row_labels" | "column_labels">} Labels */
/** @typedef {"welcome" | "inviting" | "closed" | "covered" | "placing" | "firing" | "over"} Stage */

/**
 * @typedef {object} Picture All that the seated player may see.
 * @property {Labels} labels
 * @property {SceneGrid | null} own
 * @property {SceneGrid} enemy
 * @property {SceneGrid["ships"]} enemyShips With their cells once the game is over.
 * @property {Fired[][]} turns
 */

/**
 * @typedef {object} Table
 * @property {string} key Where it is stored.
 * @property {() => string | null} toSave `null` until there is something to keep.
 * @property {number} playedAt The time of the latest move.
 * @property {boolean} isUnfinished True if the start screen lists it. Such a game is never dropped.
 * @property {"computer" | "friend" | "person" | "daily"} opponent
 * @property {Rules} rules
 * @property {Player} seat Whose side the screen shows.
 * @property {Stage} stage
 * @property {string[]} offers The IDs of the buttons that apply now.
 * @property {(names: Notation, shots: number | null) => Picture} picture After so many shots, or all.
 * @property {(cell: CellLike) => void} fire
 * @property {() => void} resign
 * @property {boolean} isWon Whether somebody at this screen has won.
 * @property {(words: Words) => string} title
 * @property {(words: Words) => string} status
 * @property {(words: Words) => string} remark What else the player should know.
 * @property {(words: Words, player: Player) => string} nameOf
 * @property {(words: Words) => string} [outlook] Replaces the status in the list of games.
 * @property {Score} [score] Including this game, once it is over.
 * @property {Fleet} [fleet] A copy of the fleet that is being placed.
 * @property {(fleet: Fleet) => void} [arrange]
 * @property {() => void} [ready]
 * @property {() => void} [rematch]
 * @property {TargetGrid | null} [hintTarget] Set while a hint may be shown.
 * @property {(words: Words, site: string) => string} [share] A text to send to somebody.
 * @property {Coord[]} [calls] The shots that are waiting for an answer.
 */

/** @type {Score} */
export const NO_SCORE = { P1: 0, P2: 0 };

/** @param {Score} score @param {Player | null} winner @returns {Score} */
export const withWin = (score, winner) =>
  winner ? { ...score, [winner]: score[winner] + 1 } : score;

/** Checks a stored score. The oldest saves have none. @param {Score} [score] @returns {Score} */
export function readScore({ P1, P2 } = NO_SCORE) {
  if (![P1, P2].every(Number.isSafeInteger)) throw new Error("not a score");
  return { P1, P2 };
}

/** Checks a stored time. It is 0 for saves that have none. */
export function readTime(time = 0) {
  if (!Number.isSafeInteger(time)) throw new Error("not a time");
  return time;
}

/** @param {Scene} scene @param {Player} seat @param {Fired[][]} turns @returns {Picture} */
export function pictureOfScene(scene, seat, turns) {
  const [own, enemy] = [scene.grids[seat], scene.grids[Player.opponent(seat)]];
  return { labels: scene, own, enemy, enemyShips: enemy.ships, turns };
}

/** @param {Game} game @param {Player} seat @param {Notation} names @param {number | null} shots @returns {Picture} */
export function pictureOfGame(game, seat, names, shots) {
  const shown = shots === null ? game : game.after(shots);
  return {
    ...pictureOfScene(shown.scene(seat, names), seat, shown.transcript().shotsByTurn),
    enemyShips: game.scene(seat, names, { reveal: true }).grids[Player.opponent(seat)].ships,
  };
}
