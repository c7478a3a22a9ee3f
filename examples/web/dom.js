// Two helpers for the page. Text only ever goes in as text.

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
