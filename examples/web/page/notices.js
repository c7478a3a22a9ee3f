// The strip at the top of the page, which reports trouble with saves and links.

import { isMemoryUnreadable } from "../saves/memory.js";
import { savedGames } from "../saves/shelf.js";
import { store } from "../saves/store.js";
import { codeOf } from "../tables/friend.js";
import { formatDay, formatMoment, midnightOf } from "../words/time.js";
import { find, onClicks, say } from "./dom.js";
import { words } from "./language.js";

/** @import { Keeper } from "../keeper.js" */

/** Names a game whose save cannot be read. @param {string} key */
export function titleOfKey(key) {
  const [[kind, detail], { titles }] = [key.split(" "), words()];
  if (kind === "link") return titles.friend(codeOf(key));
  const time = kind === "daily" ? midnightOf(detail) : Number(detail);
  if (!time) return titles.earlier;
  if (kind === "daily") return titles.daily(formatDay(words(), time));
  return titles.local(formatMoment(words(), time));
}

export class Notices {
  /** @type {Set<string>} */
  #dismissed = new Set();
  #keeper;

  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.#keeper = keeper;
    onClicks({
      dismiss: () => {
        for (const notice of this.#ofSaves()) this.#dismissed.add(notice);
        keeper.miss = null;
        keeper.refresh();
      },
    });
  }

  draw() {
    const [{ miss }, { notices }] = [this.#keeper, words()];
    const unseen = this.#ofSaves().filter((notice) => !this.#dismissed.has(notice));
    // The start screen lists every save that cannot be read, so a few are enough here.
    const shown = [...(miss ? [notices[miss]] : []), ...unseen.slice(0, 3)];
    say("#notice", [...(store.isFailing ? [notices.unsaved] : []), ...shown].join(" "));
    find("#dismiss").hidden = shown.length === 0;
  }

  #ofSaves() {
    const { notices } = words();
    const games = savedGames().flatMap(({ key, fault }) =>
      fault ? notices.unreadable(titleOfKey(key), notices[fault]) : [],
    );
    return isMemoryUnreadable() ? [...games, notices.memory] : games;
  }
}
