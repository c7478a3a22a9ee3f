// The cards before a game by link: the host's invitation, and the guest's welcome.

import { renderSVG } from "../vendor/uqr/index.js";
import { describeRules } from "../words/describe.js";
import { fill, find, make, say } from "./dom.js";
import { words } from "./language.js";
import { site } from "./share.js";

/** @import { Table } from "../tables/table.js" */

/** Addresses that mean "this computer" on every device. */
const OWN_ADDRESS = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @param {string} text */
function drawCode(text) {
  // The markup holds only the code's squares, and none of the text.
  return document.createRange().createContextualFragment(renderSVG(text, { border: 3 }));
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
