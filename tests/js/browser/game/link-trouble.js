// Games by link when the browser, its storage, the site or the friend misbehaves.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { Relay } from "../../../../examples/web/link/relay.js";
import { sb } from "../../support.js";
import { chromium } from "../support.js";
import { fire, invite, pair, site } from "./friends.js";
import {
  click,
  database,
  go,
  newGame,
  openTab,
  pegs,
  play,
  prepare,
  reload,
  savedGame,
  says,
  server,
  setStorageFull,
  text,
  visit,
} from "./visitor.js";

/** A browser with a profile on the disk, and a way to kill all its processes with no warning. */
async function mortal(t, profile) {
  const [launcher, options] = chromium();
  const context = await launcher.launchPersistentContext(profile, {
    ...options,
    locale: "en",
    reducedMotion: "reduce",
  });
  await prepare(t, context);
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const { id } = processInfo.find(({ type }) => type === "browser");
  // Playwright starts the browser in a process group of its own, which a wrapper script may lead.
  const group = Number(execFileSync("ps", ["-o", "pgid=", "-p", `${id}`], { encoding: "utf8" }));
  const kill = () => {
    process.kill(-group, "SIGKILL");
    return once(context, "close");
  };
  return { context, kill };
}

test("a game goes on each time that the browser is killed in mid-game", async (t) => {
  const profile = mkdtempSync(join(tmpdir(), "seabattle-"));
  let browser = await mortal(t, profile);
  let host = await openTab(browser.context);
  const { guest, link } = await pair(t, host, { preset: "classic" });
  for (const shots of [4, 8, 12]) {
    play(host).catch(() => {});
    const playing = play(guest, 4);
    await guest.waitForFunction(
      (shots) => document.querySelectorAll("#enemy :is(.miss, .hit, .sunk)").length >= shots,
      shots,
    );
    await browser.kill();
    browser = await mortal(t, profile);
    host = await openTab(browser.context, link);
    assert.equal(await pegs(host, "own"), shots);
    if ((await text(host, "status")) === "Your shot") await fire(host);
    await playing;
  }
  await Promise.all([host, guest].map((page) => play(page)));
  for (const page of [host, guest]) await says(page, "remark", "every answer was true");
  t.after(() => rmSync(profile, { recursive: true }));
});

test("a move that cannot be stored is not sent", async (t) => {
  const { first, second } = await pair(t, await visit(t));
  const [stored, posts] = [sb.Peer.fromJson((await savedGame(first)).peer).message(), []];
  first.on("request", (request) => request.method() === "POST" && posts.push(request.postData()));
  await setStorageFull(first, true);
  await first.locator("#enemy .open").last().click();
  await says(first, "notice", "cannot be saved or sent");
  assert.deepEqual(
    posts.filter((it) => !it.endsWith(stored)),
    [],
  );
  await reload(first);
  assert.equal(await text(first, "status"), "Your shot");

  await setStorageFull(first, true);
  await fire(first);
  await says(first, "notice", "cannot be saved or sent");
  await setStorageFull(first, false);
  await says(second, "status", "Your shot");
  assert.match(await text(second, "news"), / at A1\.$/);
});

/** The first player fires, leaves the game, and has their earlier save restored. */
async function loseAShot(t) {
  const { first, second, link } = await pair(t, await visit(t));
  const early = await database(first);
  await fire(first);
  await says(second, "status", "Your shot");
  await go(first, server.url);
  await database(first, early);
  return { first, second, link };
}

test("if moves were lost anyway, both are told, and nobody is accused", async (t) => {
  const { first, second, link } = await loseAShot(t);
  // Cut off, so that it fires before it hears of its first shot.
  await first.route("**/relay/**", (route) => route.abort());
  await go(first, link);
  await first.locator("#enemy .open").last().click();
  await first.unrouteAll();
  await says(first, "remark", "This browser has lost some of your moves");
  await says(second, "remark", "Your friend’s browser seems to have lost some moves");
  assert.equal(await text(second, "status"), "The game cannot go on");
});

test("a loss that only one side can find is told to the other", async (t) => {
  const { first, second, link } = await loseAShot(t);
  await go(first, link);
  await says(first, "remark", "This browser has lost some of your moves");
  await says(second, "remark", "Your friend’s browser seems to have lost some moves");
});

/** A last message whose fleet does not match its commitment. */
function withOtherSalt(message) {
  const bytes = Buffer.from(message, "base64url");
  bytes[bytes.length - 20] ^= 1;
  bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
  return bytes.toString("base64url");
}

test("a friend who is proved to have lied loses, but a stranger cannot speak for them", async (t) => {
  const host = await visit(t);
  const [room, invitation] = (await invite(host)).split("#")[1].split(".");
  const guest = sb.Peer.accept(invitation);
  const post = (key, message) =>
    fetch(`${server.url}relay/${room}?key=${key}`, { method: "POST", body: `0.0..${message}` });
  const hearHost = async () => {
    const { peer } = await savedGame(host);
    guest.receive(sb.Peer.fromJson(peer).message());
  };
  guest.placeFleet(sb.Fleet.random(guest.rules));
  await post("the-guest", guest.message());
  await click(host, "random", "ready");
  await hearHost();
  const quitter = guest.copy();
  quitter.resign();
  await post("a-stranger", quitter.message());
  await post("the-guest", guest.message());
  await says(host, "status", /Your shot|aiming/);
  await click(host, "resign", "yes");
  await hearHost();

  await post("the-guest", withOtherSalt(guest.message()));
  await says(host, "remark", "Your friend cheated");
  assert.equal(await text(host, "status"), "You won!");
});

test("a static host says why it has no games by link", async (t) => {
  const link = await invite(await visit(t));
  const { url } = await site(t);
  const page = await visit(t, { url: link.replace(server.url, url) });
  await says(page, "status", "This link does not work here");
  await says(page, "remark", "cannot pass moves between devices");
  await newGame(page, { opponent: "friend" });
  await says(page, "problem", "cannot pass moves between devices");
  await click(page, "cancel");
  await newGame(page);
  await click(page, "random", "ready");
  await play(page, 1);
  assert.equal(await pegs(page, "own"), 1);
});

test("Cancel cancels an invitation that a slow relay has not answered", async (t) => {
  const page = await visit(t, await site(t, new Relay()).then(({ url }) => ({ url })));
  const held = new Promise((resolve) => page.route("**/relay?*", resolve));
  await newGame(page, { opponent: "friend" });
  await click(page, "cancel", "play-computer");
  await Promise.all([page.waitForEvent("requestfinished"), (await held).continue()]);
  await click(page, "cancel");
  assert.deepEqual([await database(page), new URL(page.url()).hash], [{}, ""]);
});

test("an address that names no game says why", async (t) => {
  const page = await visit(t);
  for (const [hash, expected] of [
    [`#${"a".repeat(22)}.cut`, /link is incomplete/],
    ["#aaaa", /link is incomplete/],
    [`#${"a".repeat(22)}`, /not saved in this browser/],
    ["#game.1", /not saved in this browser/],
  ]) {
    await go(page, server.url + hash);
    assert.match(await text(page, "notice"), expected);
    assert.ok(await page.isVisible("#play-computer"));
  }
});
