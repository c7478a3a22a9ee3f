// Runs tests/conformance/script.txt, and loads the fixtures, as the other languages do.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { bytesOf, ROOT, sb, textOf } from "./support.js";

const hex = (value) => Buffer.from(value.toBytes()).toString("hex");
const side = (player) => ["P1", "P2"].indexOf(player);
const answer = (outcome) => `${outcome.result}:${outcome.ship ?? -1}`;
const takenBack = (shot) => [side(shot.player), +shot.cell, answer(shot.outcome)];

function sweep(game, step, count) {
  const [order, answers] = [Array.from({ length: 100 }, (_, index) => (index * step) % 100), []];
  while (answers.length < count && game.legalShots().size > 0) {
    const legal = game.legalShots();
    answers.push(
      answer(
        game.fire(
          game.turn,
          order.find((cell) => legal.has(cell)),
        ),
      ),
    );
  }
  return answers;
}

function random(game, seed) {
  const fleet = sb.Fleet.random(game.rules, seed);
  return [
    ...[...fleet.placements.values()].map(({ start, end }) => `${+start}-${+end}`),
    hex(fleet),
  ];
}

function diagonal(counted) {
  return [
    counted.fleets,
    ...Array.from({ length: 10 }, (_, index) => counted.cellCount([index, index])),
  ];
}

function play(game, level, seed) {
  const bot = new sb.Bot(sb.Bot.LEVELS[level] ?? `${level}`, seed);
  const said = [hex(bot.fleet(game.rules))];
  while (!game.isOver) {
    const cell = bot.choose(game.target(game.turn));
    game.fire(game.turn, cell);
    said.push(+cell);
  }
  return said;
}

function events(game, count) {
  const before = game.after(count);
  let [transcript, view] = [before.transcript(), before.view(0)];
  const texts = game
    .transcript()
    .eventsSince(transcript)
    .map((event) => event.toJson());
  for (const event of texts.map((text) => sb.Event.fromJson(text))) {
    transcript = transcript.withEvent(event);
    view.apply(event);
  }
  return [...texts, hex(transcript), hex(view)];
}

function solo(game, limit, count, seed) {
  const round = new sb.Solo(sb.Fleet.random(game.rules, seed), limit);
  const cells = [...round.legalShots()].slice(0, count);
  const said = cells.flatMap((cell) => (round.isOver ? [] : answer(round.fire(cell))));
  return [
    ...said,
    round.shotsLeft,
    round.ending ?? "on",
    hex(round),
    JSON.stringify(round.scene()),
  ];
}

function peers({ rules }, seed) {
  const host = sb.Peer.invite(rules, new Uint8Array(32).fill(1));
  const guest = sb.Peer.accept(host.message(), new Uint8Array(32).fill(2));
  host.placeFleet(sb.Fleet.random(rules, seed));
  guest.placeFleet(sb.Fleet.random(rules, seed + 1));
  const fireAndSend = (sender, receiver) => {
    const [cell] = sender.legalShots();
    if (cell) sender.fire(cell);
    return receiver.receive(sender.message()).length;
  };
  let count = 0;
  while (host.phase !== "over" || guest.phase !== "over")
    count += fireAndSend(host, guest) + fireAndSend(guest, host);
  return [count, side(host.winner), host.message(), guest.message(), hex(host)];
}

function around(_, ...ends) {
  const { start, length, cells } = sb.Placement.fromEnds(...ends);
  return [start, length, ...cells.neighbours].map(Number);
}

const READERS = {
  cell: (_, text) => [+new sb.Coord(text)],
  typed: (notation, text) =>
    notation.parseCells(text).map((cell) => `${+cell}:${notation.format(cell)}`),
  heard: (notation, text) =>
    [notation.parseOutcome(text)].flatMap((it) => [answer(it), notation.format(it)]),
  fleet: (notation, text) => [hex(notation.parseFleet(text.replaceAll(";", "\n")))],
  target: (notation, text) => [hex(notation.parseTarget(text.replaceAll(";", "\n")))],
};

const NEW_GAMES = {
  new: (_, text) => new sb.Game(text),
  load: (_, text) => sb.Game.fromRecord(text.replaceAll(";", "\n")),
  after: (game, text) => game.after(Number(text)),
};

