// Small tools for the page. Text only ever goes in as text.

/** @template {HTMLElement} [Found=HTMLElement] @param {string} selector @param {ParentNode} [parent] */
export function find(selector, parent = document) {
  return /** @type {Found} */ (parent.querySelector(selector));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes] A name that begins with `--` is a CSS variable.
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) element.style.setProperty(name, `${value}`);
    else element.setAttribute(name, `${value}`);
  }
  element.append(...children);
  return element;
}

/** Sets the text of all matching elements. A screen reader speaks each write, so an equal text is left alone. @param {string} selector @param {string} text */
export function say(selector, text) {
  for (const element of document.querySelectorAll(selector))
    if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Replaces the children of `element`, but only if `data` has changed since the last time. This keeps
 * the focus, a press that is under way, and running animations.
 * @param {Element} element @param {unknown} data @param {() => Node[]} build
 */
export function fill(element, data, build) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) !== key) element.replaceChildren(...build());
  drawnFrom.set(element, key);
}

/** @param {Element} element */
export const empty = (element) => fill(element, null, () => []);

/** @param {Record<string, () => unknown>} handlers By the ID of a button. */
export function onClicks(handlers) {
  for (const [id, handle] of Object.entries(handlers))
    find(`#${id}`).addEventListener("click", handle);
}
