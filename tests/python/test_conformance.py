"""Runs tests/conformance/script.txt, as the other languages do."""

import json
from pathlib import Path

import seabattle as sb

FOLDER = Path(__file__).parents[1] / "conformance"


def or_none(value):
    return -1 if value is None else int(value)


def answer(outcome):
    return f"{outcome.result}:{or_none(outcome.ship)}"


def sweep(game, step, count):
    order = [index * step % 100 for index in range(100)]
    for _ in range(count):
        if legal := game.legal_shots():
            yield answer(game.fire(game.turn, next(cell for cell in order if cell in legal)))


def taken_back(shot):
    return [int(shot.player), int(shot.cell), answer(shot.outcome)]


def random(game, seed):
    fleet = sb.Fleet.random(game.rules, seed)
    ends = [f"{int(ship.start)}-{int(ship.end)}" for ship in fleet.placements.values()]
    return [*ends, fleet.to_bytes().hex()]


def diagonal(counted):
    return [counted.fleets, *(counted.cell_count(cell) for cell in range(0, 100, 11))]


def play(game, level, seed):
    bot = sb.Bot(sb.Bot.LEVELS[level] if level < len(sb.Bot.LEVELS) else str(level), seed)
    yield bot.fleet(game.rules).to_bytes().hex()
    while not game.is_over:
        cell = bot.choose(game.target(game.turn))
        game.fire(game.turn, cell)
        yield int(cell)


def around(game, *ends):
    ship = sb.Placement.from_ends(*ends)
    return [int(ship.start), ship.length, *map(int, ship.cells.neighbours)]


def heard(notation, text):
    outcome = notation.parse_outcome(text)
    return [answer(outcome), notation.format(outcome)]


def compact(scene):
    return json.dumps(scene, ensure_ascii=False, separators=(",", ":"))


def events(game, count):
    before = game.after(count)
    transcript, view = before.transcript(), before.view(0)
    texts = [event.to_json() for event in game.transcript().events_since(transcript)]
    for event in map(sb.Event.from_json, texts):
        transcript = transcript.with_event(event)
        view.apply(event)
    return [*texts, transcript.to_bytes().hex(), view.to_bytes().hex()]


def solo(game, limit, count, seed):
    solo = sb.Solo(sb.Fleet.random(game.rules, seed), limit)
    said = [answer(solo.fire(it)) for it in list(solo.legal_shots())[:count] if not solo.is_over]
    said += [solo.shots_left, solo.ending or "on"]
    return [*said, solo.to_bytes().hex(), compact(solo.scene())]


def peers(game, seed):
    host = sb.Peer.invite(game.rules, b"\1" * 32)
    guest, count = sb.Peer.accept(host.message(), b"\2" * 32), 0
    host.place_fleet(sb.Fleet.random(game.rules, seed))
    guest.place_fleet(sb.Fleet.random(game.rules, seed + 1))
    while not host.phase == guest.phase == "over":
        for sender, receiver in (host, guest), (guest, host):
            if legal := sender.legal_shots():
                sender.fire(next(iter(legal)))
            count += len(receiver.receive(sender.message()))
    return [count, or_none(host.winner), host.message(), guest.message(), host.to_bytes().hex()]


def state(game):
    return [int(game.turn), game.shots_left, or_none(game.winner), len(game.legal_shots())]


def turns(game):
    return [game.ending if game.is_over else "on", *map(len, game.transcript().shots_by_turn)]


def saves(game):
    values = [game, *(game.view(player) for player in sb.Player), game.transcript()]
    return [value.to_bytes().hex() for value in values]


NEW_GAMES = {
    "new": lambda game, text: sb.Game(sb.Rules.parse(text)),
    "load": lambda game, text: sb.Game.from_record(text.replace(";", "\n")),
    "after": lambda game, text: game.after(int(text)),
}

READERS = {
    "cell": lambda notation, text: [int(sb.Coord(text))],
    "typed": lambda notation, text: [
        f"{int(cell)}:{notation.format(cell)}" for cell in notation.parse_cells(text)
    ],
    "heard": heard,
    "target": lambda notation, text: [
        notation.parse_target(text.replace(";", "\n")).to_bytes().hex()
    ],
    "fleet": lambda notation, text: [
        notation.parse_fleet(text.replace(";", "\n")).to_bytes().hex()
    ],
}

COMMANDS = {
    "first": sb.Game.set_first,
    "lock": sb.Game.lock,
    "resign": sb.Game.resign,
    "place": sb.Game.place,
    "lift": sb.Game.lift,
    "fill": sb.Game.fill,
    "fire": lambda game, player, cell: [answer(game.fire(player, cell))],
    "salvo": lambda game, player, *cells: map(answer, game.fire_salvo(player, cells)),
    "sweep": sweep,
    "annul": lambda game: taken_back(game.annul()),
    "reopen": lambda game: taken_back(game.reopen()),
    "state": state,
    "turns": turns,
    "random": random,
    "bytes": saves,
    "json": lambda game: [game.to_json()],
    "record": lambda game: [game.to_record().replace("\n", ";")],
    "odds": lambda game, player: diagonal(sb.analyze(game.target(player))),
    "ship": lambda game, player, ship: diagonal(sb.analyze_ship(game.target(player), ship)),
    "sample": lambda game, player, seed: [
        sb.sample_fleet(game.target(player), seed).to_bytes().hex()
    ],
    "bot": play,
    "events": events,
    "solo": solo,
    "peers": peers,
    "around": around,
    "commit": lambda game, player: [game.view(player).commit("id", bytes(range(32)))[0]],
}


def run(lines):
    game, notation = sb.Game(), sb.Notation()
    for line in lines:
        command, _, text = line.partition(" ")
        try:
            if command in NEW_GAMES:
                game, results = NEW_GAMES[command](game, text), []
            elif command in READERS:
                results = READERS[command](notation, text)
            elif command == "letters":
                notation, results = sb.Notation(game.rules, letters=text, lettered="columns"), []
            elif command == "scene":
                results = [compact(game.scene(int(text), notation))]
            else:
                results = COMMANDS[command](game, *map(int, text.split())) or []
            yield " ".join([line, "=", *map(str, results)])
        except sb.Error as error:
            yield f"{line} ! {error.code}"


def test_the_scripted_games_give_the_expected_output():
    lines = (FOLDER / "script.txt").read_text(encoding="utf-8").splitlines()
    printed = run(line for line in lines if line and not line.startswith("#"))
    assert list(printed) == (FOLDER / "expected.txt").read_text(encoding="utf-8").splitlines()
