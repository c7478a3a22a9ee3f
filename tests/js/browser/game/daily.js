import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  click,
  go,
  listed,
  newGame,
  pegs,
  play,
  reload,
  says,
  server,
  text,
  visit,
} from "./visitor.js";

const namesOf = (page, state) =>
  page
    .locator(`#enemy .${state}`)
    .evaluateAll((all) => all.map((it) => it.ariaLabel.split(",")[0]));

async function visitOn(t, time, device) {
  const page = await visit(t, device);
  await page.clock.setFixedTime(time);
  await newGame(page, { opponent: "daily" });
  return page;
}

test("the challenge of a date is the same everywhere, and its result is shown and shared", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const loser = await visitOn(t, "2030-01-31T23:00-08:00", { timezoneId: "America/Los_Angeles" });
  const winner = await visitOn(t, "2030-01-31T01:00+09:00", {
    timezoneId: "Asia/Tokyo",
    permissions,
  });
  assert.deepEqual(await namesOf(winner, "land"), await namesOf(loser, "land"));
  assert.equal(await loser.locator(".hull").count(), 0);
  await play(loser);
  assert.equal(await text(loser, "status"), "Out of shots");
  assert.match(await text(loser, "card"), /31 January: X\/30/);

  const ships = await loser.evaluate(async () => {
    const { challengeOf } = await import("./tables/daily.js");
    const solo = challengeOf("2030-01-31");
    solo.resign();
    return [...solo.revealedFleet().cells].map(String);
  });
  for (const name of ships) await cell(winner, "enemy", name).click();
  assert.equal(await text(winner, "status"), "Solved in 12 shots!");
  const shown = await winner.innerText("#card");
  assert.match(shown, /^seabattle, 31 January: 12\/30\n[🟧🟥]{10}\n[🟧🟥]{2}\nhttp.*#daily$/u);
  await click(winner, "share-result");
  await winner.locator("#result .shared", { hasText: "Copied." }).waitFor();
  assert.equal(await winner.evaluate(() => navigator.clipboard.readText()), shown);
  await click(winner, "step-back");
  assert.equal(await pegs(winner, "enemy"), 11);
});

test("each date is kept across midnight and changes of the clock", async (t) => {
  const page = await visitOn(t, "2030-01-31T23:59Z", { timezoneId: "UTC" });
  const land = await namesOf(page, "land");
  await play(page, 3);
  await page.clock.setFixedTime("2030-02-01T00:01Z");
  await reload(page);
  assert.equal(await text(page, "status"), "27 shots left");
  await click(page, "today");
  assert.equal(await text(page, "status"), "30 shots left");
  assert.notDeepEqual(await namesOf(page, "land"), land);
  await click(page, "resign", "yes", "home");
  assert.deepEqual(await listed(page), ["Challenge of 31 January"]);
  await page.click("#games .bin-icon");
  await click(page, "yes");
  assert.deepEqual(await listed(page), []);
  await go(page, `${server.url}#daily.2030-01-31`);
  assert.deepEqual([await text(page, "status"), await pegs(page, "enemy")], ["You gave up", 3]);

  await page.clock.setFixedTime("2030-02-02T12:00Z");
  await newGame(page, { opponent: "daily" });
  await play(page, 1);
  await page.clock.setFixedTime("2030-02-01T12:00Z");
  // An address cannot open a day that has not come.
  for (const hash of ["#daily", "#daily).", "#daily.2030-02-03"]) {
    await go(page, server.url + hash);
    await says(page, "status", "You gave up");
  }
});

test("every date has a challenge", async (t) => {
  const page = await visit(t);
  const maps = await page.evaluate(async () => {
    const { challengeOf } = await import("./tables/daily.js");
    const dateOf = (day) => new Date(Date.UTC(2026, 0, day)).toISOString().slice(0, 10);
    return new Set(Array.from({ length: 3650 }, (_, day) => `${challengeOf(dateOf(day)).rules}`))
      .size;
  });
  assert.ok(maps > 3600);
});
