// Draws each kind of ship from above, with its bow to the right. A cell is 40 units, and the keel is at y = 0.

import { disc, svg } from "./svg.js";

/** @import { Kind } from "../../words/index.js" */

const [DARK, STEEL, LIGHT, WHITE] = ["#33414f", "#8b9cab", "#c9d5de", "#f6f9fb"];
const [TEAK, RED, GLASS] = ["#d9b77e", "#d6493a", "#2b6f9e"];

/** A rounded box that is centred on (x, y). @param {number} x @param {number} width @param {number} height @param {string} fill */
const box = (x, width, height, fill, y = 0, round = 2) =>
  `<rect x="${x - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" rx="${round}" fill="${fill}" stroke="${DARK}" stroke-width=".7"/>`;

/** A hull and its deck. @param {number} end @param {number} beam Half the width. @param {number} bow The length of the bow. @param {string} side @param {string} deck */
function hull(end, beam, bow, side, deck) {
  const outline = (/** @type {number} */ inset) => {
    const [y, stern, tip] = [beam - inset, 2 + inset, end - 2 - 2.2 * inset];
    return `M${stern + 7} ${-y}H${end - bow}Q${tip - bow / 4} ${-y} ${tip} 0Q${tip - bow / 4} ${y} ${end - bow} ${y}H${stern + 7}Q${stern} ${y - 1} ${stern} 0Q${stern} ${1 - y} ${stern + 7} ${-y}z`;
  };
  return `<path d="${outline(0)}" fill="#06223a55" transform="translate(1 2.5)"/>
    <path d="${outline(0)}" fill="${side}" stroke="${DARK}"/><path d="${outline(2.2)}" fill="${deck}"/>`;
}

/** @param {number} x @param {1 | -1} way @param {number[]} barrels Their offsets from the keel. */
const turret = (x, way, barrels, size = 5.5) =>
  barrels.map((y) => box(x + way * size * 1.7, size * 2, 1.5, DARK, y, 0.7)).join("") +
  box(x, size * 2.1, size * 2, STEEL, 0, size * 0.7) +
  disc(x - way, 0, size / 3, LIGHT);

/** @param {number} x */
const funnel = (x, fill = STEEL) =>
  box(x, 9, 7, fill, 0, 3.5) + box(x, 5.5, 3.5, "#161d24", 0, 1.7);

/** @param {number} x @param {number} width @param {number} height */
const bridge = (x, width, height, fill = LIGHT) =>
  box(x, width, height, fill, 0, 3) + box(x + width / 2 - 3.5, 2.6, height - 4, GLASS, 0, 1);

/** @param {number} x @param {number} y */
const plane = (x, y) =>
  `<path transform="translate(${x} ${y})" d="M8 0 2-1.3-2-6h-2l1 4.8h-2.5L-7-3h-1v6h1l1.5-1.8H-3L-4 6h2l4-4.7z" fill="${WHITE}"/>`;

/** Calls `draw` at even steps from `from` up to `to`. @param {number} from @param {number} to @param {number} step @param {(x: number, index: number) => string} draw */
const repeat = (from, to, step, draw) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) =>
    draw(from + index * step, index),
  ).join("");

/** @param {number} end @param {string} deck */
const tanker = (end, deck) =>
  hull(end, 15, 26, DARK, deck) +
  repeat(52, end - 34, 26, (x) => box(x, 19, 19, LIGHT, 0, 9.5)) +
  box(end / 2 + 6, end - 70, 2.5, WHITE) +
  bridge(26, 15, 23, WHITE) +
  funnel(12);

/** @param {number} end */
const battleship = (end) =>
  hull(end, 15, 46, STEEL, TEAK) +
  repeat(26, end / 2 - 40, 30, (x) => turret(x, -1, [-3, 0, 3], 6.5)) +
  box(end / 2 - 12, 54, 17, STEEL, 0, 5) +
  funnel(end / 2 - 28) +
  funnel(end / 2 - 16) +
  bridge(end / 2 + 3, 18, 13) +
  repeat(end / 2 + 26, end - 26, 25, (x) => turret(x, 1, [-3, 0, 3], 6.5));

