// Connects the page's controls to the keeper, which makes every move, and to the screen, which draws.

import { Keeper } from "./keeper.js";
import { ask, showRules } from "./page/dialogs.js";
import { find, onClicks } from "./page/dom.js";
import { translate, words } from "./page/language.js";
import { Screen } from "./page/screen.js";
import { setUpSettings } from "./page/settings.js";
import { Setup } from "./page/setup.js";
import { share } from "./page/share.js";
import { migrate } from "./saves/migrate.js";
import { tidy } from "./saves/shelf.js";
import { store } from "./saves/store.js";
import { ComputerTable } from "./tables/computer.js";
import { todaysKey } from "./tables/daily.js";
import { FriendTable } from "./tables/friend.js";
import { TwoPeopleTable } from "./tables/two-people.js";

const CLOCK_MS = 20_000;

await store.sync();
await migrate();
tidy();

/** @type {Keeper} */
const keeper = new Keeper(() => screen.draw());
const screen = new Screen(keeper);
const setup = new Setup(keeper);

/** @param {boolean} isCovered */
const cover = (isCovered) =>
  keeper.act((table) => table instanceof TwoPeopleTable && Object.assign(table, { isCovered }));

/** @param {Partial<FriendTable>} change */
const setOnLink = (change) =>
  keeper.act((table) => table instanceof FriendTable && Object.assign(table, change));

onClicks({
  "play-computer": () => setup.open("computer"),
  "play-friend": () => setup.open("friend"),
  "play-person": () => setup.open("person"),
  "play-daily": () => keeper.go(todaysKey()),
  today: () => keeper.go(todaysKey()),
  home: () => keeper.go(null),
  leave: () => keeper.go(null),
  "show-rules": () => keeper.table && showRules(keeper.table),
  join: () => setOnLink({ isLooking: false }),
  "place-early": () => setOnLink({ isPlacingEarly: true }),
  invite: () => setOnLink({ isPlacingEarly: false }),
  "share-link": () => share(find("#link")),
  "share-result": () => share(find("#card")),
  uncover: () => cover(false),
  ready: () => keeper.act((table) => table.ready?.()),
  undo: () => keeper.act((table) => table instanceof ComputerTable && table.undo()),
  pass: () => keeper.act((table) => table instanceof TwoPeopleTable && table.pass()),
  resign: () => ask(words().questions.resign, () => keeper.act((table) => table.resign())),
  again: () => keeper.act((table) => table.rematch?.()),
});

addEventListener("hashchange", () => keeper.open());
// Whoever comes back to the page may be the other player.
addEventListener("pagehide", () => cover(true));
document.addEventListener("visibilitychange", () => {
  keeper.noteVisibility();
  cover(true);
});
// Some texts depend on the time: the day's challenge, and how long a friend has owed a move.
setInterval(() => screen.draw(), CLOCK_MS);

store.onChange = () => {
  translate();
  keeper.refresh();
};
setUpSettings(() => screen.draw());
translate();
keeper.open();
