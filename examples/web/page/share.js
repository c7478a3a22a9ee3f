// Passes a text on: through the device's share sheet or, where there is none, the clipboard.

import { say } from "./dom.js";
import { words } from "./language.js";

/** @param {HTMLElement} source The element that shows the text. */
export async function share(source) {
  const text = `${source.textContent}`;
  if (navigator.share) {
    // Closing the sheet is also reported as a failure.
    const failure = await navigator.share({ text }).catch((error) => error);
    if (!failure || failure.name === "AbortError") return;
  }
  // A site without HTTPS has no `navigator.clipboard`, but can copy the selection.
  getSelection()?.selectAllChildren(source);
  const isCopied = document.execCommand("copy");
  if (isCopied) getSelection()?.removeAllRanges();
  say(".shared", isCopied ? words().copied : words().copyByHand);
}

/** The page's address without the game. */
export const site = () => location.origin + location.pathname;
