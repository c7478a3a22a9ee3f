// The settings: the language, and the computer's memory.

import { forget, gamesRemembered } from "../saves/memory.js";
import { store } from "../saves/store.js";
import { ask, open } from "./dialogs.js";
import { find, onClicks, say } from "./dom.js";
import { language, translate, words } from "./language.js";

/** @type {HTMLSelectElement} */
const list = find("#language");

/** @param {() => void} onChange */
export function setUpSettings(onChange) {
  const draw = () => {
    list.value = language();
    translate();
    say("#memory", words().remembers(gamesRemembered()));
    onChange();
  };
  list.addEventListener("change", () => {
    store.write("language", list.value);
    draw();
  });
  onClicks({
    "show-settings": () => {
      draw();
      open(find("#settings"));
    },
    forget: () =>
      ask(words().questions.forget, () => {
        forget();
        draw();
      }),
  });
}
