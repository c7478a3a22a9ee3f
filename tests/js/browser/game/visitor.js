// What a visitor to the game can do and see.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { ROOT } from "../../support.js";
import { launch, serve } from "../support.js";

export const DESK = { viewport: { width: 1040, height: 760 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export let server;
let browser;

before(async () => {
  server = await serve([fileURLToPath(new URL("examples/web/serve.js", ROOT)), "0"]);
  browser = await launch();
});
after(async () => {
  server?.stop();
  await browser?.close();
});

/**
 * A new visitor. Any error in the page fails the test. Pauses take no time, but with `holds` a pause lasts until `elapse`.
 * `stored` is what an earlier release left in `localStorage`.
 */
export async function visit(test, { url = server.url, holds, stored = {}, ...device } = {}) {
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const context = await browser.newContext({
    locale: "en",
    reducedMotion: "reduce",
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
    ...DESK,
    ...device,
  });
  await prepare(test, context, holds);
  return openTab(context, url);
}

export async function prepare(test, context, holds) {
  context.setDefaultTimeout(20_000);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await context.addInitScript((holds) => {
    const [wait, cancel, repeat] = [setTimeout, clearTimeout, setInterval];
    Object.assign(window, { holds, held: new Map() });
    window.setTimeout = (call) => {
      const id = wait(window.holds ? () => {} : call);
      if (window.holds) held.set(id, call);
      return id;
    };
    window.clearTimeout = (id) => held.delete(id) || cancel(id);
    window.setInterval = (call) => repeat(call, 100);
  }, holds);
}

export async function openTab(context, url = server.url) {
  const page = await context.newPage();
  await go(page, url);
  return page;
}

/** Waits until the page has drawn itself, and has written all that it has to. */
export async function stored(page) {
  await page.locator("body[data-stage]").waitFor();
  await page.evaluate(async () => (await import("./saves/store.js")).store.idle);
}

/** Loads the address afresh, also if only its fragment is new. */
export async function go(page, url) {
  if (page.url().startsWith("http")) await stored(page);
  await page.goto("about:blank");
  await page.goto(url);
  if (url.startsWith("http")) await stored(page);
}

export const reload = (page) => go(page, page.url());

/** The browser's database as an object. `changes` are written to it first, without the game's knowledge. */
export function database(page, changes = {}) {
  return page.evaluate(async (changes) => {
    await (await import("./saves/store.js")).store.idle;
    const database = await (await import("./vendor/idb/index.js")).openDB("seabattle");
    const { store, done } = database.transaction("saves", "readwrite");
    for (const [key, text] of Object.entries(changes)) await store.put(text, key);
    const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
  }, changes);
}

/** The key under which the open game is stored. */
export function keyOf(page) {
  const [name, detail] = new URL(page.url()).hash.slice(1).split(".");
  return ["game", "daily"].includes(name) ? `${name} ${detail}` : `link ${name}`;
}

export const savedGame = async (page) => JSON.parse((await database(page))[keyOf(page)]);

/** Makes every write to the database fail, as it does on a full disk, until the next reload. */
export function setStorageFull(page, isFull) {
  return page.evaluate((isFull) => {
    window.put ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      if (isFull) request.addEventListener("success", () => this.transaction.abort());
      return request;
    };
  }, isFull);
}

/** Makes the page believe that its tab is hidden, or visible again. */
export function setHidden(page, value) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
}

/** From now on a pause lasts until `elapse`. */
export async function hold(page) {
  await settled(page);
  await page.evaluate(() => Object.assign(window, { holds: true }));
}

export function elapse(page) {
  return page.evaluate(() => {
    const calls = [...held.values()];
    held.clear();
    for (const call of calls) call();
  });
}

export const settled = (page) => page.locator("body:not(.settling)").waitFor();
export const cell = (page, board, name) => page.locator(`#${board} .cell[aria-label^="${name},"]`);
const part = (page, id) => page.locator(id === "remark" ? "#talk .remark" : `#${id}`);
export const text = (page, id) => part(page, id).textContent();
export const listed = (page) => page.locator("#games li b").allTextContents();
export const label = (page, board, name) => cell(page, board, name).getAttribute("aria-label");
export const pegs = (page, board) => page.locator(`#${board} .cell:is(.miss, .hit, .sunk)`).count();

/** Waits until an element says so. */
export async function says(page, id, hasText) {
  await part(page, id)
    .filter({ hasText })
    .waitFor({ state: "attached" })
    .catch(async () => {
      assert.fail(`#${id} says "${await text(page, id)}", not "${hasText}"`);
    });
}

export async function click(page, ...ids) {
  for (const id of ids) {
    await settled(page);
    await page.click(`#${id}`);
  }
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function choose(page, fields) {
  for (const [name, value] of Object.entries(fields)) {
    const field = page.locator(`[name="${name}"]`);
    if (["level", "preset"].includes(name))
      await field.and(page.locator(`[value="${value}"]`)).check();
    else if (["rows", "columns", "fleet", "land"].includes(name)) await field.fill(value);
    else await field.selectOption(value);
  }
}

export async function newGame(page, { opponent = "computer", ...fields } = {}) {
  if (await page.isVisible("#home")) await click(page, "home");
  await click(page, `play-${opponent}`);
  if (opponent === "daily") return;
  await choose(page, fields);
  await click(page, "begin");
}

/** A new visitor who is placing ships against the computer. */
export async function visitGame(test, device, fields) {
  const page = await visit(test, device);
  await newGame(page, fields);
  await settled(page);
  return page;
}

/** Fires at so many open cells, in a scattered order, and passes the screen on when asked to. It stops at the end of the game. */
export function play(page, shots = 200) {
  return page.evaluate(async (left) => {
    const change = () =>
      new Promise((resolve, reject) => {
        AbortSignal.timeout(60_000).onabort = () =>
          reject(new Error(`stuck at: ${document.querySelector("#status").textContent}`));
        const observer = new MutationObserver(() => resolve(observer.disconnect()));
        observer.observe(document.body, { subtree: true, attributes: true });
      });
    while (document.body.dataset.stage !== "over") {
      const open = document.querySelectorAll("#enemy .open");
      const next = document.querySelector(":is(#pass, #uncover):not([hidden])");
      if (next) next.click();
      else if (open.length === 0) await change();
      else if (left > 0) open[(37 * left--) % open.length].click();
      else return;
    }
  }, shots);
}
