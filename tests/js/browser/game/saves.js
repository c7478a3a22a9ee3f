import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { textOf } from "../../support.js";
import {
  cell,
  click,
  database,
  go,
  keyOf,
  listed,
  newGame,
  openTab,
  pegs,
  play,
  reload,
  says,
  server,
  setStorageFull,
  text,
  visit,
  visitGame,
} from "./visitor.js";

async function remembered(page) {
  const tab = await openTab(page.context());
  await click(tab, "show-settings");
  const games = Number((await text(tab, "memory")).match(/\d+/));
  await tab.close();
  return games;
}

test("what the first release stored still opens", async (t) => {
  const stored = JSON.parse(readFileSync(new URL("released-storage.json", import.meta.url)));
  const page = await visit(t, { stored });
  await page.click("#games .computer");
  assert.deepEqual([await text(page, "status"), await text(page, "notice")], ["Dit skud", ""]);
  assert.deepEqual([await pegs(page, "enemy"), await remembered(page)], [1, 1]);
});

/** Both fixtures hold the same games. */
async function playsOn(host, guest, link) {
  assert.deepEqual([(await listed(host)).length, (await listed(guest)).length], [3, 2]);
  await host.click("#games .computer");
  assert.deepEqual([await pegs(host, "enemy"), await remembered(host)], [3, 1]);
  await guest.click("#games .person");
  assert.equal(await text(guest, "status"), "Hand over to Player 2");
  await go(host, `${server.url}#daily.2030-01-31`);
  assert.equal(await text(host, "status"), "27 shots left");

  const friends = [host, guest];
  for (const page of friends) await go(page, server.url + link);
  await says(guest, "status", /Your shot|aiming/);
  assert.equal((await pegs(guest, "enemy")) + (await pegs(guest, "own")), 3);
  await Promise.all(friends.map((page) => play(page)));
  for (const page of friends) await says(page, "remark", "every answer was true");
  for (const page of friends) assert.equal(await text(page, "notice"), "");
}

test("every kind of game that format version 3 left in localStorage is moved, and plays on", async (t) => {
  const stored = JSON.parse(textOf("tests/fixtures/v3/browser-storage.json"));
  const [host, guest] = [
    await visit(t, { stored: stored.host }),
    await visit(t, { stored: stored.guest }),
  ];
  assert.equal(await host.evaluate(() => localStorage.length), 0);
  await playsOn(host, guest, stored.link);

  // A browser that is killed can bring back what was removed from localStorage.
  await host.evaluate((old) => void Object.assign(localStorage, old), stored.host);
  await reload(host);
  assert.match(await text(host, "status"), /won/);
});

test("an accusation that format version 3 stored without proof is dropped", async (t) => {
  const { link, host } = JSON.parse(textOf("tests/fixtures/v3/browser-storage.json"));
  const stored = JSON.stringify(host).replace('isCheated\\":false', 'isCheated\\":true');
  assert.notEqual(stored, JSON.stringify(host));
  const page = await visit(t, { stored: JSON.parse(stored), url: server.url + link });
  assert.equal(await page.getAttribute("body", "data-stage"), "firing");
});

test("every kind of game that was stored in format version 4 plays on", async (t) => {
  const stored = JSON.parse(textOf("tests/fixtures/v4/browser-database.json"));
  const [host, guest] = [await visit(t), await visit(t)];
  for (const [page, saves] of [
    [host, stored.host],
    [guest, stored.guest],
  ]) {
    await database(page, saves);
    await reload(page);
  }
  await playsOn(host, guest, stored.link);
});

test("a tab follows the newer save, and a game is counted once", async (t) => {
  const first = await visitGame(t, {}, { level: "hard" });
  await click(first, "random", "ready");
  await play(first, 2);
  const second = await openTab(first.context(), first.url());
  await second.waitForFunction(
    () => document.querySelectorAll("#own .cell:is(.miss, .hit, .sunk)").length === 2,
  );
  await play(second, 1);
  await first.waitForFunction(
    () => document.querySelectorAll("#own .cell:is(.miss, .hit, .sunk)").length === 3,
  );
  await click(first, "hint");
  await reload(second);
  assert.equal(await pegs(second, "enemy"), 3);
  await click(first, "resign", "yes");
  await says(second, "remark", "You gave up.");
  await click(second, "again", "random", "ready", "resign", "yes");
  await says(first, "summary", /The computer0–2/);
  assert.equal(await remembered(first), 2);
});

