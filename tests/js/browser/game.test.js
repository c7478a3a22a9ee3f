// Whole games of examples/web. Screenshots go to target/js/screenshots.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { ROOT } from "../support.js";
import { launch, serve } from "./support.js";

const DESK = { viewport: { width: 1040, height: 760 } };
const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};
let [server, browser] = [];

before(async () => {
  server = await serve([fileURLToPath(new URL("examples/web/serve.js", ROOT)), "0"]);
  browser = await launch();
});
after(async () => {
  server?.stop();
  await browser?.close();
});

/** A new visitor, for whom the computer does not pause. Any error in the page fails the test. */
async function visit(context, device = DESK) {
  const page = await (
    await browser.newContext({ locale: "en", reducedMotion: "reduce", ...device })
  ).newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  context.after(async () => {
    await page.context().close();
    assert.deepEqual(errors, []);
  });
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (call, _, ...rest) => wait(call, 0, ...rest);
  });
  await page.goto(server.url);
  return page;
}

const cell = (page, board, name) => page.locator(`#${board} .cell[aria-label^="${name},"]`);
const text = (page, id) => page.locator(`#${id}`).textContent();
const label = (page, board, name) => cell(page, board, name).getAttribute("aria-label");
const shoot = (page, name) =>
  page.screenshot({
    path: fileURLToPath(new URL(`target/js/screenshots/${name}.png`, ROOT)),
    fullPage: true,
  });

