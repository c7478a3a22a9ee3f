import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Relay } from "../../../../examples/web/link/relay.js";
import { createSite } from "../../../../examples/web/link/site.js";
import {
  click,
  newGame,
  openTab,
  PHONE,
  pegs,
  play,
  says,
  server,
  text,
  visit,
} from "./visitor.js";

const SMALL = { preset: "custom", rows: "5", columns: "5", fleet: "3 2" };

/** A server of the test's own, which it may stop. */
async function site(t, relay, port = 0) {
  const server = createSite(relay).listen(port, "127.0.0.1");
  await once(server, "listening");
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  t.after(stop);
  return { port: server.address().port, url: `http://127.0.0.1:${server.address().port}/`, stop };
}

async function pair(t, url, rules = SMALL) {
  const host = await visit(t, { url });
  await newGame(host, { opponent: "friend", ...rules });
  await says(host, "remark", "Send this link");
  const link = await host.inputValue("#shared");
  await click(host, "random", "ready");
  const guest = await visit(t, { ...PHONE, url: link });
  await click(guest, "random", "ready");
  for (const page of [host, guest]) await says(page, "status", /to fire|Your shot|aims/);
  const isHostFirst = !(await text(host, "status")).includes("aims");
  return {
    host,
    guest,
    link,
    first: isHostFirst ? host : guest,
    second: isHostFirst ? guest : host,
  };
}

const fire = (page) => page.locator("#enemy .open").first().click();
const scoreOf = (page) => page.locator("#summary td:last-child").allTextContents();

test("friends play Salvo by link, pass the audit, and have a rematch", async (t) => {
  const { host, guest, link, second } = await pair(t, server.url, { ...SMALL, shots: "salvo" });
  assert.equal(await text(guest, "show-rules"), "Custom");
  assert.equal(await guest.locator("#enemy .hull").count(), 0);
  await second.locator("#enemy .cell").first().click();
  assert.equal(await text(second, "aside"), "It is not your turn.");
  const third = await visit(t, { url: link });
  await says(third, "status", "This game is full");

  await Promise.all([host, guest].map((page) => play(page)));
  const results = [await text(host, "status"), await text(guest, "status")];
  assert.deepEqual(results.sort(), ["You have won!", "Your friend has won"]);
  for (const page of [host, guest]) await says(page, "remark", "passed its audit");
  assert.equal(await guest.locator("#enemy .hull:not(.wreck)").count(), 2);

  const [ours, theirs] = (await scoreOf(host)).map(Number);
  await click(guest, "again");
  await says(host, "remark", "wants a rematch");
  await click(host, "again", "ready");
  await click(guest, "ready", "resign", "yes");
  await says(host, "remark", "Your friend resigned.");
  await says(guest, "remark", "You resigned.");
  assert.deepEqual(await scoreOf(guest), [`${theirs}`, `${ours + 1}`]);
});

test("a game goes on after a reload, an absence, a second tab and a restart of the server", async (t) => {
  const { url, port, stop } = await site(t, new Relay());
  const { host, guest, link, first, second } = await pair(t, url);
  await second.goto("about:blank");
  await says(first, "remark", "Your friend is away.");
  await fire(first);
  await first.reload();
  assert.equal(await text(first, "status"), "Waiting for the answer…");
  await second.goto(link);
  await says(first, "status", "Your friend aims");

  await stop();
  await says(second, "remark", "No contact");
  await fire(second);
  // A stranger reaches the new server before the players do.
  const relay = new Relay();
  const stranger = await site(t, relay);
  const third = await visit(t, { url: link.replace(url, stranger.url) });
  await says(third, "remark", "Your friend is away.");
  await site(t, relay, port);
  await says(third, "status", "This game is full");
  await says(first, "status", "Your shot");
  assert.equal(await pegs(second, "enemy"), 1);

  const tab = await openTab(host.context(), link);
  await Promise.all([tab, guest].map((page) => play(page)));
  await says(host, "remark", "passed its audit");
});

test("a friend whose save is out of date is told so, and nobody is accused", async (t) => {
  const { first, second, link } = await pair(t, server.url);
  const saved = await first.evaluate(() => ({ ...localStorage }));
  await fire(first);
  await says(second, "status", "Your shot");
  await first.goto("about:blank");
  const stale = await visit(t, { url: `${server.url}#daily`, stored: saved });
  // Cut off, so that it calls before it hears of its first call.
  await stale.route("**/relay/**", (route) => route.abort());
  await stale.goto(link);
  await stale.locator("#enemy .open").last().click();
  await stale.unrouteAll();
  await says(stale, "remark", "has lost some of your moves");
  await second.reload();
  await says(second, "status", "Your shot");
});

test("a static host plays the rest, and says why it makes no link", async (t) => {
  const page = await visit(t, await site(t).then(({ url }) => ({ url })));
  await newGame(page, { opponent: "friend" });
  await says(page, "bad-rules", "needs serve.js");
  await click(page, "cancel", "random", "ready");
  await play(page, 1);
  assert.equal(await pegs(page, "own"), 1);
});

test("a damaged link is refused, and a browser keeps only so many games by link", async (t) => {
  const page = await visit(t, { url: `${server.url}#${"a".repeat(22)}.cut` });
  assert.match(await text(page, "notice"), /link is cut short/);
  const kept = await page.evaluate(async () => {
    const [{ invite }, { Storage }] = [
      await import("./tables/open.js"),
      await import("./storage.js"),
    ];
    const storage = new Storage(() => {});
    for (let count = 0; count < 23; count++) await invite(storage, "classic");
    return storage.keysFrom("link").length;
  });
  assert.equal(kept, 20);
});
