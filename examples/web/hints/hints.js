// Asks a worker for hints, as a count of many ships takes long enough to freeze a page.

/** @import { TargetGrid } from "../seabattle/index.js" */
/** @typedef {{ values: number[][], isExact: boolean }} Hint */

const RETRY_MS = 2000;

export class Hints {
  /** Whether the latest try came to nothing. */
  hasFailed = false;
  /** @type {Worker | null} */
  #worker = null;
  /** The position that the worker has, or had last. */
  #asked = "";
  #isBusy = false;
  /** @type {Hint | null} */
  #hint = null;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** The hint for `target` if it is at hand. If not, `onChange` tells when to ask again. @param {TargetGrid} target */
  for(target) {
    const position = target.toJson();
    if (position !== this.#asked && !this.#isBusy) {
      [this.#asked, this.#isBusy, this.#hint] = [position, true, null];
      this.#worker ??= this.#hire();
      this.#worker.postMessage(position);
    }
    return position === this.#asked ? this.#hint : null;
  }

  #hire() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => {
      [this.#hint, this.#isBusy, this.hasFailed] = [data, false, false];
      this.onChange();
    };
    worker.onerror = () => {
      worker.terminate();
      [this.#worker, this.hasFailed] = [null, true];
      this.onChange();
      setTimeout(() => {
        [this.#asked, this.#isBusy] = ["", false];
        this.onChange();
      }, RETRY_MS);
    };
    return worker;
  }
}
