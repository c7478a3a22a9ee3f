// The list of ships beside a grid, with what is known of each.

import { capitalized } from "../words/index.js";
import { drawShip } from "./art/ships.js";
import { fill, make } from "./dom.js";
import { words } from "./language.js";

/** @import { SceneGrid } from "../seabattle/index.js" */
/** @import { Kind } from "../words/index.js" */

/** The short name that marks a ship's hits, such as "Ca", or "Cr2" for the second cruiser. @param {SceneGrid["ships"]} ships @param {number} ship */
export function tagOf(ships, ship) {
  const { name } = ships[ship];
  const alike = ships.flatMap((it, index) => (it.name === name ? [index] : []));
  return capitalized(name.slice(0, 2)) + (alike.length > 1 ? alike.indexOf(ship) + 1 : "");
}

/** @param {Element} list @param {SceneGrid} grid @param {Kind[]} kinds */
export function drawFleetList(list, grid, kinds) {
  // Where ships are never named, only the lengths afloat are known, and perhaps not even those.
  const lengths = grid.lengths_afloat && [...grid.lengths_afloat];
  const ships = grid.ships.map(({ name, length, sunk, hits }) => {
    const index = sunk ? -1 : (lengths?.indexOf(length) ?? 0);
    if (index >= 0) lengths?.splice(index, 1);
    const state = index < 0 ? words().states.sunk : words().afloat;
    return {
      name,
      length,
      hits: hits ?? 0,
      isSunk: index < 0,
      state: lengths || sunk ? state : "",
    };
  });
  fill(list, [ships, grid.ships_afloat], () => [
    ...ships.map(({ name, length, hits, isSunk, state }, ship) =>
      make(
        "li",
        { class: isSunk ? "down" : hits > 0 ? "damaged" : "" },
        drawShip(kinds[ship], length),
        make("span", { class: "name" }, name),
        make("span", { class: "spoken" }, state),
      ),
    ),
    ...(lengths ? [] : [make("li", {}, `${grid.ships_afloat} ${words().afloat}`)]),
  ]);
  list.toggleAttribute("data-many", ships.length > 5);
}
