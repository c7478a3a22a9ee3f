// The server of the browser game's links.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Relay } from "../../examples/web/link/relay.js";
import { addressesOf, createSite } from "../../examples/web/link/site.js";

async function start(t, limits) {
  const server = createSite(new Relay(limits)).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  const call = (path, options) =>
    fetch(`http://127.0.0.1:${server.address().port}/${path}`, options);
  const book = async (key) => (await (await call(`relay?key=${key}`)).json()).room;
  const post = async (room, key, body) =>
    (await call(`relay/${room}?key=${key}`, { method: "POST", body })).status;
  /** Opens a line, and gives the first event on it. */
  const listen = async (room, key) => {
    const reader = (await call(`relay/${room}?key=${key}`)).body.getReader();
    const [, json] = `${Buffer.from((await reader.read()).value)}`.match(/data: (.*)/);
    const { yours, others } = JSON.parse(json);
    return { yours, others, theirs: others.map(({ message }) => message), reader };
  };
  return { call, book, post, listen };
}

test("the host receives the guests' messages in the order that they spoke, and a guest only the host's", async (t) => {
  const { book, post, listen } = await start(t);
  const room = await book("the-host");
  for (const message of ["old", "new"]) assert.equal(await post(room, "the-host", message), 204);
  await listen(room, "the-guest");
  await post(room, "the-third", "three");
  await post(room, "the-guest", "two");
  const guest = await listen(room, "the-guest");
  assert.deepEqual(
    [guest.yours, guest.others],
    ["two", [{ name: room, message: "new", isHere: false }]],
  );
  assert.deepEqual((await listen(room, "the-host")).others, [
    { name: await book("the-third"), message: "three", isHere: false },
    { name: await book("the-guest"), message: "two", isHere: true },
  ]);
});

test("a full room drops an absent guest, but never the host or a guest who is there", async (t) => {
  const { book, post, listen } = await start(t, { guestsPerRoom: 2 });
  const room = await book("the-host");
  await listen(room, "guest-1");
  for (const key of ["the-host", "guest-1", "guest-2", "guest-3"]) await post(room, key, key);
  const host = await listen(room, "the-host");
  assert.deepEqual([host.yours, host.theirs], ["the-host", ["guest-1", "guest-3"]]);
  await listen(room, "guest-3");
  assert.equal(await post(room, "guest-4", "hello"), 503);
});

test("a server on every interface names addresses that other devices can use", () => {
  const lo = [{ address: "127.0.0.1", family: "IPv4", internal: true }];
  const wifi = [
    { address: "192.168.1.7", family: "IPv4", internal: false },
    { address: "fe80::1", family: "IPv6", internal: false },
  ];
  const named = (address, interfaces) => addressesOf({ address, port: 80 }, interfaces);
  for (const any of ["0.0.0.0", "::"])
    assert.deepEqual(named(any, { lo, wifi }), ["http://192.168.1.7:80/"]);
  assert.deepEqual(named("0.0.0.0", { lo }), ["http://127.0.0.1:80/"]);
  assert.deepEqual(named("::1", { lo, wifi }), ["http://[::1]:80/"]);
});

test("bad requests are refused, and change nothing", async (t) => {
  const { call, book, post, listen } = await start(t);
  const room = await book("the-host");
  await post(room, "the-host", "x".repeat(1024));
  for (const body of ["y".repeat(1025), "two\nlines"])
    assert.equal(await post(room, "the-host", body), 413);
  assert.equal(await post("short", "the-host", "z"), 400);
  assert.equal(await post(room, "", "z"), 400);
  assert.equal((await call(`relay/${room}?key=the-host`, { method: "PUT" })).status, 405);
  assert.equal((await call("..%2f..%2fbiome.js")).status, 404);
  assert.deepEqual((await listen(room, "the-guest")).theirs, ["x".repeat(1024)]);
});

test("an idle room makes way for a new one, but a room in use does not", async (t) => {
  const { book, post, listen } = await start(t, { rooms: 2 });
  const [a, b, c] = await Promise.all(["host-of-a", "host-of-b", "host-of-c"].map(book));
  await listen(a, "host-of-a");
  await post(b, "host-of-b", "kept?");
  await post(c, "host-of-c", "hello");
  assert.equal((await listen(b, "host-of-b")).yours, "");
  assert.equal(await post(c, "host-of-c", "hello"), 503);
});

test("a room is dropped a day after its last use", async (t) => {
  const { book, post, listen } = await start(t);
  const room = await book("the-host");
  await post(room, "the-host", "hello");
  const later = Date.now() + 24 * 3600_000;
  t.mock.method(Date, "now", () => later);
  assert.deepEqual((await listen(room, "the-guest")).theirs, []);
});

test("a visitor's oldest line is closed when it has too many", async (t) => {
  const { book, listen } = await start(t, { linesPerVisitor: 1 });
  const room = await book("the-host");
  const { reader } = await listen(room, "the-host");
  await listen(room, "the-host");
  await assert.rejects(reader.read());
});
