// Joins the page to a table. Every move goes through `act`, and all that is shown comes from `draw`.

import { Board } from "./board.js";
import { Dock } from "./dock.js";
import { find } from "./dom.js";
import { Hints } from "./hint.js";
import { Coord, Player, Rules, SeabattleError } from "./seabattle/index.js";
import { openSetup, wireSetup } from "./setup.js";
import { Storage } from "./storage.js";
import { Table } from "./table.js";
import { news, status } from "./talk.js";
import { explain, LANGUAGES, notationFor } from "./words.js";

/** @import { Game, Level, Notation, Preview, SceneGrid } from "./seabattle/index.js" */
/** @import { Hull } from "./board.js" */

const COMPUTER_DELAY_MS = 650;

const storage = new Storage();
const [own, enemy] = [new Board(find("#own")), new Board(find("#enemy"))];
const dock = new Dock(own, () => table, act);
const hints = new Hints(draw);
/** @type {HTMLSelectElement} */
const language = find("#language");
/** @type {HTMLInputElement} */
const replay = find("#replay input");

let table = Table.resume(storage) ?? Table.start(storage, Rules.CLASSIC, "hard");
/** Why the latest move was refused. @type {SeabattleError | null} */
let refusal = null;
/** How many shots the replay shows, or none for all. @type {number | null} */
let replayed = null;
let wantsHint = false;
let computersMove = 0;

const words = () => LANGUAGES[language.value];
const notation = () => notationFor(words(), table.game.rules);

/** @param {() => void} move */
function act(move) {
  refusal = null;
  try {
    move();
  } catch (error) {
    if (!(error instanceof SeabattleError)) throw error;
    refusal = error;
  }
  table.save();
  clearTimeout(computersMove);
  if (table.bot && table.isWaiting)
    computersMove = window.setTimeout(act, COMPUTER_DELAY_MS, () => table.letComputerFire());
  draw();
}

/** @param {Rules} rules @param {Level | "person"} opponent */
function start(rules, opponent) {
  storage.damaged = null;
  table = Table.start(storage, rules, opponent);
  [replayed, wantsHint] = [null, false];
  dock.reset();
}

/** A screen reader speaks whatever is written, so nothing is written twice. @param {string} selector @param {string} text */
function say(selector, text) {
  if (find(selector).textContent !== text) find(selector).textContent = text;
}

function draw() {
  const { game, isCovered } = table;
  const hadFocus = document.activeElement;
  find("main").className = game.isLocked ? "" : "placing";
  say("#status", status(table, words()));
  say(
    "#notice",
    storage.isFailing ? words().unsaved : storage.damaged ? words().damaged[storage.damaged] : "",
  );
  say("#memory", words().remembers(table.habits.games));
  drawControls();
  if (isCovered) {
    for (const board of [own, enemy]) board.clear();
    find("#berths").replaceChildren();
    say("#news", "");
  } else {
    drawSea(replayed === null ? game : game.after(replayed), notation());
  }
  // The focus goes on from a control that is no longer there.
  if (!(hadFocus instanceof HTMLElement) || hadFocus === document.body) return;
  if (hadFocus.offsetParent && !hadFocus.matches(":disabled")) return;
  if (isCovered) find("#uncover").focus();
  else (game.isLocked ? enemy : own).focus();
}

function drawControls() {
  const { game, isCovered, isWaiting, bot, seat } = table;
  const [isPlacing, isFiring] = [!game.isLocked, game.isLocked && !game.isOver];
  const shown = {
    "#cover": isCovered,
    "#sea": !isCovered,
    "#enemy": !isPlacing,
    "#dock, #turn, #random, #clear, #ready": isPlacing,
    "#hint, #undo, #resign": isFiring,
    "#pass": isWaiting && !bot,
    "#replay, #again": game.isOver,
  };
  for (const [selector, isShown] of Object.entries(shown)) {
    for (const element of document.querySelectorAll(selector))
      element.toggleAttribute("hidden", !isShown);
  }
  find("#ready").toggleAttribute("disabled", !game.isReady(seat));
  find("#undo").toggleAttribute("disabled", !table.canUndo);
  find("#hint").ariaPressed = `${wantsHint}`;
  replay.max = `${game.transcript().shots.length}`;
  replay.value = `${replayed ?? replay.max}`;
}

