import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Relay } from "../../../../examples/web/link/relay.js";
import { fire, invite, pair, SMALL, site } from "./friends.js";
import {
  cell,
  click,
  database,
  go,
  listed,
  openTab,
  pegs,
  play,
  reload,
  savedGame,
  says,
  server,
  setHidden,
  text,
  visit,
} from "./visitor.js";

const scoreOf = (page) => page.locator("#summary td:last-child").allTextContents();

test("friends play Salvo by link, compare fleets, and have a rematch on empty grids", async (t) => {
  const { host, guest, link, second } = await pair(t, await visit(t), { ...SMALL, shots: "salvo" });
  assert.equal(await text(guest, "title"), await text(host, "title"));
  assert.equal(await guest.locator("#enemy .hull").count(), 0);
  await second.locator("#enemy .cell").first().click();
  assert.equal(await text(second, "aside"), "It is not your turn.");

  await Promise.all([host, guest].map((page) => play(page)));
  for (const page of [host, guest]) await says(page, "remark", "every answer was true");
  const results = [await text(host, "status"), await text(guest, "status")];
  assert.deepEqual(results.sort(), ["You won!", "Your friend won"]);
  assert.equal(await guest.locator("#enemy .hull").count(), 2);

  const [ours, theirs] = (await scoreOf(host)).map(Number);
  await click(guest, "again");
  await says(host, "remark", "wants a rematch");
  await click(host, "again");
  for (const page of [host, guest]) {
    await says(page, "status", "Place your fleet");
    assert.equal(await page.locator(".hull").count(), 0);
    await click(page, "random", "ready");
  }
  await says(await visit(t, { url: link }), "status", "This game has two players");
  await click(guest, "resign", "yes");
  await says(host, "remark", "Your friend gave up.");
  await says(guest, "remark", "You gave up.");
  assert.deepEqual(await scoreOf(guest), [`${theirs}`, `${ours + 1}`]);
});

test("looking takes no seat, and the host sees a guest join", async (t) => {
  const host = await visit(t);
  await host.evaluate(() => {
    navigator.share = async ({ text }) => Object.assign(window, { sent: text }) && undefined;
  });
  const link = await invite(host);
  assert.ok(await host.isVisible("#code svg"));
  assert.match(await text(host, "stuck"), /only on this computer/);
  await click(host, "share-link");
  assert.equal(await host.evaluate(() => sent), link);

  const looker = await visit(t, { url: link });
  assert.equal(await text(looker, "status"), "You are invited!");
  assert.match(await text(looker, "terms"), /The grid is 5×5/);
  assert.deepEqual(await database(looker), {});
  await click(host, "place-early", "random", "ready");
  assert.equal(await text(host, "link"), link);

  const guest = await visit(t, { url: `${link.slice(0, -9)}%0A${link.slice(-9)}).` });
  await click(guest, "join");
  await says(host, "moment", "Your friend has joined!");
  assert.equal(await text(host, "status"), "Waiting for your friend’s fleet");
  await says(looker, "status", "This game has two players");
});

test("after a restart of the server, the host's save decides who plays", async (t) => {
  const { url, port, stop } = await site(t, new Relay());
  const { host, guest, link, first, second } = await pair(t, await visit(t, { url }));
  await stop();
  await says(first, "remark", "no connection");
  await fire(first);
  for (const page of [host, guest]) await go(page, "about:blank");

  await site(t, new Relay(), port);
  const third = await visit(t, { url: link });
  await click(third, "join", "random", "ready");
  await go(guest, link);
  await says(guest, "remark", "Your friend is away.");
  await go(host, link);
  await says(third, "status", "This game has two players");
  await says(second, "status", "Your shot");

  // A second tab is the same player.
  const tab = await openTab(host.context(), link);
  await Promise.all([tab, guest].map((page) => play(page)));
  await says(host, "remark", "every answer was true");
});

test("the start screen leads back to a game, and a long wait is mentioned", async (t) => {
  const { first, second } = await pair(t, await visit(t));
  const title = await text(second, "title");
  await second.evaluate(
    (time) => Object.assign(Date, { now: () => time }),
    Date.now() + 3.1 * 3600_000,
  );
  await says(second, "remark", "You are waiting for your friend. The last move was 3 hours ago.");
  await click(second, "home");
  await says(first, "remark", "Your friend is away.");
  await fire(first);
  await reload(first);
  assert.equal(await text(first, "status"), "Waiting for the answer…");

  assert.deepEqual(await listed(second), [title]);
  assert.match(await second.textContent("#games small"), /^Open it to see .* · 3 hours ago$/);
  await second.click("#games .friend");
  await says(second, "status", "Your shot");
  assert.equal(await text(second, "remark"), "");
});

test("a friend who gave up and left is known to have lost", async (t) => {
  const { host, guest, link } = await pair(t, await visit(t));
  await go(guest, "about:blank");
  await click(host, "resign", "yes");
  assert.equal(await text(host, "status"), "Your friend won");
  await click(host, "home");
  await go(guest, link);
  await says(guest, "remark", "Your friend gave up.");
  assert.equal(await text(guest, "status"), "You won!");
});

test("no tap of a salvo is lost on a slow connection", async (t) => {
  const { first, second } = await pair(t, await visit(t), { preset: "salvo" });
  await first.route("**/relay/**", (route) =>
    setTimeout(400)
      .then(() => route.continue())
      .catch(() => {}),
  );
  const names = ["A1", "B2", "C3", "D4", "E5"];
  await first.evaluate((names) => {
    for (const name of [...names.slice(0, 2), ...names])
      document.querySelector(`#enemy [aria-label^="${name},"]`).click();
  }, names);
  assert.equal(await first.locator("#enemy .called").count(), 5);
  await says(second, "status", /shots to fire/);
  await says(first, "status", "aiming");
  for (const name of names)
    assert.match(await cell(first, "enemy", name).getAttribute("class"), /miss|hit|sunk/);
  assert.equal(await pegs(second, "own"), 5);
});

test("hidden tabs hold no connection, so seven games can be open", async (t) => {
  const page = await visit(t);
  await invite(page);
  await setHidden(page, true);
  for (let count = 0; count < 6; count++) {
    const tab = await openTab(page.context());
    await invite(tab);
    await setHidden(tab, true);
  }
  const guest = await visit(t, { url: await text(page, "link") });
  await click(guest, "join");
  await says(guest, "remark", "Your friend is away.");
  await setHidden(page, false);
  await says(page, "status", "Place your fleet");
});

test("no number of invitations drops an unfinished game", async (t) => {
  const { host, link } = await pair(t, await visit(t));
  const { ticket, notes, ...rest } = await savedGame(host);
  const later = Array.from({ length: 50 }, (_, index) => {
    const room = `${index}`.padStart(22, "a");
    const more = { ...notes, playedAt: notes.playedAt + 1 + index, isTaken: index < 25 };
    return [`link ${room}`, JSON.stringify({ ...rest, ticket: { ...ticket, room }, notes: more })];
  });
  await database(host, Object.fromEntries(later));
  await go(host, server.url);
  assert.equal((await listed(host)).length, 26);
  const keys = Object.keys(await database(host)).filter((key) => key.startsWith("link"));
  assert.equal(keys.length, 26 + 20);
  await go(host, link);
  assert.match(await text(host, "status"), /Your shot|aiming/);
});
