// Banners for a guest's arrival and for a sinking, and confetti for a win. The page says the same in
// text, so these are only for the eye.

import { FriendTable } from "../tables/friend.js";
import { capitalized, kindsOf } from "../words/index.js";
import { drawShip } from "./art/ships.js";
import { find, make } from "./dom.js";
import { words } from "./language.js";

/** @import { Notation } from "../seabattle/index.js" */
/** @import { Fired, Table } from "../tables/table.js" */

const CONFETTI = 40;

export class Moments {
  /** What was last seen, so that a reload or a change of game shows no old moment. */
  #seen = { key: "", count: 0, isOver: false };
  /** The key of the open game while its host waits for a guest. */
  #alone = "";

  clear() {
    find("#moment").replaceChildren();
  }

  /** @param {Table} table */
  noteGuest(table) {
    const isAlone = table instanceof FriendTable && table.series.isInviting;
    if (!isAlone && this.#alone === table.key) show("news", make("b", {}, words().link.joined));
    this.#alone = isAlone ? table.key : "";
  }

  /** @param {Table} table @param {Fired[]} shots @param {Notation} names */
  noteShots(table, shots, names) {
    const [{ key, count, isOver: wasOver }, isOver] = [this.#seen, table.stage === "over"];
    this.#seen = { key: table.key, count: shots.length, isOver };
    if (key !== table.key) return;
    const sinking = shots.slice(count).findLast((shot) => shot.outcome.sunk);
    if (isOver && !wasOver && table.isWon) show("win", ...confetti());
    else if (shots.length < count) this.clear();
    else if (sinking && !isOver) showSinking(table, sinking, names);
  }
}

/** @param {"news" | "win" | "gain" | "loss"} kind @param {Node[]} parts */
function show(kind, ...parts) {
  find("#moment").className = kind;
  find("#moment").replaceChildren(...parts);
}

/** @param {Table} table @param {Fired} shot @param {Notation} names */
function showSinking({ rules, seat }, { player, outcome: { ship } }, names) {
  const name = ship === null ? "" : names.format(ship);
  const picture = ship === null ? [] : [drawShip(kindsOf(rules)[ship], rules.fleet[ship])];
  const text = player === seat ? capitalized(words().sank(name)) : words().lost(name);
  show(player === seat ? "gain" : "loss", make("b", {}, ...picture, text));
}

const confetti = () =>
  Array.from({ length: CONFETTI }, () =>
    make("i", { "--x": Math.random(), "--delay": Math.random(), "--hue": 360 * Math.random() }),
  );
