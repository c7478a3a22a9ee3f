// Opening and closing dialogs, and the two small ones: a question, and the rules in force.

import { describeRules, nameOfRules } from "../words/describe.js";
import { find, make } from "./dom.js";
import { settle } from "./guard.js";
import { words } from "./language.js";

/** @import { Table } from "../tables/table.js" */

/** @param {HTMLDialogElement} dialog */
export function open(dialog) {
  dialog.showModal();
  settle();
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", settle);
  find(".close", dialog).addEventListener("click", () => dialog.close());
  // After Back or Forward, an answer would apply to another game.
  addEventListener("hashchange", () => dialog.close());
}

/** @param {{ text: string, yes: string }} question @param {() => void} onYes */
export function ask({ text, yes }, onYes) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#ask");
  find("#question").textContent = text;
  find("#yes").textContent = yes;
  find("#yes").onclick = () => {
    dialog.close();
    onYes();
  };
  open(dialog);
}

/** @param {Table} table */
export function showRules(table) {
  const lines = describeRules(table.rules, words(), table.opponent === "daily");
  find("#rules-title").textContent = nameOfRules(table, words());
  find("#rules ul").replaceChildren(...lines.map((line) => make("li", {}, line)));
  open(find("#rules"));
}
