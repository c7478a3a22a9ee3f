// The page's languages. A notation carries the ships' names into the library's own output.

import { Notation } from "../seabattle/index.js";
import { danish } from "./danish.js";
import { english } from "./english.js";

/** @import { Rules, SeabattleError } from "../seabattle/index.js" */

/** @typedef {typeof english} Words */
/** @typedef {keyof Words["ships"]} Kind */
/** @typedef {{ ship: string, other: string, cell: string }} ErrorNames The names that an error refers to. */
/** @typedef {{ result: "miss" | "hit" | "sunk", ship: string, count: number, cell: string }} Deed Shots with one answer. */

/** @type {Record<string, Words>} */
export const LANGUAGES = { en: english, da: danish };

/** @type {Kind[]} */
const STANDARD = ["carrier", "battleship", "destroyer", "submarine", "patrolBoat"];
/** @type {Kind[]} */
const BY_LENGTH = [
  "launch",
  "patrolBoat",
  "cruiser",
  "battleship",
  "carrier",
  "tanker",
  "liner",
  "supertanker",
  "freighter",
  "leviathan",
];

/** The kind of each ship, which decides its name and its picture. @param {Rules} rules */
export const kindsOf = (rules) =>
  rules.shipName(0) === "carrier" ? STANDARD : rules.fleet.map((length) => BY_LENGTH[length - 1]);

/** @param {Words} words @param {Rules} rules */
export const notationFor = (words, rules) =>
  new Notation(rules, { ships: kindsOf(rules).map((kind) => words.ships[kind]) });

/** @param {string} text */
export const capitalized = (text) => text.slice(0, 1).toUpperCase() + text.slice(1);

/** An error as a sentence. @param {Words} words @param {Notation} notation @param {SeabattleError} error */
export function explain(words, notation, error) {
  const [ship, other, cell] = [error.ship, error.otherShip, error.cell].map((it) =>
    it === null ? "" : notation.format(it),
  );
  return `${capitalized(words.errors[error.code]?.({ ship, other, cell }) ?? notation.format(error))}.`;
}
