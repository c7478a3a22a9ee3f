// The cards before a game by link: the host's invitation, and the guest's welcome.

import { encode } from "../vendor/uqr/index.js";
import { describeRules } from "../words/describe.js";
import { svg } from "./art/svg.js";
import { fill, find, make, say } from "./dom.js";
import { words } from "./language.js";
import { site } from "./share.js";

/** @import { Table } from "../tables/table.js" */

/** Addresses that mean "this computer" on every device. */
const OWN_ADDRESS = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @param {string} text */
function drawCode(text) {
  const { size, data } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const paper = `<rect width="${size}" height="${size}" rx="2" fill="#fff"/>`;
  return svg(size, size, `${paper}<path d="${squares.join("")}" shape-rendering="crispEdges"/>`);
}

/** @param {Table} table */
export function drawLobby(table) {
  const link = table.stage === "inviting" ? `${table.share?.(words(), site())}` : "";
  say("#link", link);
  say("#stuck", link && OWN_ADDRESS.test(location.hostname) ? words().link.onlyHere : "");
  fill(find("#code"), link, () => (link ? [drawCode(link)] : []));
  const terms = table.stage === "welcome" ? describeRules(table.rules, words()) : [];
  fill(find("#terms"), terms, () => terms.map((term) => make("li", {}, term)));
}