/** Each takes the ship's length in units. @type {Record<Kind, (end: number) => string>} */
const SHIPS = {
  launch: (end) =>
    hull(end, 10, 17, WHITE, "#b9793f") + box(13, 3.5, 15, TEAK) + box(23, 3.5, 14, TEAK),
  patrolBoat: (end) =>
    hull(end, 12, 32, RED, WHITE) +
    box(13, 9, 13, "#ff9a3c", 0, 4) +
    bridge(35, 24, 14) +
    disc(31, 0, 3, WHITE) +
    turret(56, 1, [0], 3.6),
  submarine: (end) =>
    `<path d="M3-10h6l9 10-9 10H3z" fill="#c99a1e" stroke="${DARK}"/>` +
    box(end - 36, 7, 29, "#c99a1e", 0, 3) +
    `<path d="M6 0Q26-11 52-11H${end - 18}a15 11 0 0 1 0 22H52Q26 11 6 0z" fill="#f2c238" stroke="${DARK}"/>` +
    `<path d="M24-2Q38-7 54-7H${end - 18}" fill="none" stroke="#ffe793" stroke-width="2.5" stroke-linecap="round"/>` +
    box(end / 2 + 8, 26, 10, DARK, 0, 5) +
    disc(end / 2 + 13, 0, 2, LIGHT) +
    [40, end - 22].map((x) => disc(x, 0, 3, "#a87d14")).join(""),
  destroyer: (end) =>
    hull(end, 11, 48, LIGHT, "#6f8496") +
    `<circle cx="16" r="6" fill="none" stroke="${WHITE}"/><path d="M13.5-3v6m5-6v6m0-3h-5" stroke="${WHITE}"/>` +
    box(48, 42, 12, LIGHT) +
    funnel(37) +
    funnel(51) +
    bridge(68, 15, 14, WHITE) +
    turret(87, 1, [0], 4.6),
  cruiser: (end) =>
    hull(end, 13, 40, STEEL, "#a9bcae") +
    turret(24, -1, [-2, 2]) +
    box(55, 40, 14, STEEL, 0, 4) +
    funnel(45) +
    bridge(65, 18, 12) +
    turret(87, 1, [-2, 2]),
  battleship,
  carrier: (end) =>
    hull(end, 13, 40, STEEL, STEEL) +
    `<path d="M4-13h36l8-4h84l14 5H${end - 12}l5 5V7l-5 5H150l-10 5H34l-8-4H4z" fill="#46525f" stroke="${LIGHT}" stroke-width="1.2"/>` +
    `<path d="M10-2H${end - 14}" stroke="${WHITE}" stroke-width="1.4" stroke-dasharray="8 6"/>` +
    `<path d="M10-9.5H${end - 16}" stroke="#f2c238" stroke-width=".9"/>` +
    repeat(44, 84, 19, (x) => plane(x, 9)) +
    plane(end - 40, -2) +
    box(116, 32, 9, LIGHT, 11) +
    disc(110, 11, 2.6, DARK) +
    box(126, 3, 6, GLASS, 11),
  tanker: (end) => tanker(end, "#b4503c"),
  supertanker: (end) => tanker(end, "#4e8a62"),
  liner: (end) =>
    hull(end, 15, 52, WHITE, TEAK) +
    bridge(end / 2 - 12, end - 84, 21, WHITE) +
    box(52, 22, 11, "#55c6ee", 0, 4) +
    repeat(92, end - 90, 40, (x) => funnel(x, RED)) +
    repeat(80, end - 80, 20, (x) => [-11, 11].map((y) => box(x, 11, 4, "#ff9a3c", y)).join("")),
  freighter: (end) =>
    hull(end, 15, 30, DARK, STEEL) +
    bridge(20, 15, 24, WHITE) +
    repeat(46, end - 38, 24, (x, column) =>
      repeat(-8, 8, 8, (y, row) =>
        box(x, 22, 7, [RED, GLASS, "#f2c238", "#4e8a62"][(3 * column + row * row) % 4], y, 0.5),
      ),
    ),
  leviathan: battleship,
};

/** @param {Kind} kind @param {number} length In cells. */
export function drawShip(kind, length) {
  const picture = svg(
    40 * length,
    40,
    `<g transform="translate(0 20)">${SHIPS[kind](40 * length)}</g>`,
  );
  picture.classList.add("ship-art");
  picture.style.setProperty("--length", `${length}`);
  return picture;
}
