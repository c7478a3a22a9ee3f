import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { textOf } from "../../support.js";
import { cell, click, openTab, pegs, play, says, server, text, visit } from "./visitor.js";

async function remembered(page) {
  await click(page, "new-game");
  const games = Number((await text(page, "memory")).match(/\d+/));
  await click(page, "cancel");
  return games;
}

test("what the first release stored still opens", async (t) => {
  const stored = JSON.parse(readFileSync(new URL("released-storage.json", import.meta.url)));
  const page = await visit(t, { stored });
  assert.deepEqual([await text(page, "status"), await text(page, "notice")], ["Dit skud", ""]);
  assert.deepEqual([await pegs(page, "enemy"), await remembered(page)], [1, 1]);
});

test("every kind of game that was stored in format version 3 plays on", async (t) => {
  const stored = JSON.parse(textOf("tests/fixtures/v3/browser-storage.json"));
  const host = await visit(t, { stored: stored.host });
  assert.deepEqual([await pegs(host, "enemy"), await remembered(host)], [3, 1]);
  const guest = await visit(t, { stored: stored.guest });
  assert.equal(await text(guest, "status"), "Hand over to Player 2");

  const daily = await visit(t, { stored: stored.host });
  await daily.clock.setFixedTime("2030-01-31T12:00Z");
  await daily.goto(`${server.url}#daily`);
  await says(daily, "status", "27 shots left");

  const friends = [host, guest];
  for (const page of friends) await page.goto(server.url + stored.link);
  await says(guest, "status", /Your shot|Your friend aims/);
  assert.equal((await pegs(guest, "enemy")) + (await pegs(guest, "own")), 3);
  await Promise.all(friends.map((page) => play(page)));
  for (const page of friends) await says(page, "remark", "passed its audit");
  for (const page of [...friends, daily]) assert.equal(await text(page, "notice"), "");
});

test("a tab follows the newer save, and a game is counted once", async (t) => {
  const first = await visit(t);
  await click(first, "random", "ready");
  await play(first, 2);
  const second = await openTab(first.context());
  await play(second, 1);
  await first.waitForFunction(
    () => document.querySelectorAll("#own .cell:is(.miss, .hit, .sunk)").length === 3,
  );
  await click(first, "hint");
  await second.reload();
  assert.equal(await pegs(second, "enemy"), 3);
  await click(first, "resign", "yes");
  await says(second, "remark", "You resigned.");
  await click(second, "again", "ready", "resign", "yes");
  await says(first, "summary", /The computer0–2/);
  assert.deepEqual([await remembered(first), await remembered(second)], [2, 2]);
});

test("a tab that slept through a change drops its next move, and catches up", async (t) => {
  const page = await visit(t);
  await click(page, "random", "ready");
  const early = await page.evaluate(() => localStorage.getItem("seabattle game"));
  await play(page, 3);
  // A page gets no event for its own write.
  await page.evaluate((save) => localStorage.setItem("seabattle game", save), early);
  await page.locator("#enemy .open").first().click();
  assert.equal(await pegs(page, "enemy"), 0);
});

test("each damaged save is announced, and loses only itself", async (t) => {
  const page = await visit(t);
  const damage = async (...keys) => {
    // From another page, as the game would notice at once.
    await page.goto(new URL("dom.js", `${page.url()}page/`).href);
    await page.evaluate((keys) => {
      for (const key of keys) localStorage[key] = localStorage[key].slice(0, -9);
    }, keys);
    await page.goBack();
  };
  await click(page, "random", "ready", "resign", "yes");
  await damage("seabattle game");
  assert.match(await text(page, "notice"), /^The saved game was damaged[^.]*\.$/);
  assert.equal(await remembered(page), 1);
  await damage("seabattle game", "seabattle habits 10,10 5,4,3,3,2");
  assert.match(await text(page, "notice"), /saved game was damaged.*knew of you was damaged/);
  await click(page, "dismiss");
  assert.equal(await text(page, "notice"), "");
});

test("full storage is announced, and saving resumes when it is freed", async (t) => {
  const page = await visit(t);
  await click(page, "random", "ready");
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await cell(page, "enemy", "A1").click();
  await click(page, "resign", "yes");
  assert.match(await text(page, "notice"), /storage is full/);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await click(page, "again");
  assert.equal(await text(page, "notice"), "");
  await page.reload();
  assert.equal(await remembered(page), 1);
});

test("the memory keeps only the 30 most played grids and fleets", async (t) => {
  const page = await visit(t);
  const kept = await page.evaluate(async () => {
    const paths = ["./memory.js", "./storage.js", "./seabattle/index.js"];
    const [{ learn }, { Storage }, { Game }] = await Promise.all(paths.map((path) => import(path)));
    const storage = new Storage(() => {});
    for (const size of [39, 39, ...Array(39).keys()]) {
      const game = new Game({ grid: [2 + (size % 8), 2 + (size >> 3)], fleet: [1] });
      for (const player of ["P1", "P2"]) game.fill(player);
      game.resign("P1");
      learn(storage, game.view("P2"), game.revealedFleet("P1"));
    }
    return storage.keysFrom("habits");
  });
  assert.equal(kept.length, 30);
  assert.ok(kept.includes("habits 9,6 1"));
});
