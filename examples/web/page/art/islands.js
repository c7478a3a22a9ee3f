// Draws land. Each layer is made of overlapping discs, so that neighbouring cells join into one island.

import { disc, svg } from "./svg.js";

/** From the bottom: shallows, surf, beach and grass, each with its radius. A cell is 40 units. */
const LAYERS = /** @type {const} */ ([
  ["#4fd0d8", 17],
  ["#d9f8f2", 13.5],
  ["#f2dc9b", 12],
  ["#6fbf5a", 8],
]);

/** A number from 0 to 1 that looks random, but is always the same for one point. @param {number} x @param {number} y */
const noise = (x, y) => Math.abs((Math.sin(12.9 * x + 78.2 * y) * 43758) % 1);

/** @param {number} x @param {number} y */
function tree(x, y) {
  const size = 3.4 + 2 * noise(y, x);
  return (
    disc(x + 1, y + 1.5, size, "#2c6b3866") +
    disc(x, y, size, "#2f8a45") +
    disc(x - 1, y - 1, size * 0.55, "#4fae58")
  );
}

/** @param {boolean[][]} land By row and column. */
export function drawIslands(land) {
  /** @type {[number, number][]} */
  const points = [];
  for (const [row, cells] of land.entries()) {
    for (const [column, isLand] of cells.entries()) {
      if (!isLand) continue;
      const [right, below] = [cells[column + 1], land[row + 1]?.[column]];
      // Points in the cell, and on the way to its neighbours.
      const [xs, ys] = [right, below].map((hasNext) =>
        hasNext ? [13, 20, 27, 36, 44] : [13, 20, 27],
      );
      const isInland = right && below && land[row + 1][column + 1];
      for (const [left, top] of xs.flatMap((left) => ys.map((top) => [left, top]))) {
        if (left > 30 && top > 30 && !isInland) continue;
        const [x, y] = [40 * column + left, 40 * row + top];
        points.push([x + 7 * noise(x, y) - 3.5, y + 7 * noise(y, x) - 3.5]);
      }
    }
  }
  const layers = LAYERS.map(([fill, radius], index) => {
    const discs = points.map(([x, y]) => disc(x, y, radius - 2 * noise(x, y), fill));
    return `<g opacity="${index < 2 ? 0.55 : 1}">${discs.join("")}</g>`;
  });
  const trees = points.filter(([x, y]) => noise(x + 1, y) > 0.78).map(([x, y]) => tree(x, y));
  return svg(40 * land[0].length, 40 * land.length, [...layers, ...trees].join(""));
}