test("a tab that slept through a change cannot overwrite it", async (t) => {
  const page = await visitGame(t);
  await click(page, "random", "ready");
  const early = await database(page);
  await play(page, 3);
  await database(page, early);
  await page.locator("#enemy .open").first().click();
  await says(page, "earlier", "Choose a cell");
  assert.deepEqual(await database(page), early);
});

test("a save that fails to load is kept, and the notice names it", async (t) => {
  const page = await visit(t, { timezoneId: "UTC" });
  await page.clock.setFixedTime("2030-01-31T14:05Z");
  await newGame(page, { level: "hard" });
  await click(page, "random", "ready", "resign", "yes");
  const [address, key] = [page.url(), keyOf(page)];
  await newGame(page, { opponent: "daily" });
  await play(page, 1);
  const saves = await database(page);
  const [habits, daily] = ["habits 10,10 5,4,3,3,2", "daily 2030-01-31"];

  for (const [save, fault] of [
    [saves[key].slice(0, -9), "The save is damaged"],
    [saves[key].replace('"version":4', '"version":5'), "It needs a newer version of the game"],
    [
      saves[key].replace('\\"version\\":4', '\\"version\\":5'),
      "It needs a newer version of the game",
    ],
  ]) {
    await database(page, { [key]: save });
    await reload(page);
    assert.equal(await text(page, "status"), "29 shots left");
    assert.equal(
      await text(page, "notice"),
      `“Game of 31 January at 14:05” cannot be opened, but is kept. ${fault}.`,
    );
  }

  const broken = await database(page, { [habits]: "{", [daily]: "[]" });
  await reload(page);
  assert.match(
    await text(page, "notice"),
    /Challenge of 31 January.*learnt about you cannot be read/,
  );
  await click(page, "dismiss");
  assert.equal(await text(page, "notice"), "");
  await go(page, address);
  assert.equal((await listed(page)).length, 2);
  await page.clock.setFixedTime("2030-01-31T15:00Z");
  await newGame(page, { level: "hard" });
  await click(page, "random", "ready", "resign", "yes");
  const after = await database(page);
  for (const it of [key, habits, daily]) assert.equal(after[it], broken[it]);
});

test("full storage is announced, and saving resumes when it is freed", async (t) => {
  const page = await visitGame(t, {}, { level: "hard" });
  await click(page, "random", "ready");
  await setStorageFull(page, true);
  await cell(page, "enemy", "A1").click();
  await click(page, "resign", "yes");
  await says(page, "notice", "storage is full");
  await setStorageFull(page, false);
  await says(page, "notice", /^$/);
  await reload(page);
  assert.deepEqual([await text(page, "remark"), await remembered(page)], ["You gave up.", 1]);
});

test("without a database the game can be played, and an earlier release's saves stay", async (t) => {
  const page = await visit(t);
  await page.evaluate(() => localStorage.setItem("seabattle language", "da"));
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("turned off", "SecurityError");
    };
  });
  await reload(page);
  await newGame(page);
  await click(page, "random", "ready");
  await play(page, 2);
  assert.deepEqual(
    [await pegs(page, "own"), await page.evaluate(() => localStorage.length)],
    [2, 1],
  );
  assert.match(await text(page, "notice"), /slået fra/);
});

test("the memory keeps only the 30 most played grids and fleets", async (t) => {
  const page = await visit(t);
  await page.evaluate(async () => {
    const [{ learn }, { Game }] = [
      await import("./saves/memory.js"),
      await import("./seabattle/index.js"),
    ];
    for (const size of [39, 39, ...Array(39).keys()]) {
      const game = new Game({ grid: [2 + (size % 8), 2 + (size >> 3)], fleet: [1] });
      for (const player of ["P1", "P2"]) game.fill(player);
      game.resign("P1");
      learn(game.view("P2"), game.revealedFleet("P1"));
    }
  });
  const kept = Object.keys(await database(page));
  assert.equal(kept.length, 30);
  assert.ok(kept.includes("habits 9,6 1"));
});
