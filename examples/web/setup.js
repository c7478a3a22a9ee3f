// The form that starts a game.

import { find, make } from "./dom.js";
import { Rules, SeabattleError } from "./seabattle/index.js";

/** @import { Level } from "./seabattle/index.js" */
/** @import { Table } from "./table.js" */
/** @import { Words } from "./words.js" */

const PRESETS = ["classic", "salvo", "russian"];
const OPTIONS = /** @type {const} */ ([
  "shots",
  "turns",
  "reveal",
  "touching",
  "rows",
  "columns",
  "fleet",
]);

/** @type {HTMLDialogElement} */
const dialog = find("#setup");

/** @param {string} name @returns {HTMLInputElement} */
const field = (name) => find(`[name="${name}"]`, dialog);

/** @param {Rules} rules */
function showRules(rules) {
  for (const name of OPTIONS) field(name).value = `${rules[name]}`;
}

function chosenRules() {
  const [shots, turns, reveal, touching, rows, columns, fleet] = OPTIONS.map(
    (name) => field(name).value,
  );
  const lengths = fleet.split(/[\s,]+/).filter(Boolean);
  return Rules.parse(
    `shots=${shots} turns=${turns} reveal=${reveal} touching=${touching} grid=${rows}x${columns} fleet=${lengths}`,
  );
}

function showPreset() {
  const preset = field("preset").value;
  find("#custom").hidden = preset !== "custom";
  if (preset !== "custom") showRules(Rules.parse(preset));
}

/** @param {(rules: Rules, opponent: Level | "person") => void} start @param {(error: SeabattleError) => string} explain */
export function wireSetup(start, explain) {
  field("preset").addEventListener("change", showPreset);
  find("#cancel").addEventListener("click", () => dialog.close());
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      const rules = chosenRules();
      dialog.close();
      start(rules, /** @type {Level | "person"} */ (field("opponent").value));
    } catch (error) {
      if (!(error instanceof SeabattleError)) throw error;
      find("#bad-rules").textContent = explain(error);
    }
  });
}

/** @param {Table} table @param {Words} words */
export function openSetup({ game: { rules }, opponent }, words) {
  for (const [name, choices] of Object.entries(words.choices)) {
    field(name).replaceChildren(
      ...Object.entries(choices).map(([value, text]) => make("option", { value }, text)),
    );
  }
  field("opponent").value = opponent;
  field("preset").value = PRESETS.find((name) => rules.equals(Rules.parse(name))) ?? "custom";
  find("#bad-rules").textContent = "";
  showRules(rules);
  showPreset();
  dialog.showModal();
}
