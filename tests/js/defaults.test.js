// The obvious program is the safe one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { refusal, sb, stacked } from "./support.js";

test("an undo button cannot win a lost solo game", () => {
  const solo = new sb.Solo(stacked(), 1);
  solo.fire("J10");
  assert.equal(refusal(() => solo.annul()).code, "game_over");
});

test("a bot with no seed places a new fleet each time, and its seed fits a number", () => {
  const bot = new sb.Bot("hard");
  const seeded = new sb.Bot("hard", Number(bot.seed));
  assert.deepEqual([bot.isSeeded, seeded.isSeeded, seeded.seed], [false, true, bot.seed]);
  assert.ok(!bot.fleet().equals(bot.fleet()));
  assert.ok(seeded.fleet().equals(seeded.fleet()));
});

test("a bot that makes only mistakes plays as random does", () => {
  const [strong, target] = [new sb.Bot("hard", 7), new sb.TargetGrid()];
  const weak = strong.withMistakes(100);
  assert.deepEqual([weak.mistakes, strong.mistakes, weak.equals(strong)], [100, 0, false]);
  assert.equal(weak.choose(target), new sb.Bot("random", 7).choose(target));
  assert.equal(refusal(() => strong.withMistakes(101)).code, "invalid_argument");
});

test("an answer may be text, and a wreck is sunk everywhere", () => {
  const target = new sb.TargetGrid("reveal=on-sink");
  target.mark("A1", "hit");
  target.mark("A2", "sunk patrol boat");
  assert.deepEqual([target.cellState("A1"), target.toList()[0][0]], ["sunk", "sunk"]);
});

test("an error from a later release keeps its message", () => {
  const error = sb.SeabattleError.fromJson({ code: "flooded", message: "the deck is wet" });
  assert.deepEqual([error.code, error.message], ["unknown", "the deck is wet"]);
});

test("a peer gives a host its clock, and tells a second guest that the seat is taken", () => {
  const host = sb.Peer.invite();
  const [guest, late] = [0, 1].map(() => sb.Peer.accept(`${host.message()}\n`));
  assert.deepEqual([host.isWaiting, host.progress], [false, 0]);
  host.placeFleet(stacked());
  host.receive(guest.message());
  assert.ok(host.isWaiting && host.scene().is_waiting && host.progress > 0);
  assert.equal(refusal(() => late.receive(host.message())).reason, "taken");
});
