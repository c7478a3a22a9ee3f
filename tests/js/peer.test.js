// Peers, events and solo games, as JavaScript has them. The core's tests have their rules.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { midGame, ROOT, refusal, sb, stacked } from "./support.js";

for (const rules of ["classic", "shots=3 reveal=hit-or-miss grid=6x6 fleet=3,2 land=C3,D4"]) {
  test(`it plays the Rust example, restored from its save at each message: ${rules}`, async (t) => {
    const example = "run --quiet --locked --example peers accept";
    const rust = spawn("cargo", example.split(" "), { cwd: ROOT });
    t.after(() => rust.kill());
    const [said, closed] = [text(rust.stderr), once(rust, "close")];
    // It may leave before this side's last message, which it does not need.
    rust.stdin.on("error", () => {});

    let peer = sb.Peer.invite(rules);
    peer.placeFleet(sb.Fleet.random(rules));
    rust.stdin.write(`${peer.message()}\n`);
    for await (const line of createInterface({ input: rust.stdout })) {
      peer = sb.Peer.fromBytes(peer.toBytes());
      peer.receive(line);
      const cells = [...peer.legalShots()];
      if (cells.length > 0) peer.fireSalvo(cells.slice(0, peer.view.shotsLeft));
      rust.stdin.write(`${peer.message()}\n`);
    }
    assert.equal(await said, `${peer.winner} has won, and the audit passed.\n`);
    assert.deepEqual(await closed, [0, null]);
    assert.equal(peer.toGame().winner, peer.winner);
  });
}

test("a peer draws its own secret, and takes only one of 32 bytes", () => {
  assert.notEqual(sb.Peer.invite().message(), sb.Peer.invite().message());
  const short = refusal(() => sb.Peer.invite("classic", new Uint8Array(31)));
  assert.equal(short.code, "invalid_argument");
});

test("a message of another game is refused, and a client reads the refusal back", () => {
  const [host, stranger] = [sb.Peer.invite(), sb.Peer.accept(sb.Peer.invite().message())];
  const error = refusal(() => host.receive(stranger.message()));
  const twin = sb.SeabattleError.fromJson(JSON.stringify(error));
  assert.deepEqual([twin.code, twin.reason], ["bad_message", "other-game"]);
  assert.equal(twin.message, error.message);
});

test("what holds a hidden fleet is not sent by JSON.stringify", () => {
  for (const value of [sb.Peer.invite(), new sb.Solo(stacked())])
    assert.throws(() => JSON.stringify({ value }), /toJson/);
});

test("an event tells what happened, and is applied once", () => {
  const game = midGame();
  const view = game.view("P1");
  game.fire("P2", "A2");
  const [event] = game.transcript().eventsSince(view.transcript());
  assert.deepEqual([event.kind, event.index, event.player], ["shot", 5, "P2"]);
  view.apply(event);
  assert.ok(view.equals(game.view("P1")));
  assert.equal(refusal(() => view.apply(event)).code, "out_of_step");
});

test("a solo game on a map ends at its limit, and can be taken back", () => {
  const rules = new sb.Rules({ land: ["J10", [9, 8]] });
  const solo = new sb.Solo(stacked(rules), 1);
  assert.equal(refusal(() => solo.fire("J9")).code, "on_land");
  assert.equal(solo.target.cellState("J9"), sb.CellState.LAND);
  solo.fire("A1");
  assert.equal(solo.ending, "out-of-shots");
  assert.deepEqual(solo.reopen().map(String), ["A1", "hit"]);
  assert.deepEqual([solo.revealedFleet(), new sb.Solo(stacked()).limit], [null, null]);
  for (const limit of [0, -1, 101, 1.5]) assert.throws(() => new sb.Solo(stacked(), limit));
});
