// Moves what version 0.1 kept in `localStorage` into the store.

import { store } from "./store.js";

const PREFIX = "seabattle ";

/** Version 0.1 kept one game on the device and one daily challenge. @param {string} key @param {string} text */
function newKeyOf(key, text) {
  if (key === "game") return "game 0";
  if (key === "daily") return `daily ${text.match(/\d{4}-\d\d-\d\d/)?.[0] ?? ""}`;
  return key;
}

function oldEntries() {
  try {
    return Object.entries(localStorage).filter(([name]) => name.startsWith(PREFIX));
  } catch {
    return []; // The player has turned storage off.
  }
}

export async function migrate() {
  const entries = oldEntries();
  for (const [name, text] of entries) {
    const key = newKeyOf(name.slice(PREFIX.length), text);
    // The key is taken if an earlier migration was cut short. The store's text is then the newer one.
    if (store.read(key) === null) store.write(key, text);
  }
  await store.idle;
  if (!store.isFailing) for (const [name] of entries) localStorage.removeItem(name);
}
