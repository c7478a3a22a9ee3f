// The slider and the step buttons that go through a finished game.

import { find } from "./dom.js";

/** @type {HTMLInputElement} */
const slider = find("#replay input");

export class Replay {
  /** How many shots are shown, or none for all. @type {number | null} */
  shots = null;

  /** @param {() => void} onChange */
  constructor(onChange) {
    /** @param {number} step */
    const move = (step) => () => {
      slider.valueAsNumber += step;
      this.shots = slider.value === slider.max ? null : slider.valueAsNumber;
      onChange();
    };
    slider.addEventListener("input", move(0));
    find("#step-back").addEventListener("click", move(-1));
    find("#step-on").addEventListener("click", move(1));
  }

  /** @param {number} total */
  draw(total) {
    slider.max = `${total}`;
    slider.value = `${this.shots ?? total}`;
    // Not `disabled`, which would take the focus away.
    find("#step-back").setAttribute("aria-disabled", `${slider.value === "0"}`);
    find("#step-on").setAttribute("aria-disabled", `${this.shots === null}`);
  }
}
