// Texts by key, kept in IndexedDB and shared by all tabs. A tab reads from its own copy, so that a
// move shows at once. A write fails if another tab has changed the same key first, and this tab
// then takes the other's text.

import { openDB } from "../vendor/idb/index.js";

/** @import { IDBPDatabase, IDBPObjectStore } from "../vendor/idb/index.js" */
/** @typedef {Map<string, string | null>} Texts `null` means that the key has no text. */

const NAME = "seabattle";
const TABLE = "saves";
const RETRY_MS = 2000;

class Store {
  /** True while the database is full or cannot be opened. Changes then wait in memory. */
  isFailing = false;
  /** Resolves when every write so far is on the disk or has failed. */
  idle = Promise.resolve();
  /** Called when another tab has changed a text, and when `isFailing` changes. */
  onChange = () => {};
  /** What the database held when it was last read or written. @type {Texts} */
  #stored = new Map();
  /** What has not been written yet. @type {Texts} */
  #changes = new Map();
  /** @type {IDBPDatabase | null} */
  #database = null;
  #tabs = new BroadcastChannel(NAME);
  #retry = 0;

  constructor() {
    this.#tabs.onmessage = ({ data }) => this.sync(data);
  }

  /** @param {string} key */
  read(key) {
    return (this.#changes.has(key) ? this.#changes : this.#stored).get(key) ?? null;
  }

  /** @param {string} start */
  keysFrom(start) {
    const keys = new Set([...this.#stored.keys(), ...this.#changes.keys()]);
    return [...keys].filter((key) => key.startsWith(start) && this.read(key) !== null);
  }

  /** Whether `text` would survive a crash. @param {string} key @param {string | null} text */
  isStored(key, text) {
    return text !== null && this.#stored.get(key) === text;
  }

  /** @param {string} key @param {string | null} text `null` removes the key. */
  write(key, text) {
    this.#changes.set(key, text);
    this.sync([]);
  }

  /** Writes this tab's changes, and reads these keys again, or all keys. @param {string[]} [keys] */
  sync(keys) {
    this.idle = this.idle.then(async () => {
      const wasFailing = this.isFailing;
      let hasNews = false;
      try {
        hasNews = await this.#exchange(wasFailing ? undefined : keys);
        this.isFailing = false;
      } catch {
        this.#fail();
      }
      if (hasNews || this.isFailing !== wasFailing) queueMicrotask(() => this.onChange());
    });
    return this.idle;
  }

  #fail() {
    this.#database?.close();
    [this.#database, this.isFailing] = [null, true];
    clearTimeout(this.#retry);
    this.#retry = window.setTimeout(() => this.sync(), RETRY_MS);
  }

  /** Returns whether another tab had changed anything. @param {string[]} [keys] */
  async #exchange(keys) {
    if (keys?.length === 0 && this.#changes.size === 0) return false;
    this.#database ??= await openDB(NAME, undefined, {
      upgrade: (database) => database.createObjectStore(TABLE),
    });
    // Without "strict", a browser reports success before the data is on the disk.
    const transaction = this.#database.transaction(TABLE, "readwrite", { durability: "strict" });
    const [{ written, news }] = await Promise.all([
      this.#compareAndWrite(transaction.store, new Map(this.#changes), keys),
      transaction.done,
    ]);
    for (const [key, text] of [...written, ...news]) {
      this.#stored.set(key, text);
      if (news.has(key) || this.#changes.get(key) === text) this.#changes.delete(key);
    }
    if (written.size > 0) this.#tabs.postMessage([...written.keys()]);
    return news.size > 0;
  }

  /**
   * @param {IDBPObjectStore<unknown, [typeof TABLE], typeof TABLE, "readwrite">} table
   * @param {Texts} changes
   * @param {string[]} [keys]
   */
  async #compareAndWrite(table, changes, keys) {
    keys ??= [...this.#stored.keys(), ...(await table.getAllKeys()).map(String)];
    const [written, news] = /** @type {Texts[]} */ ([new Map(), new Map()]);
    for (const key of new Set([...changes.keys(), ...keys])) {
      const [found, text] = [(await table.get(key))?.toString() ?? null, changes.get(key)];
      if (found !== (this.#stored.get(key) ?? null)) news.set(key, found);
      else if (text !== undefined) {
        await (text === null ? table.delete(key) : table.put(text, key));
        written.set(key, text);
      }
    }
    return { written, news };
  }
}

export const store = new Store();