const COMMANDS = {
  first: (game, player) => game.setFirst(player),
  lock: (game) => game.lock(),
  resign: (game, player) => game.resign(player),
  place: (game, ...numbers) => game.place(...numbers),
  lift: (game, ...numbers) => game.lift(...numbers),
  fill: (game, ...numbers) => game.fill(...numbers),
  fire: (game, player, cell) => [answer(game.fire(player, cell))],
  salvo: (game, player, ...cells) => game.fireSalvo(player, cells).map(answer),
  annul: (game) => takenBack(game.annul()),
  reopen: (game) => takenBack(game.reopen()),
  state: (game) => [side(game.turn), game.shotsLeft, side(game.winner), game.legalShots().size],
  turns: (game) => [
    game.ending ?? "on",
    ...game.transcript().shotsByTurn.map((turn) => turn.length),
  ],
  bytes: (game) => [game, game.view("P1"), game.view("P2"), game.transcript()].map(hex),
  json: (game) => [game.toJson()],
  record: (game) => [game.toRecord().replaceAll("\n", ";")],
  commit: (game, player) => [game.view(player).commit("id", Uint8Array.from(Array(32).keys()))[0]],
  sweep,
  random,
  odds: (game, player) => diagonal(sb.analyze(game.target(player))),
  ship: (game, player, ship) => diagonal(sb.analyzeShip(game.target(player), ship)),
  sample: (game, player, seed) => [hex(sb.sampleFleet(game.target(player), seed))],
  bot: play,
  events,
  solo,
  peers,
  around,
};

test("the scripted games give the expected output", () => {
  let [game, notation] = [new sb.Game(), new sb.Notation()];
  const lines = textOf("tests/conformance/script.txt").split("\n");
  const run = (line) => {
    const [command, ...words] = line.split(" ");
    const text = words.join(" ");
    if (READERS[command]) return READERS[command](notation, text);
    if (command === "scene") return [JSON.stringify(game.scene(Number(text), notation))];
    if (COMMANDS[command])
      return COMMANDS[command](
        game,
        ...words.map((it) => (Number(it) < 2 ** 32 ? Number(it) : BigInt(it))),
      );
    if (command === "letters")
      notation = new sb.Notation(game.rules, { letters: text, lettered: "columns" });
    else game = NEW_GAMES[command](game, text);
  };
  const printed = lines
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => {
      try {
        return [line, "=", ...(run(line) ?? [])].join(" ");
      } catch (error) {
        return `${line} ! ${error.code}`;
      }
    });
  assert.deepEqual(printed, textOf("tests/conformance/expected.txt").trimEnd().split("\n"));
});

const KINDS = {
  rules: sb.Rules,
  fleet: sb.Fleet,
  "ocean-grid": sb.OceanGrid,
  "target-grid": sb.TargetGrid,
  transcript: sb.Transcript,
  view: sb.View,
  game: sb.Game,
};

function assertOpens(Kind, path) {
  const value = Kind.fromBytes(bytesOf(`${path}.bin`));
  assert.ok(value instanceof Kind && value.equals(Kind.fromJson(bytesOf(`${path}.json`))), path);
  if (path.includes("/v4/")) assert.deepEqual(Buffer.from(value.toBytes()), bytesOf(`${path}.bin`));
  return value;
}

function assertGameOpens(folder) {
  const values = Object.entries(KINDS).map(([file, Kind]) =>
    assertOpens(Kind, `${folder}/${file}`),
  );
  assert.ok(sb.Game.fromRecord(bytesOf(`${folder}/game.txt`)).equals(values.at(-1)));
}

test("the fixtures of every version open", () => {
  for (const version of ["v1", "v2"]) {
    assertOpens(sb.Habits, `tests/fixtures/habits/${version}`);
    for (const name of readdirSync(new URL(`tests/fixtures/${version}`, ROOT)))
      assertGameOpens(`tests/fixtures/${version}/${name}`);
  }
  for (const folder of ["tests/fixtures/v3", "tests/fixtures/v4"]) {
    assertGameOpens(`${folder}/islands`);
    assertOpens(sb.Habits, `${folder}/islands/habits`);
    assertOpens(sb.Solo, `${folder}/islands/solo`);
    assertOpens(sb.Peer, `${folder}/peers/peer`);
  }
});

test("the largest saves are as the manual gives them", () => {
  const rows = textOf("docs/formats.md").split("\n");
  for (const [name, Kind] of Object.entries({ ...KINDS, habits: sb.Habits })) {
    const row = rows.find((it) => it.split(" | ")[1] === name.replace("-", " "));
    assert.ok(row.endsWith(`| ${Kind.MAX_BYTES.toLocaleString("en")} |`), row);
  }
});