/** The ships of `fleet` that are known, and over them the wrecks. @param {SceneGrid} fleet @param {SceneGrid} shots @param {number | null} [lifted] @returns {Hull[]} */
function hullsOf(fleet, shots, lifted) {
  const ships = fleet.ships.flatMap(({ cells }, ship) =>
    cells ? [{ cells, kind: ship === lifted ? "lifted" : "" }] : [],
  );
  return [...ships, ...shots.wrecks.map((cells) => ({ cells, kind: "wreck" }))];
}

/** @param {Preview} preview @returns {Hull} */
function ghostOf({ cells, error }) {
  return {
    cells: [...cells].map((cell) => [cell.row, cell.column]),
    kind: error ? "ghost illegal" : "ghost",
  };
}

/** @param {Game} shown The game, or an earlier moment of it. @param {Notation} names */
function drawSea(shown, names) {
  const { game, seat } = table;
  const scene = shown.scene(seat, names);
  const [ours, theirs] = [scene.grids[seat], scene.grids[Player.opponent(seat)]];
  const revealed = game.scene(seat, names, { reveal: true }).grids[Player.opponent(seat)];
  const preview = game.isLocked ? null : dock.preview;
  const isHinting = wantsHint && game.isLocked && !game.isOver && !table.isWaiting;
  const hint = isHinting ? hints.for(game.target(seat)) : null;

  const ownHulls = hullsOf(ours, ours, preview && dock.ship);
  own.draw(scene, ours, words(), { hulls: preview ? [...ownHulls, ghostOf(preview)] : ownHulls });
  enemy.draw(scene, theirs, words(), { hulls: hullsOf(revealed, theirs), heat: hint?.values });
  if (!game.isLocked) dock.draw(names, words());

  const objection = refusal ?? preview?.error;
  let report = news(table, shown, words(), names);
  if (hint) {
    const value = (/** @type {number[]} */ [row, column]) => hint.values[row][column];
    const best = theirs.legal_shots.reduce((best, spot) =>
      value(spot) > value(best) ? spot : best,
    );
    report += ` ${words().bestShot(names.format(new Coord(best)), hint.isExact)}`;
  } else if (isHinting) {
    report += ` ${words().thinking}`;
  }
  find("main").classList.toggle("refused", Boolean(objection));
  say("#news", objection ? explain(words(), names, objection) : report);
}

function translate() {
  document.documentElement.lang = language.value;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = words().labels[`${element.getAttribute("data-word")}`];
  }
}

/** @type {Record<string, () => void>} */
const BUTTONS = {
  "new-game": () => openSetup(table, words()),
  again: () => start(table.game.rules, table.opponent),
  forget: () => table.forget(),
  turn: () => dock.turn(),
  random: () => dock.fill(),
  clear: () => dock.clear(),
  ready: () => {
    dock.reset();
    table.ready();
  },
  hint: () => {
    wantsHint = !wantsHint;
  },
  undo: () => table.undo(),
  resign: () => table.resign(),
  pass: () => {
    wantsHint = false;
    table.pass();
  },
  uncover: () => {
    table.isCovered = false;
  },
};
for (const [id, move] of Object.entries(BUTTONS))
  find(`#${id}`).addEventListener("click", () => act(move));

enemy.element.addEventListener("click", ({ target }) => {
  const spot = enemy.spotOf(target);
  if (spot) act(() => table.fire(spot));
});
replay.addEventListener("input", () => {
  replayed = replay.value === replay.max ? null : replay.valueAsNumber;
  refusal = null;
  draw();
});
language.addEventListener("change", () => {
  storage.write("language", language.value);
  translate();
  draw();
});
wireSetup(
  (rules, opponent) => act(() => start(rules, opponent)),
  (error) => explain(words(), notation(), error),
);

const wanted = storage.read("language") ?? navigator.language.slice(0, 2);
language.value = Object.hasOwn(LANGUAGES, wanted) ? wanted : "en";
translate();
act(() => {});
