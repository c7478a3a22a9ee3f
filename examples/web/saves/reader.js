// Turns stored texts into values. A text that fails to load stays in the store, and is reported.

import { SeabattleError } from "../seabattle/index.js";
import { store } from "./store.js";

/** @typedef {"damaged" | "newer"} Fault */
/** @template Value @typedef {{ key: string, text: string | null, value?: Value, fault?: Fault }} Entry */

/** The version of the game's own fields in a save. Saves of 0.1 have no number. */
export const VERSION = 4;

/** @param {string} text */
function isNewer(text) {
  return JSON.parse(text).version > VERSION;
}

/**
 * Makes a function that reads a key, and parses each text only once. Do not change the values that it returns.
 * @template Value
 * @param {(key: string, text: string) => Value} parse
 * @returns {(key: string) => Entry<Value>}
 */
export function readerOf(parse) {
  /** @type {Map<string, Entry<Value>>} */
  const cache = new Map();
  /** @param {string} key @param {string | null} text @returns {Entry<Value>} */
  const load = (key, text) => {
    if (text === null) return { key, text };
    try {
      return isNewer(text) ? { key, text, fault: "newer" } : { key, text, value: parse(key, text) };
    } catch (error) {
      const isTooNew = error instanceof SeabattleError && error.code === "unsupported_version";
      return { key, text, fault: isTooNew ? "newer" : "damaged" };
    }
  };
  return (key) => {
    const [known, text] = [cache.get(key), store.read(key)];
    const entry = known?.text === text ? known : load(key, text);
    cache.set(key, entry);
    return entry;
  };
}
