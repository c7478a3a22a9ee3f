// Starts games, and finds the game that an address names:
//
//   #game.ID             a game on this device
//   #daily, #daily.DATE  today's challenge, or one that was begun on that date
//   #ROOM.INVITATION     a game by link. A player who has joined needs only the room

import { Series } from "../link/series.js";
import { newKey } from "../link/wire.js";
import { savedGames, take } from "../saves/shelf.js";
import { store } from "../saves/store.js";
import { Game, Peer, SeabattleError } from "../seabattle/index.js";
import { ComputerTable, LEVELS } from "./computer.js";
import { DailyTable, todaysKey } from "./daily.js";
import { FriendTable } from "./friend.js";
import { NO_SCORE } from "./table.js";
import { TwoPeopleTable } from "./two-people.js";

/** @import { Ticket } from "../link/wire.js" */
/** @import { Rules } from "../seabattle/index.js" */
/** @import { Table } from "./table.js" */

/** @typedef {"badLink" | "newerLink" | "missing"} Miss Why an address names no game. */

/** @param {string} key */
export const addressOf = (key) => `#${key.replace(/^link /, "").replace(" ", ".")}`;

/** A game against the computer at that level, or between two people. @param {Rules} rules @param {keyof typeof LEVELS | null} level */
export function newLocal(rules, level) {
  const game = new Game(rules);
  const table = level ? new ComputerTable(game, LEVELS[level]()) : new TwoPeopleTable(game);
  // The score runs on from the last game against the same opponent.
  const last = savedGames().find(({ value }) =>
    level ? value instanceof ComputerTable && value.level === level : value?.opponent === "person",
  );
  table.earlier = last?.value?.score ?? NO_SCORE;
  return table;
}

/** @param {Rules} rules @param {Ticket} ticket */
export const newInvitation = (rules, ticket) =>
  new FriendTable(new Series(ticket, Peer.invite(rules)));

/** Returns `null` for the start screen, which also reports any save that fails to load. @param {string} hash @returns {Table | Miss | null} */
export function openTable(hash) {
  // Mail and chat programs wrap long links, and add the punctuation that follows them.
  const [name, detail = ""] = hash.replace(/%[\da-f]{2}|[^\w.-]/gi, "").split(".");
  if (!name) return null;
  const key = keyOf(name, detail);
  if (store.read(key) !== null) return take(key);
  if (name === "daily") return new DailyTable(key);
  if (name === "game" || (name.length === 22 && !detail)) return "missing";
  return name.length === 22 ? welcome(name, detail) : "badLink";
}

/** @param {string} name @param {string} detail */
function keyOf(name, detail) {
  const key = `${name} ${detail}`;
  if (name === "daily") return detail && store.read(key) !== null ? key : todaysKey();
  return name === "game" ? key : `link ${name}`;
}

/** @param {string} room @param {string} invitation @returns {Table | Miss} */
function welcome(room, invitation) {
  try {
    const table = new FriendTable(new Series({ room, key: newKey() }, Peer.accept(invitation)));
    table.isLooking = true;
    return table;
  } catch (error) {
    if (!(error instanceof SeabattleError)) throw error;
    return error.code === "bad_message" ? "badLink" : "newerLink";
  }
}
