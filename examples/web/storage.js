// What outlasts a reload. Each save has a key of its own, so damage to one loses only that one.

const PREFIX = "seabattle ";

/** @typedef {"game" | "habits"} Save */

export class Storage {
  /** The kind of save that did not load, until the player has been told. @type {Save | null} */
  damaged = null;
  /** What could not be written. It stays here until the page closes. @type {Map<string, string>} */
  #unsaved = new Map();

  get isFailing() {
    return this.#unsaved.size > 0;
  }

  /** @param {string} key */
  read(key) {
    try {
      return this.#unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** @template Value @param {Save} kind @param {string} key @param {(text: string) => Value} parse */
  load(kind, key, parse) {
    const text = this.read(key);
    try {
      return text === null ? null : parse(text);
    } catch {
      this.damaged = kind;
      this.forget((other) => other === key);
      return null;
    }
  }

  /** @param {string} key @param {string} text */
  write(key, text) {
    try {
      localStorage.setItem(PREFIX + key, text);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, text);
    }
  }

  /** @param {(key: string) => boolean} isUnwanted */
  forget(isUnwanted) {
    for (const key of [...this.#unsaved.keys()].filter(isUnwanted)) this.#unsaved.delete(key);
    try {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(PREFIX) && isUnwanted(key.slice(PREFIX.length)))
          localStorage.removeItem(key);
      }
    } catch {
      // Storage that is turned off holds nothing to forget.
    }
  }
}
