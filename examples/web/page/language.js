// Which language the page speaks.

import { store } from "../saves/store.js";
import { LANGUAGES } from "../words/index.js";

export function language() {
  const wanted = store.read("language") ?? navigator.language.slice(0, 2);
  return Object.hasOwn(LANGUAGES, wanted) ? wanted : "en";
}

export const words = () => LANGUAGES[language()];

/** Fills in the fixed texts of the page. */
export function translate() {
  document.documentElement.lang = language();
  /** @type {Record<string, string>} */
  const labels = words().labels;
  for (const element of document.querySelectorAll("[data-word]"))
    element.textContent = labels[`${element.getAttribute("data-word")}`];
  for (const element of document.querySelectorAll("[data-label]"))
    element.setAttribute("aria-label", labels[`${element.getAttribute("data-label")}`]);
}
