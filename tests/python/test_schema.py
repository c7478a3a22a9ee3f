"""Real output fits the JSON Schema of the manual, and what the loader refuses on sight does not."""

import json

import jsonschema
import pytest

import seabattle as sb
from positions import P1, ROOT, mid_game

SCHEMA = json.loads((ROOT / "docs/seabattle.schema.json").read_text())
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)
SCENES = jsonschema.Draft202012Validator(json.loads((ROOT / "docs/scene.schema.json").read_text()))
RECORDS = sorted(ROOT.glob("tests/fixtures/v*/*/game.txt"))


def test_the_schema_is_a_schema():
    VALIDATOR.check_schema(SCHEMA)
    assert len(RECORDS) == 9


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record.parent.name)
def test_every_kind_at_every_moment_fits(record):
    last = sb.Game.from_record(record.read_bytes())
    for game in [last, *map(last.after, range(len(last.transcript().shots)))]:
        view = game.view(P1)
        grids = view.ocean.fleet, view.ocean, view.target
        for value in [game.rules, *grids, view.transcript(), view, game]:
            assert not list(VALIDATOR.iter_errors(json.loads(value.to_json())))
        for scene in [game.scene(P1, reveal=True), view.scene(), view.transcript().scene()]:
            SCENES.validate(scene)
            assert list(scene) == SCENES.schema["oneOf"][0]["required"]


def test_a_solo_and_a_peer_fit():
    solo = sb.Solo.from_bytes((ROOT / "tests/fixtures/v3/islands/solo.bin").read_bytes())
    peer = sb.Peer.from_bytes((ROOT / "tests/fixtures/v3/peers/peer.bin").read_bytes())
    for value in [solo, sb.Solo(sb.Fleet.random()), peer, sb.Peer.invite()]:
        VALIDATOR.validate(json.loads(value.to_json()))
        SCENES.validate(value.scene())
    assert list(solo.scene()) == SCENES.schema["oneOf"][1]["required"]


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_habits_fit(version):
    habits = sb.Habits.from_json((ROOT / f"tests/fixtures/habits/{version}.json").read_bytes())
    VALIDATOR.validate(json.loads(habits.to_json()))
    assert habits.games > 1


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"version":4', '"version":5'),
        ('"kind":"view"', '"kind":"game"'),
        ('"J10"', '"J11"'),
        ('"on-hit"', '"always"'),
        ('"ship":4', '"ship":10'),
        ('"turn"', '"next"'),
    ],
)
def test_the_schema_and_the_loader_both_refuse(old, new):
    text = mid_game().view(P1).to_json().replace(old, new)
    assert not VALIDATOR.is_valid(json.loads(text))
    with pytest.raises(sb.Error):
        sb.View.from_json(text)
