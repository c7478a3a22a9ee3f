import assert from "node:assert/strict";
import { test } from "node:test";
import {
  click,
  elapse,
  hold,
  middleOf,
  newGame,
  PHONE,
  pegs,
  play,
  press,
  reload,
  text,
  visit,
} from "./visitor.js";

async function assertCovered(page, player) {
  assert.equal(await text(page, "status"), `Hand over to Player ${player}`);
  assert.equal(await page.locator(".hull, .cell, .berth").count(), 0);
}

test("two people play Salvo with no undo, and the cover hides all of a side", async (t) => {
  const page = await visit(t);
  await newGame(page, { opponent: "person", preset: "salvo" });
  for (const player of [1, 2]) {
    await assertCovered(page, player);
    await click(page, "uncover", "random", "ready");
  }
  await click(page, "uncover");
  assert.equal(await text(page, "status"), "Player 1: 5 shots to fire");
  await play(page, 1);
  assert.ok(await page.isHidden("#undo"));

  await reload(page);
  await assertCovered(page, 1);
  // A browser that keeps the page alive for Back only tells it so.
  await click(page, "uncover");
  await page.evaluate(() =>
    dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true })),
  );
  await assertCovered(page, 1);

  await play(page);
  assert.match(await text(page, "status"), /^Player \d won/);
  await click(page, "again");
  for (const player of [1, 2]) {
    await assertCovered(page, player);
    await click(page, "uncover");
    assert.equal(await page.locator(".hull").count(), 0);
    await click(page, "random", "ready");
  }
});

test("a second press neither opens the cover nor fires", async (t) => {
  const page = await visit(t, PHONE);
  await newGame(page, { opponent: "person" });
  await click(page, "uncover", "random");
  await page.focus("#ready");
  await press(page, "Enter Enter Space");
  await assertCovered(page, 2);
  await press(page, "Tab Tab Enter Enter");
  assert.equal(await page.locator(".cell.ship").count(), 0);
  await click(page, "random");
  await page.focus("#ready");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await assertCovered(page, 1);

  await hold(page);
  const { x, y } = await middleOf(page.locator("#uncover"));
  const target = await middleOf(page.locator("#lobby .scenery"));
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(target.x, target.y);
  assert.deepEqual(
    [await text(page, "status"), await pegs(page, "enemy")],
    ["Player 1: Your shot", 0],
  );
  await elapse(page);
  await page.touchscreen.tap(target.x, target.y);
  await page.tap("#pass");
  await page.touchscreen.tap(x, y);
  await assertCovered(page, 2);
});
