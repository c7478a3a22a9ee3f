// All the games that this browser has saved. The first word of a key says what kind of game it is.

import { ComputerTable } from "../tables/computer.js";
import { DailyTable } from "../tables/daily.js";
import { FriendTable } from "../tables/friend.js";
import { TwoPeopleTable } from "../tables/two-people.js";
import { readerOf } from "./reader.js";
import { store } from "./store.js";

/** @import { Table } from "../tables/table.js" */

const MOST_FINISHED = 20;

/** @param {string} key @param {string} text @returns {Table} */
function parse(key, text) {
  const save = JSON.parse(text);
  if (key.startsWith("daily ")) return DailyTable.fromSave(key, save);
  if (key.startsWith("link ")) return FriendTable.fromSave(key, save);
  return (save.level === null ? TwoPeopleTable : ComputerTable).fromSave(key, save);
}

const read = readerOf(parse);

/** The saved games, with the latest first. They are only for display; use `take` to play one. */
export function savedGames() {
  return ["game ", "link ", "daily "]
    .flatMap((start) => store.keysFrom(start))
    .map(read)
    .sort((a, b) => (b.value?.playedAt ?? 0) - (a.value?.playedAt ?? 0));
}

/** A game to play on, or `null` if it is missing or fails to load. @param {string} key */
export function take(key) {
  const { text, value } = read(key);
  return text && value ? parse(key, text) : null;
}

/** Deletes a game. A daily challenge is given up instead, so that it cannot be played twice. @param {string} key */
export function discard(key) {
  const table = take(key);
  if (table?.opponent !== "daily") return store.write(key, null);
  if (table.isUnfinished) table.resign();
  store.write(key, table.toSave());
}

/** Drops the oldest finished games. Daily challenges all stay, so that none can be played twice. */
export function tidy() {
  const finished = savedGames().filter(
    ({ value }) => value && !value.isUnfinished && value.opponent !== "daily",
  );
  for (const { key } of finished.slice(MOST_FINISHED)) store.write(key, null);
}
