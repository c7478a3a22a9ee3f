// The buttons below the grid while ships are placed: one for each ship, Turn and Ready.

import { kindsOf } from "../words/index.js";
import { drawShip } from "./art/ships.js";
import { fill, find, make, say } from "./dom.js";
import { words } from "./language.js";

/** @import { Fleet, Notation } from "../seabattle/index.js" */
/** @import { Hand } from "./hand.js" */

/** The ship whose button `target` is, if it is one. @param {EventTarget | null} target */
export function berthOf(target) {
  const ship = target instanceof HTMLElement ? target.dataset.ship : undefined;
  return ship === undefined ? null : Number(ship);
}

/** @param {Fleet} fleet @param {Hand} hand @param {Notation} names */
export function drawBerths(fleet, hand, names) {
  const [{ ships, fleet: lengths }, kinds] = [fleet.rules, kindsOf(fleet.rules)];
  const [{ labels, placed, directions }, inHand] = [words(), hand.shipOf(fleet)];
  const berthFor = (/** @type {number} */ ship) =>
    make(
      "button",
      { type: "button", "data-ship": ship, "--length": lengths[ship] },
      drawShip(kinds[ship], lengths[ship]),
      make("span", { class: "name" }, names.format(ship)),
    );
  fill(find("#berths"), names.ships, () => ships.map(berthFor));
  find("#berths").toggleAttribute("data-many", ships.length > 5);
  for (const ship of ships) {
    const [berth, placement] = [find(`[data-ship="${ship}"]`), fleet.placement(ship)];
    const where = placement ? `${placed} ${names.format(placement)}` : directions[hand.direction];
    berth.className = placement ? "berth placed" : "berth";
    berth.setAttribute("aria-label", `${names.format(ship)}, ${lengths[ship]}, ${where}`);
    berth.setAttribute("aria-pressed", `${ship === inHand}`);
  }
  say("#turn", labels.turn);
  find("#turn").dataset.direction = hand.direction;
  find("#turn").setAttribute("aria-label", `${labels.turn}: ${directions[hand.direction]}`);
  find("#turn").setAttribute("aria-disabled", `${inHand === null}`);
  find("#ready").toggleAttribute("disabled", !fleet.isComplete);
}