async function click(page, ...ids) {
  for (const id of ids) await page.click(`#${id}`);
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function newGame(page, fields) {
  await click(page, "new-game");
  for (const [name, value] of Object.entries(fields)) {
    const field = page.locator(`[name="${name}"]`);
    await (["rows", "columns", "fleet"].includes(name)
      ? field.fill(value)
      : field.selectOption(value));
  }
  await click(page, "start");
}

/** Fires at up to so many open cells, in a scattered order, and passes the screen on when asked to. */
function play(page, shots = 200) {
  return page.evaluate(async (left) => {
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter((it) => it.offsetParent);
    while (shown("#again").length === 0 && (left > 0 || shown("#enemy .open").length === 0)) {
      const open = shown("#enemy .open");
      if (open.length > 0) open[(37 * left--) % open.length].click();
      else shown("#pass, #uncover")[0]?.click();
      await new Promise((resolve) => requestAnimationFrame(resolve));
    }
  }, shots);
}

test("by mouse: placing, a hint, undo, a reload, the end, a replay, and forgetting", async (context) => {
  const page = await visit(context);
  await page.getByRole("button", { name: /^carrier/ }).dragTo(cell(page, "own", "B2"));
  await cell(page, "own", "B4").click();
  assert.equal(await label(page, "own", "F2"), "F2, ship, carrier");
  await cell(page, "own", "D1").hover();
  assert.equal(await text(page, "news"), "");
  await page.keyboard.press("r");
  assert.equal(await text(page, "news"), "The battleship would lie on the carrier at D2.");
  await shoot(page, "desk-placing");
  await cell(page, "own", "D2").dragTo(cell(page, "own", "H9"));
  assert.equal(await label(page, "own", "F9"), "F9, ship, carrier");
  assert.ok(await page.isDisabled("#ready"));
  await click(page, "random", "ready");

  await play(page, 24);
  await click(page, "hint");
  await page.getByText("The chance of a hit").waitFor();
  await shoot(page, "desk-firing");
  await click(page, "hint");
  const before = await page.locator("#sea").ariaSnapshot();
  await play(page, 1);
  if (await page.isVisible("#undo")) {
    await click(page, "undo");
    await page.reload();
    assert.equal(await page.locator("#sea").ariaSnapshot(), before);
  }

  await play(page);
  assert.match(await text(page, "status"), /won/);
  assert.equal(await page.locator("#enemy .hull:not(.wreck)").count(), 5);
  await shoot(page, "desk-over");
  await page.locator("#replay input").fill("2");
  assert.equal(await page.locator(".cell:is(.hit, .miss)").count(), 2);

  await page.reload();
  await click(page, "new-game");
  assert.match(await text(page, "memory"), /: 1\.$/);
  await click(page, "forget");
  await page.reload();
  assert.match(await text(page, "memory"), /: 0\.$/);
});

test("by touch, in Danish: the Russian game at a phone's width", async (context) => {
  const page = await visit(context, { ...PHONE, locale: "da" });
  await newGame(page, { opponent: "easy", preset: "russian" });
  await cell(page, "own", "A1").tap();
  await cell(page, "own", "B3").tap();
  assert.equal(await text(page, "news"), "Krydser ville røre slagskib i A2.");

  const finger = await page.context().newCDPSession(page);
  const [from, to] = [
    await middleOf(cell(page, "own", "A2")),
    await middleOf(cell(page, "own", "E6")),
  ];
  for (const [type, touchPoints] of [
    ["touchStart", [from]],
    ["touchMove", [to]],
    ["touchEnd", []],
  ]) {
    await finger.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await page.locator('#own [aria-label="E5, skib, slagskib"]').waitFor();
  await shoot(page, "phone-placing");
  await click(page, "random", "ready", "hint");
  // The page goes on while the worker counts.
  assert.match(await text(page, "news"), /Regner/);
  await cell(page, "enemy", "E5").tap();
  await play(page, 14);
  await page.getByText("Chancen for at ramme").waitFor();
  await shoot(page, "phone-firing");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
  await play(page);
  assert.match(await text(page, "status"), /vundet/);
});

test("by keyboard: a small custom game", async (context) => {
  const page = await visit(context);
  await newGame(page, {
    opponent: "random",
    preset: "custom",
    rows: "2",
    columns: "3",
    fleet: "3, 3, 3",
  });
  assert.match(await text(page, "bad-rules"), /fit/);
  await shoot(page, "desk-setup");
  await page.fill('[name="fleet"]', "2 1");
  await page.keyboard.press("Enter");
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("Tab ArrowRight r Enter End Enter Enter ArrowDown Enter");
  assert.deepEqual(
    [await label(page, "own", "B2"), await label(page, "own", "B3")],
    ["B2, ship, patrol boat", "B3, ship, launch"],
  );
  await press("Tab Tab Tab Tab Tab Tab Enter Enter");
  await page.getByText(/You fired at A1/).waitFor();
  await page.getByText("Your shot").waitFor();
  await press("Enter");
  assert.equal(await text(page, "news"), "A1 cannot be shot twice.");
  await play(page);
  assert.match(await text(page, "status"), /won/);
});

test("two people play Salvo, and the cover hides all of a side", async (context) => {
  const page = await visit(context);
  await newGame(page, { opponent: "person", preset: "salvo" });
  for (const next of ["Player 2", "Player 1"]) {
    await click(page, "random", "ready");
    assert.equal(await text(page, "status"), `Hand over to ${next}`);
    assert.equal(await page.locator(".hull, .cell, .berth").count(), 0);
    await click(page, "uncover");
  }
  assert.equal(await text(page, "status"), "Player 1: 5 shots to fire");
  await page.reload();
  assert.ok(await page.isVisible("#cover"));
  await play(page);
  assert.match(await text(page, "status"), /^Player \d has won/);
});

test("a hint that is too complex to count shows scores", async (context) => {
  const page = await visit(context);
  await newGame(page, { preset: "custom", fleet: "2,2,2,2,2,2,2,2,2,2" });
  await click(page, "random", "ready", "hint");
  await page.getByText("Scores out of 100").waitFor();
  assert.equal(await page.locator("#enemy .hull").count(), 0);
});

test("damaged or full storage loses at most that save, and says so", async (context) => {
  const page = await visit(context);
  await click(page, "random", "ready", "resign", "again", "random", "ready");
  const damage = async (name) => {
    await page.evaluate(
      (key) => localStorage.setItem(key, localStorage.getItem(key).slice(0, -9)),
      `seabattle ${name}`,
    );
    await page.reload();
  };
  await damage("game");
  assert.match(await text(page, "notice"), /saved game was damaged/);
  assert.match(await text(page, "memory"), /: 1\.$/);
  await click(page, "random", "ready");
  await damage("habits 10,10 5,4,3,3,2");
  assert.match(await text(page, "notice"), /knew of you was damaged/);
  assert.equal(await text(page, "status"), "Your shot");

  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await play(page);
  assert.match(await text(page, "notice"), /storage is full/);
  assert.match(await text(page, "status"), /won/);
});
