// What the page tells the player of how the game stands.

/** @import { Game, Notation, Player } from "./seabattle/index.js" */
/** @import { Table } from "./table.js" */
/** @import { Words } from "./words.js" */

/** @param {Table} table @param {Words} words @param {Player} player */
function nameOf(table, words, player) {
  if (!table.bot) return words.players[player];
  return player === table.seat ? words.you : words.computer;
}

/** @param {Table} table @param {Words} words */
export function status(table, words) {
  const { game, bot, seat } = table;
  if (table.isCovered) return words.handOver(words.players[seat]);
  if (game.isOver) {
    if (game.winner === null) return words.draw;
    return bot && game.winner === seat
      ? words.youWin
      : words.wins(nameOf(table, words, game.winner));
  }
  let task = game.isLocked ? words.shoot(game.shotsLeft) : words.place;
  if (table.isWaiting) task = bot ? words.aims : words.turnOver;
  return bot ? task : `${words.players[seat]}: ${task}`;
}

/** The latest turn of each side. @param {Table} table @param {Game} game As far as it is shown. @param {Words} words @param {Notation} notation */
export function news(table, game, words, notation) {
  const turns = game.transcript().shotsByTurn.slice(-2);
  const reports = turns.map((shots) => {
    const list = shots.map(
      ({ cell, outcome }) => `${notation.format(cell)} (${notation.format(outcome)})`,
    );
    return words.fired(nameOf(table, words, shots[0].player), list.join(", "));
  });
  return reports.join(" ");
}
