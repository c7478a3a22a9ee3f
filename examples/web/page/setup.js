// The form that starts a game.

import { bookRoom } from "../link/wire.js";
import { store } from "../saves/store.js";
import { Rules, SeabattleError } from "../seabattle/index.js";
import { newInvitation, newLocal } from "../tables/open.js";
import { describeRules } from "../words/describe.js";
import { open } from "./dialogs.js";
import { find, make, say } from "./dom.js";
import { words } from "./language.js";

/** @import { Keeper } from "../keeper.js" */
/** @import { LEVELS } from "../tables/computer.js" */
/** @import { Table } from "../tables/table.js" */

/** @typedef {"computer" | "friend" | "person"} Opponent */

/** An object would list the numbers before the words. */
const SHOTS = ["one", "2", "3", "4", "5", "salvo", "until-miss"];
const CUSTOM = ["shots", "turns", "reveal", "touching", "rows", "columns", "fleet", "land"];

/** @type {HTMLDialogElement} */
const dialog = find("#setup");

/** @param {string} name @returns {HTMLInputElement} */
const field = (name) => find(`[name="${name}"]:is(:checked, :not([type="radio"]))`, dialog);

/** The words typed in a field. In a template string they appear joined by commas. @param {string} name */
const wordsIn = (name) => field(name).value.match(/[^\s,;]+/g) ?? [];

const level = () => /** @type {keyof typeof LEVELS} */ (field("level").value);

/** The chosen rules. If they are not valid, the form says why. */
function chosenRules() {
  const [shots, turns, reveal, touching, rows, columns, fleet, land] = CUSTOM.map(wordsIn);
  const custom = `shots=${shots} turns=${turns} reveal=${reveal} touching=${touching} grid=${rows}x${columns} fleet=${fleet} ${land.length > 0 ? `land=${land}` : ""}`;
  try {
    say("#problem", "");
    return Rules.parse(field("preset").value === "custom" ? custom : field("preset").value);
  } catch (error) {
    if (!(error instanceof SeabattleError)) throw error;
    say("#problem", words().badRules[`${error.reason}`] ?? words().badRules.other);
    return null;
  }
}

/** Lists the choices in the current language, and keeps those that were made. */
function fillChoices() {
  const { level, preset, ...lists } = words().choices;
  for (const [name, texts] of Object.entries({ level, preset })) {
    const saved = `${store.read(name)}`;
    const chosen = Object.hasOwn(texts, saved) ? saved : { level: "easy", preset: "classic" }[name];
    const radios = Object.entries(texts).map(([value, text]) => {
      const radio = make("input", { type: "radio", name, value });
      radio.toggleAttribute("checked", value === chosen);
      return make("label", {}, radio, make("span", {}, text));
    });
    find(`#${name} div`).replaceChildren(...radios);
  }
  for (const [name, texts] of Object.entries(lists)) {
    const values = name === "shots" ? SHOTS : Object.keys(texts);
    const chosen = field(name).value || values[0];
    field(name).replaceChildren(
      ...values.map((value) => make("option", { value }, Reflect.get(texts, value) ?? value)),
    );
    field(name).value = chosen;
  }
}

export class Setup {
  /** @type {Opponent} */
  #opponent = "computer";
  /** Counts how often the form has been opened, so that a late answer cannot start a cancelled game. */
  #visit = 0;
  #keeper;

  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.#keeper = keeper;
    // Not on `change`: that comes as Start is pressed, and would move it from under the finger.
    dialog.addEventListener("input", () => this.#explain());
    dialog.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#start();
    });
  }

  /** @param {Opponent} opponent */
  open(opponent) {
    [this.#opponent, this.#visit] = [opponent, this.#visit + 1];
    say("#setup-title", words().labels[opponent]);
    for (const id of ["#level", "#level-is"]) find(id).hidden = opponent !== "computer";
    find("#begin").toggleAttribute("disabled", false);
    fillChoices();
    this.#explain();
    open(dialog);
  }

  #explain() {
    find("#custom").hidden = field("preset").value !== "custom";
    const rules = chosenRules();
    say("#level-is", words().levels[level()]);
    say("#meaning", rules ? describeRules(rules, words()).join(" ") : "");
  }

  async #start() {
    const [rules, visit] = [chosenRules(), this.#visit];
    if (!rules) return;
    if (this.#opponent !== "friend")
      return this.#play(newLocal(rules, this.#opponent === "computer" ? level() : null));
    find("#begin").toggleAttribute("disabled", true);
    const ticket = await bookRoom();
    if (!dialog.open || visit !== this.#visit) return;
    find("#begin").toggleAttribute("disabled", false);
    if (typeof ticket === "string") say("#problem", words().link.failures[ticket]);
    else this.#play(newInvitation(rules, ticket));
  }

  /** @param {Table} table */
  #play(table) {
    for (const name of ["level", "preset"]) store.write(name, field(name).value);
    store.write(table.key, table.toSave());
    dialog.close();
    this.#keeper.go(table.key);
  }
}
