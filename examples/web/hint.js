// Asks a worker for hints, as a count of many ships takes long enough to freeze a page.

/** @import { TargetGrid } from "./seabattle/index.js" */
/** @typedef {{ values: number[][], isExact: boolean }} Hint */

export class Hints {
  /** @type {Worker | null} */
  #worker = null;
  /** The position that the worker has, or had last. */
  #asked = "";
  #isBusy = false;
  /** @type {Hint | null} */
  #hint = null;

  /** @param {() => void} onHint */
  constructor(onHint) {
    this.onHint = onHint;
  }

  /** The hint for `target` if it is at hand. If not, `onHint` tells when to ask again. @param {TargetGrid} target */
  for(target) {
    const position = target.toJson();
    if (position !== this.#asked && !this.#isBusy) {
      [this.#asked, this.#isBusy, this.#hint] = [position, true, null];
      this.#worker ??= new Worker(new URL("hint-worker.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => {
        [this.#hint, this.#isBusy] = [data, false];
        this.onHint();
      };
      this.#worker.postMessage(position);
    }
    return position === this.#asked ? this.#hint : null;
  }
}
