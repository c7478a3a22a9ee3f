// The start screen: the state of today's challenge, and the list of unfinished games.

import { discard, savedGames } from "../saves/shelf.js";
import { todaysKey } from "../tables/daily.js";
import { formatAgo } from "../words/time.js";
import { ask } from "./dialogs.js";
import { fill, find, make, say } from "./dom.js";
import { words } from "./language.js";
import { titleOfKey } from "./notices.js";

/** @import { Keeper } from "../keeper.js" */
/** @import { Table } from "../tables/table.js" */

/** @param {Table} table */
function stateOf(table) {
  const isTimed = table.playedAt > 0 && table.opponent !== "daily";
  const state = table.outlook?.(words()) ?? table.status(words());
  return state + (isTimed ? ` · ${formatAgo(words(), table.playedAt)}` : "");
}

/** @param {Keeper} keeper */
export function drawStart(keeper) {
  const games = savedGames();
  const todays = games.find(({ key }) => key === todaysKey())?.value;
  say("#todays", todays?.status(words()) ?? words().daily.fresh);

  const rows = games.flatMap(({ key, value, fault }) => {
    if (fault)
      return { key, kind: "broken", title: titleOfKey(key), state: words().notices[fault] };
    // Today's challenge has its own button.
    if (!value?.isUnfinished || value === todays) return [];
    return { key, kind: value.opponent, title: value.title(words()), state: stateOf(value) };
  });
  find("#games").hidden = rows.length === 0;
  fill(find("#games ul"), rows, () => rows.map((row) => drawRow(row, keeper)));
}

/** @param {{ key: string, kind: string, title: string, state: string }} row @param {Keeper} keeper */
function drawRow({ key, kind, title, state }, keeper) {
  const texts = [make("b", {}, title), make("small", {}, state)];
  const resume = make("button", { type: "button", class: kind }, ...texts);
  resume.toggleAttribute("disabled", kind === "broken");
  resume.onclick = () => keeper.go(key);
  const label = words().remove(title);
  const remove = make("button", { type: "button", class: "icon bin-icon", "aria-label": label });
  remove.onclick = () =>
    ask(words().questions[kind === "friend" ? "abandon" : "remove"], () => {
      discard(key);
      keeper.refresh();
    });
  return make("li", {}, resume, remove);
}
