import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, choose, click, PHONE, play, text, visit } from "./visitor.js";

test("the form explains the rules, and keeps what was typed", async (t) => {
  const page = await visit(t, PHONE);
  await click(page, "play-computer");
  await choose(page, { preset: "custom", rows: "2", columns: "3", fleet: "<b>3</b>" });
  const shots = await page.locator('[name="shots"] option').allTextContents();
  assert.deepEqual(shots.slice(0, 5), ["1", "2", "3", "4", "5"]);
  await page.focus('[name="shots"]');
  for (let count = 0; count < 7; count++) {
    await page.keyboard.press("Tab");
    const [field, buttons] = await Promise.all(
      [":focus", "#setup .ends"].map((it) => page.locator(it).boundingBox()),
    );
    assert.ok(field.y + field.height <= buttons.y, "the focused field is behind the buttons");
  }
  await click(page, "begin");
  assert.ok(await page.isVisible("#problem"));
  assert.equal(await page.locator("#setup b").count(), 0);

  await choose(page, { fleet: "2 1", land: "a1", reveal: "hit-or-miss", preset: "russian" });
  assert.match(await text(page, "meaning"), /until you miss.*may not touch/);
  await click(page, "cancel", "play-computer");
  await choose(page, { preset: "custom" });
  await click(page, "begin", "show-rules");
  assert.match(
    await text(page, "rules"),
    /Custom\s*The grid is 2×3.* 2, 1\..*only hit or miss.*on land/,
  );
  await click(page, "close-rules", "random", "ready");
  await cell(page, "enemy", "A1").tap();
  assert.equal(await text(page, "aside"), "A1 is land.");
  await play(page);
  assert.match(await text(page, "status"), /won/);
});

test("an error in custom rules uses the form's own words", async (t) => {
  const page = await visit(t);
  await click(page, "play-person");
  const good = {
    preset: "custom",
    shots: "one",
    reveal: "on-hit",
    rows: "5",
    fleet: "3, 2",
    land: "C3, C4",
  };
  for (const [fields, expected] of [
    [{ land: "land=C3,C4" }, /^Land must .* C3 C4\.$/],
    [{ land: "J1" }, /^Land must/],
    [{ rows: "" }, /^Rows and Columns/],
    [{ rows: "11" }, /^Rows and Columns/],
    [{ fleet: "" }, /^Ship lengths/],
    [{ fleet: "3 x" }, /^Ship lengths/],
    [{ fleet: "10 10 10 10 10" }, /do not fit/],
    [{ shots: "salvo", reveal: "hit-or-miss" }, /^Ships cannot sink in silence [^=]*$/],
    [{}, /^$/],
  ]) {
    await choose(page, { ...good, ...fields });
    assert.match(await text(page, "problem"), expected);
  }
});
