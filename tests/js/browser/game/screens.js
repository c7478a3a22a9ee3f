import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { ROOT } from "../../support.js";
import { choose, click, newGame, play, reload, says, text, visit } from "./visitor.js";

/** With the least width of a cell in the enemy's grid and in the player's own. */
const SIZES = [
  [360, 640, 26, 16],
  [390, 844, 34, 23],
  [844, 390, 28, 22],
  [1280, 800, 44, 44],
];

/** What is too small, off the screen, cut short, or over something else. */
function faults(least) {
  const small = ["enemy", "own"].flatMap((board, index) => {
    const size = document.querySelector(`[data-stage="firing"] #${board} .cell`)?.clientWidth;
    return size < least[index] ? `#${board} has cells of ${size}` : [];
  });
  const parts = [
    ...document.querySelectorAll(
      "#bar > *, #ways > *, #lobby .card > :not(:empty), #result, #shells, .board, .ships, .berth, #talk, #replay, #actions > *",
    ),
  ]
    .filter((it) => it.checkVisibility({ visibilityProperty: true }) && it.clientHeight > 0)
    .map((it) => [it.id || it.className || it.tagName, it.getBoundingClientRect(), it]);
  const misplaced = parts.flatMap(([name, box, element], index) => {
    const isOff = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    const isCut =
      !["board", "status headline"].includes(name) &&
      (element.scrollHeight > element.clientHeight + 2 ||
        element.scrollWidth > element.clientWidth + 2);
    const under = parts
      .slice(0, index)
      .find(
        ([, it]) =>
          Math.min(it.right, box.right) - Math.max(it.left, box.left) > 1 &&
          Math.min(it.bottom, box.bottom) - Math.max(it.top, box.top) > 1,
      );
    return [
      isOff && `${name} is off`,
      isCut && `${name} is cut`,
      under && `${name} is over ${under[0]}`,
    ].filter(Boolean);
  });
  return [...small, ...misplaced];
}

for (const locale of ["en", "da"]) {
  test(`every screen fits four sizes with no scrolling, in "${locale}"`, async (t) => {
    const device = { locale, colorScheme: locale === "en" ? "dark" : "light" };
    const page = await visit(t, device);
    // The same games each time, as what is said of them takes more or less room.
    await page.addInitScript(() => {
      const noon = Date.parse("2030-01-31T12:00");
      Date.now = () => noon + Math.round(performance.now());
      let state = 1;
      crypto.getRandomValues = (array) => {
        const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
        for (const index of bytes.keys()) {
          state = (state * 48271) % 2147483647;
          bytes[index] = state;
        }
        return array;
      };
    });
    await reload(page);
    const found = [];
    const look = async (screen, shown = page) => {
      for (const [width, height, ...least] of SIZES) {
        await shown.setViewportSize({ width, height });
        const name = `${screen}-${locale}-${width}`;
        found.push(...(await shown.evaluate(faults, least)).map((fault) => `${name}: ${fault}`));
        if (process.env.SCREENSHOTS)
          await shown.screenshot({
            path: fileURLToPath(new URL(`target/js/screenshots/${name}.png`, ROOT)),
          });
      }
    };
    await look("start");
    await click(page, "play-computer");
    await look("form");
    await choose(page, { level: "hard", preset: "salvo" });
    await click(page, "begin", "random");
    await look("placing");
    await click(page, "ready");
    await play(page, 23);
    await click(page, "hint");
    await says(page, "aside", /percent|procent/);
    await look("salvo");
    await play(page);
    await look("over");
    await click(page, "again");
    await look("rematch");
    await newGame(page, { opponent: "friend", preset: "russian" });
    await says(page, "link", "http");
    await look("invitation");
    const guest = await visit(t, { ...device, url: await text(page, "link") });
    await look("welcome", guest);
    await guest.close();
    await click(page, "place-early");
    await look("dock");
    await newGame(page, { opponent: "person", preset: "russian" });
    await look("cover");
    await click(page, "uncover", "random", "ready", "uncover", "random", "ready");
    await play(page, 40);
    await look("russian");
    await newGame(page, { preset: "custom", fleet: "10 9 8 7 6 5 4 3 2 1" });
    await click(page, "random");
    await look("long-ships");
    await click(page, "ready");
    await look("first-shot");
    await newGame(page, { opponent: "daily" });
    await play(page, 14);
    await look("daily");
    await play(page);
    await look("daily-over");
    await click(page, "home");
    await look("games");
    assert.deepEqual(found, []);
  });
}
