// Whatever is passed, the module neither traps nor misreads it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { midGame, oneOfEach, refusal, sb, stacked } from "./support.js";

test("odd numbers and undefined are never read as a cell, a player or a seed", () => {
  const game = midGame();
  for (const odd of [Number.NaN, 1.5, undefined, null, true, {}, Number.POSITIVE_INFINITY]) {
    assert.throws(() => game.fire("P2", odd), TypeError);
    assert.throws(() => game.fire("P2", [odd, 3]), TypeError);
    assert.throws(() => game.fire(odd, "D4"), TypeError);
    assert.throws(() => stacked().lift(odd), TypeError);
    if (odd !== undefined) assert.throws(() => sb.Fleet.random("classic", odd), TypeError);
  }
  for (const huge of [2 ** 32 + 3, 2 ** 32 + 1, -1, 1e300]) {
    assert.equal(refusal(() => game.fire("P2", huge)).code, "off_grid");
    assert.equal(refusal(() => game.fire(huge, "D4")).code, "invalid_argument");
    assert.equal(refusal(() => stacked().lift(huge)).code, "unknown_ship");
  }
  for (const seed of [-1, 2 ** 53, 1e300, 2n ** 64n])
    assert.equal(refusal(() => new sb.Bot("easy", seed)).code, "invalid_argument");
  assert.notEqual(new sb.Bot("easy", undefined).seed, new sb.Bot("easy", undefined).seed);
  assert.ok(game.equals(midGame()));
});

test("a misspelt option, or a value of another kind, is a TypeError", () => {
  assert.throws(() => new sb.Rules({ grd: [5, 5] }), TypeError);
  assert.throws(() => new sb.Game(stacked()), TypeError);
  assert.throws(() => sb.analyze(midGame()), /expected a target grid, not Game/);
  assert.throws(() => new sb.Bot("hard").choose(new sb.TargetGrid(), new sb.Habits()), TypeError);
  assert.equal(refusal(() => new sb.Rules({ reveal: "never grid=5x5" })).code, "bad_rules");
  assert.equal(
    refusal(() => new sb.Notation("fleet=1,2", { ships: ["x\ny"] })).code,
    "invalid_argument",
  );
});

test("text and lists are bounded", () => {
  const huge = refusal(() => sb.Game.fromJson(" ".repeat(3_000_000)));
  assert.deepEqual(
    [huge.code, huge.expected, huge.actual],
    ["too_large", sb.MAX_LOAD_BYTES, 3_000_000],
  );
  assert.equal(refusal(() => sb.Game.fromJson("[".repeat(sb.MAX_LOAD_BYTES))).code, "bad_record");
  const endless = { [Symbol.iterator]: () => ({ next: () => ({ value: 1 }) }) };
  assert.equal(refusal(() => midGame().fireSalvo("P2", endless)).code, "invalid_argument");
});

test("every call gives a result, a refusal or a TypeError, and a refusal changes nothing", () => {
  const values = oneOfEach();
  const junk = [
    undefined,
    null,
    Number.NaN,
    -1,
    0,
    1,
    3,
    2 ** 32 + 3,
    5n,
    "",
    "P2",
    "D4",
    "down",
    "hard",
    "\ud800",
    [],
    [1, 2],
    {},
  ];
  const pool = [...junk, new Uint8Array(32), Symbol.iterator, ...Object.values(values)];
  let state = 1;
  const pick = () => {
    state = (state * 48271) % 2147483647;
    return pool[state % pool.length];
  };
  const attempt = (name, call, after = () => {}) => {
    for (let round = 0; round < 150; round++) {
      const given = [pick(), pick(), pick(), pick()].slice(0, 1 + (round % 4));
      try {
        call(given);
      } catch (error) {
        assert.ok(
          error instanceof TypeError || (error instanceof sb.SeabattleError && error.code),
          `${name}: ${error.stack}`,
        );
        after();
      }
    }
  };
  const methodsOf = (object, end) =>
    object === end
      ? []
      : [
          ...Object.entries(Object.getOwnPropertyDescriptors(object)),
          ...methodsOf(Object.getPrototypeOf(object), end),
        ];
  const isPublic = ([name, { value }]) =>
    typeof value === "function" && !["constructor", "withState"].includes(name);

  for (const [kind, value] of Object.entries(values).filter(
    ([kind]) => kind !== "SeabattleError",
  )) {
    attempt(kind, (given) => new sb[kind](...given));
    for (const [name] of methodsOf(sb[kind], Function.prototype).filter(isPublic))
      attempt(name, (given) => sb[kind][name](...given));
    for (const [name] of methodsOf(sb[kind].prototype, Object.prototype).filter(isPublic)) {
      let copy;
      const call = (given) => {
        copy = value.copy?.() ?? value;
        copy[name](...given);
      };
      attempt(`${kind}.${name}`, call, () => assert.ok(!value.copy || copy.equals(value)));
    }
  }
  for (const call of [sb.analyze, sb.analyzeShip, sb.sampleFleet, sb.sampleFleets])
    attempt(call.name, (given) => call(...given));
  assert.equal(sb.analyze(new sb.TargetGrid()).fleets, 30_093_975_536n);
});
