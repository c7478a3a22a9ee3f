// Makes a picture from SVG markup. The markup is built from numbers and constants, never from text that a user gave.

/** @param {number} width @param {number} height @param {string} markup */
export function svg(width, height, markup) {
  const picture = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
  picture.setAttribute("aria-hidden", "true");
  picture.innerHTML = markup;
  return picture;
}

/** @param {number} x @param {number} y @param {number} radius @param {string} fill */
export const disc = (x, y, radius, fill) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
