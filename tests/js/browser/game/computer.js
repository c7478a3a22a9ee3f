import assert from "node:assert/strict";
import { test } from "node:test";
import { sb } from "../../support.js";
import {
  cell,
  click,
  elapse,
  hold,
  listed,
  newGame,
  pegs,
  play,
  press,
  reload,
  savedGame,
  says,
  text,
  visit,
  visitGame,
} from "./visitor.js";

const TINY = { preset: "custom", shots: "3", rows: "2", columns: "2", fleet: "1 1 1 1" };

test("a whole game: a hint, undo, the end, a replay and a rematch", async (t) => {
  const page = await visitGame(t);
  await click(page, "random", "ready");
  await play(page, 10);
  await click(page, "hint");
  await says(page, "aside", "chances in percent");
  const best = await page.getAttribute("#enemy .best", "aria-label");
  assert.match(await text(page, "aside"), new RegExp(`^Try ${best.split(",")[0]}\\.`));
  await click(page, "hint");
  const before = await page.locator("#table").ariaSnapshot();
  await play(page, 1);
  await click(page, "undo");
  await reload(page);
  assert.equal(await page.locator("#table").ariaSnapshot(), before);

  await play(page);
  const [status, shots] = [await text(page, "status"), await pegs(page, "enemy")];
  assert.equal(await page.textContent("#result .headline"), status);
  assert.equal(await page.locator("#enemy .hull").count(), 5);
  const hits = await page.locator("#enemy .cell:is(.hit, .sunk)").count();
  const wins = Number(status === "You won!");
  assert.deepEqual(await page.locator("#summary tr:nth-child(2) > *").allTextContents(), [
    "You",
    `${shots}`,
    `${Math.round((100 * hits) / shots)}%`,
    `${wins}`,
  ]);
  await page.locator("#replay input").fill("2");
  await click(page, "step-on", "step-on", "step-back");
  assert.deepEqual([await pegs(page, "enemy"), await pegs(page, "own")], [2, 1]);

  await click(page, "again");
  assert.equal(await page.locator(".hull").count(), 0);
  await click(page, "random", "ready", "resign", "yes");
  assert.deepEqual(await page.locator("#summary td:last-child").allTextContents(), [
    `${wins}`,
    `${2 - wins}`,
  ]);
});

test("a first game is easy, the beginner makes mistakes, and hard warns that it remembers", async (t) => {
  const page = await visitGame(t);
  assert.equal(await text(page, "title"), "Computer · Easy");
  await newGame(page, { level: "beginner" });
  await click(page, "random", "ready", "resign", "yes", "again");
  await reload(page);
  assert.deepEqual(
    [await text(page, "title"), await text(page, "remark")],
    ["Computer · Beginner", ""],
  );
  assert.equal((await savedGame(page)).mistakes, 85);

  await newGame(page, { level: "hard" });
  assert.equal(await text(page, "remark"), "");
  await click(page, "random", "ready", "resign", "yes", "again");
  assert.match(await text(page, "remark"), /remembers your earlier fleets/);
});

test("the grid shows which ship a hit was on, until the ship is drawn", async (t) => {
  const page = await visitGame(t);
  await click(page, "random", "ready");
  const fleet = sb.Game.fromJson((await savedGame(page)).game).view("P2").ocean.fleet;
  const [[carrier], boat] = [[...fleet.cellsOf(0)], [...fleet.cellsOf(4)]];
  for (const spot of [carrier, ...boat]) {
    await cell(page, "enemy", spot).click();
    await says(page, "status", "Your shot");
  }
  assert.equal(await text(page, "earlier"), `You sank the patrol boat at ${boat[1]}.`);
  assert.deepEqual(await page.locator("#enemy .cell:not(:empty)").allTextContents(), ["Ca"]);
  assert.equal(await page.getAttribute("#enemy .hull", "data-kind"), "patrolBoat");
});

test("the computer fires on time, however the player taps", async (t) => {
  const page = await visitGame(t);
  await click(page, "random", "ready");
  await hold(page);
  await cell(page, "enemy", "A1").click();
  const clocks = () => page.evaluate(() => [...held.keys()]);
  const running = await clocks();
  await cell(page, "enemy", "A2").click();
  assert.equal(await text(page, "aside"), "It is not your turn.");
  assert.deepEqual(await clocks(), running);
  await elapse(page);
  assert.deepEqual([await text(page, "status"), await text(page, "aside")], ["Your shot", ""]);
});

test("a gain and a loss look different, and Undo takes the banner away but keeps the focus", async (t) => {
  const page = await visitGame(t, {}, TINY);
  const banner = async () => [
    await page.getAttribute("#moment", "class"),
    (await text(page, "moment")).trim(),
  ];
  await click(page, "random", "ready");
  await hold(page);
  for (const name of ["A1", "A2", "B1"]) await cell(page, "enemy", name).click();
  assert.equal(await page.locator("#enemy .last").count(), 3);
  assert.equal(await text(page, "news"), "You sank 3 ships.");
  assert.deepEqual(await banner(), ["gain", "Launch sunk!"]);
  await elapse(page);
  assert.deepEqual(await banner(), ["loss", "You lost your launch"]);

  await page.focus("#undo");
  await press(page, "Enter");
  assert.equal(await text(page, "moment"), "");
  await press(page, "Enter Enter Enter");
  assert.deepEqual([await pegs(page, "enemy"), await text(page, "aside")], [0, ""]);
  assert.equal(await page.getAttribute("#undo:focus", "aria-disabled"), "true");
});

test("giving up, deleting and forgetting ask first, and a new game replaces none", async (t) => {
  const page = await visitGame(t, {}, { level: "hard" });
  await click(page, "random", "ready", "resign");
  await press(page, "Enter");
  assert.equal(await text(page, "status"), "Your shot");
  await newGame(page, { preset: "russian" });
  await click(page, "random", "ready", "resign", "yes");
  assert.equal(await text(page, "remark"), "You gave up.");

  await click(page, "home", "show-settings", "forget", "no");
  assert.match(await text(page, "memory"), /: 1\.$/);
  await click(page, "forget", "yes");
  await reload(page);
  await click(page, "show-settings");
  assert.match(await text(page, "memory"), /: 0\.$/);
  await click(page, "close-settings");

  for (const [answer, left] of [
    ["no", ["Computer · Hard"]],
    ["yes", []],
  ]) {
    await page.getByRole("button", { name: "Delete “Computer · Hard”" }).click();
    await click(page, answer);
    assert.deepEqual(await listed(page), left);
  }
});

test("a question does not outlive the game that it is about", async (t) => {
  const page = await visitGame(t);
  await click(page, "random", "ready", "resign");
  await page.goBack();
  await page.locator("#ask").waitFor({ state: "hidden" });
  assert.deepEqual(await listed(page), ["Computer · Easy"]);
});

test("the language is a setting, and stays", async (t) => {
  const page = await visit(t);
  await click(page, "show-settings");
  await page.selectOption("#language", "da");
  await reload(page);
  assert.match(await text(page, "play-computer"), /Spil mod computeren/);
});

test("a hint whose worker fails says so and tries again; one too complex to count gives scores", async (t) => {
  const page = await visitGame(t, {}, { preset: "custom", fleet: "2,2,2,2,2,2,2,2,2,2" });
  await click(page, "random", "ready");
  await hold(page);
  await page.context().route("**/worker.js", (route) => route.abort(), { times: 1 });
  await click(page, "hint");
  await says(page, "aside", "The hint failed");
  await elapse(page);
  await says(page, "aside", "Higher numbers are better");
  assert.equal(await page.locator("#enemy .hull").count(), 0);
});
