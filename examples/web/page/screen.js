// Draws the screen that suits the keeper's table: the start screen, a card, the dock or the battle.

import { ComputerTable } from "../tables/computer.js";
import { explain, notationFor } from "../words/index.js";
import { Battle } from "./battle.js";
import { Board } from "./board.js";
import { Dock } from "./dock.js";
import { find, say } from "./dom.js";
import { settle } from "./guard.js";
import { words } from "./language.js";
import { drawLobby } from "./lobby.js";
import { Moments } from "./moments.js";
import { Notices } from "./notices.js";
import { drawStart } from "./start.js";

/** @import { Keeper } from "../keeper.js" */
/** @import { Table } from "../tables/table.js" */

/** @typedef {{ aside?: string, news?: string, earlier?: string, isError?: boolean }} Talk What to say beside the grids. */

const LOBBY = ["welcome", "inviting", "closed", "covered"];

export class Screen {
  #own = new Board(find("#own"));
  #enemy = new Board(find("#enemy"));
  #moments = new Moments();
  /** Which game, side and stage were drawn last. */
  #place = "";
  #keeper;
  #notices;
  #dock;
  #battle;

  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.#keeper = keeper;
    this.#notices = new Notices(keeper);
    this.#dock = new Dock(this.#own, keeper, () => this.draw());
    this.#battle = new Battle(this.#own, this.#enemy, this.#moments, keeper, () => this.draw());
  }

  draw() {
    const [{ table }, focused] = [this.#keeper, document.activeElement];
    this.#enter(table ? `${table.key} ${table.seat} ${table.stage}` : "start");
    document.body.dataset.stage = table?.stage ?? "start";
    document.body.dataset.opponent = table?.opponent ?? "";
    document.body.classList.toggle("in-lobby", LOBBY.includes(`${table?.stage}`));
    this.#notices.draw();
    if (table) this.#drawTable(table);
    else drawStart(this.#keeper);

    // If the focused element has gone, the focus moves to where a second press does nothing.
    if (focused !== document.body && !focused?.getClientRects().length)
      find(table ? "#status" : "#logo").focus();
  }

  /** Leaves nothing of the last screen in the page, as it may have shown a fleet. @param {string} place */
  #enter(place) {
    if (place === this.#place) return;
    if (this.#place) settle();
    this.#place = place;
    for (const part of [this.#own, this.#enemy, this.#dock, this.#battle, this.#moments])
      part.clear();
    say(".shared", "");
  }

  /** @param {Table} table */
  #drawTable(table) {
    const [{ stage, offers }, { error }] = [table, this.#keeper];
    const names = notationFor(words(), table.rules);
    find("#table").style.setProperty("--total", `${table.rules.fleet.reduce((a, b) => a + b)}`);
    say("#title", table.title(words()));
    say(".status", table.status(words()));
    say(".remark", table.remark(words()));
    for (const button of document.querySelectorAll(".offer"))
      button.toggleAttribute("hidden", !offers.includes(button.id));
    // Not `disabled`, which would take the focus away.
    const canUndo = table instanceof ComputerTable && table.canUndo;
    find("#undo").setAttribute("aria-disabled", `${!canUndo}`);
    this.#moments.noteGuest(table);

    /** @type {Talk} */
    let talk = {};
    if (stage === "placing") talk = this.#dock.draw(table, names);
    else if (stage === "firing" || stage === "over") talk = this.#battle.draw(table, names);
    else drawLobby(table);

    if (error) talk = { ...talk, aside: explain(words(), names, error), isError: true };
    find("#aside").className = talk.isError ? "error" : "";
    for (const id of /** @type {const} */ (["aside", "earlier", "news"]))
      say(`#${id}`, talk[id] ?? "");
  }
}
