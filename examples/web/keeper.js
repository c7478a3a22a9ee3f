// Owns the open game. Every move goes through here, so that it is stored, and only then sent.

import { Wire } from "./link/wire.js";
import { store } from "./saves/store.js";
import { SeabattleError } from "./seabattle/index.js";
import { ComputerTable } from "./tables/computer.js";
import { FriendTable } from "./tables/friend.js";
import { addressOf, openTable } from "./tables/open.js";

/** @import { Miss } from "./tables/open.js" */
/** @import { Table } from "./tables/table.js" */

const COMPUTER_DELAY_MS = 900;

export class Keeper {
  /** `null` on the start screen. @type {Table | null} */
  table = null;
  /** Why the address opened no game. @type {Miss | null} */
  miss = null;
  /** Why the latest move failed. @type {SeabattleError | null} */
  error = null;
  /** The save that `table` was loaded from, or last written to. @type {string | null} */
  #saved = null;
  /** @type {Wire | null} */
  #wire = null;
  #computersMove = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** Makes a move in the open game. @param {(table: Table) => unknown} move */
  act(move) {
    this.error = null;
    try {
      if (this.table) move(this.table);
    } catch (error) {
      if (!(error instanceof SeabattleError)) throw error;
      this.error = error;
    }
    this.#commit();
  }

  /** Opens the game with this key, or the start screen. @param {string | null} key */
  go(key) {
    history.pushState(null, "", key ? addressOf(key) : location.pathname);
    this.open();
  }

  /** Opens the game that the page's address names. */
  open() {
    const found = openTable(location.hash);
    [this.table, this.miss] = typeof found === "string" ? [null, found] : [found, null];
    [this.#saved, this.error] = [this.table && store.read(this.table.key), null];
    // With the date in the address, a reload after midnight returns to the same challenge.
    if (this.table?.opponent === "daily") history.replaceState(null, "", addressOf(this.table.key));
    this.#commit();
  }

  /** Takes in what another tab has stored. */
  refresh() {
    if (this.table && store.read(this.table.key) !== this.#saved) this.open();
    else this.#commit();
  }

  /** Call this when the page is hidden or shown. A hidden tab may have slept through a change. */
  noteVisibility() {
    this.#wire?.check();
    if (!document.hidden) store.sync();
  }

  #commit() {
    const { table } = this;
    const wire = this.#connect();
    if (table instanceof FriendTable && wire) table.hear(wire.news);
    const save = table?.toSave() ?? null;
    if (table && save !== this.#saved) store.write(table.key, save);
    this.#saved = save;
    if (table instanceof FriendTable && !table.series.notes.isTaken) {
      // A peer that forgot a message after sending it could not go on with the game.
      const { message } = table.series;
      store.idle.then(() => store.isStored(table.key, save) && wire?.send(message));
    }
    this.#promptComputer();
    this.onChange();
  }

  #connect() {
    const series = this.table instanceof FriendTable ? this.table.series : null;
    const ticket = series && !series.notes.isTaken ? series.ticket : null;
    if (ticket?.key !== this.#wire?.key) {
      this.#wire?.close();
      this.#wire = ticket && new Wire(ticket, () => this.act(() => {}));
    }
    return this.#wire;
  }

  /** A timer that is running is left to run, whatever the player presses. */
  #promptComputer() {
    if (this.table instanceof ComputerTable && this.table.isWaiting) {
      this.#computersMove ||= window.setTimeout(() => {
        this.#computersMove = 0;
        this.act((table) => table instanceof ComputerTable && table.letComputerFire());
      }, COMPUTER_DELAY_MS);
    } else {
      clearTimeout(this.#computersMove);
      this.#computersMove = 0;
    }
  }
}
