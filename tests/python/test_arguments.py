"""Bad arguments get a typed error, and change nothing."""

import copy
import inspect
import itertools
import random

import numpy as np
import pytest

import seabattle as sb
from positions import P1, P2, one_of_each, ready_game, refusal

OUT_OF_RANGE = [-1, -256, 256, 2**32, 2**63, 2**64, -(2**64), 10**100, np.int8(-1)]
INTEGER_ARGUMENTS = {
    "index": (lambda n: ready_game().fire(P1, n), "off_grid"),
    "row": (lambda n: ready_game().fire(P1, (n, 0)), "off_grid"),
    "column": (lambda n: sb.Coord(0, n), "off_grid"),
    "player": (lambda n: ready_game().fire(n, "A1"), "invalid_argument"),
    "first": (lambda n: sb.Game(first=n), "invalid_argument"),
    "ship": (lambda n: sb.Fleet().place(n, "A1", "A5"), "unknown_ship"),
    "named ship": (lambda n: sb.Outcome("hit", n), "unknown_ship"),
    "grid": (lambda n: sb.Rules(grid=(n, 10)), "bad_rules"),
    "shots": (lambda n: sb.Rules(shots=n), "bad_rules"),
    "length": (lambda n: sb.Rules(fleet=(2, n)), "bad_rules"),
    "count": (lambda n: ready_game().after(n), "invalid_argument"),
}
each_integer = pytest.mark.parametrize("name", INTEGER_ARGUMENTS)


@each_integer
def test_an_integer_out_of_range_is_the_matching_error(name):
    call, code = INTEGER_ARGUMENTS[name]
    assert {refusal(call, number).code for number in OUT_OF_RANGE} == {code}


@each_integer
@pytest.mark.parametrize("wrong", [1.0, True, b"1", object(), np.float32(1)], ids=type)
def test_what_is_no_integer_is_a_type_error(name, wrong):
    with pytest.raises(TypeError):
        INTEGER_ARGUMENTS[name][0](wrong)


def test_a_bool_is_no_step_and_a_set_is_no_list_of_sizes():
    with pytest.raises(TypeError):
        sb.Bitboard.FULL.shifted(True, 0)
    with pytest.raises(TypeError):
        sb.Rules(fleet={5, 4})


def test_a_seed_has_64_bits():
    assert sb.Bot("easy", seed=2**64 - 1).seed == 2**64 - 1
    for seed in (-1, 2**64):
        assert refusal(sb.Fleet.random, seed=seed).code == "invalid_argument"


@pytest.mark.parametrize("integer", [np.int8, np.uint8, np.int32, np.int64, np.uint64])
def test_numpy_integers_are_integers(integer):
    rules = sb.Rules(shots="salvo", grid=np.array([4, 6], integer), fleet=np.array([2, 1], integer))
    game = sb.Game(rules, first=integer(1))
    game.place(integer(0), integer(0), integer(0), (integer(1), integer(0)))
    game.fill(P1, seed=integer(1))
    game.fill(P2, seed=integer(2))
    outcomes = game.fire_salvo(integer(1), np.array([0, 10], integer))
    assert [outcome.result for outcome in outcomes] == ["hit", "sunk"]


@pytest.mark.parametrize(
    "call",
    [
        lambda: sb.Game().place(sb.Ship.BATTLESHIP, P1, "A1", "A5"),
        lambda: sb.Game().view(sb.Ship.CARRIER),
        lambda: sb.Game().view(sb.CellState.EMPTY),
        lambda: sb.Fleet().lift(P2),
        lambda: sb.Outcome("hit", P1),
        lambda: ready_game().fire(P1, None),
        lambda: ready_game().fire(P1, (1, 2, 3)),
        lambda: ready_game().fire_salvo(P1, "A1"),
        lambda: ready_game().place_fleet(P1, sb.Rules()),
        lambda: sb.TargetGrid().mark("A1", 0),
        lambda: sb.Rules(shots=1.0),
        lambda: sb.Rules(turns=1),
        lambda: sb.Rules(fleet="543"),
        lambda: sb.Rules("salvo"),
        lambda: sb.Game(10),
        lambda: sb.Game.from_bytes("text"),
        lambda: sb.Game.from_json({}),
        lambda: sb.analyze(ready_game().view(P1)),
        lambda: sb.Fleet.random(seed="1"),
        lambda: sb.Transcript(sb.Game()),
    ],
)
def test_a_wrong_type_is_a_type_error(call):
    with pytest.raises(TypeError):
        call()


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: sb.Fleet().place_from("carrier", "A1", "up"), "invalid_argument"),
        (lambda: sb.Fleet(sb.Rules(fleet=[5])).lift("carrier"), "unknown_ship"),
        (lambda: sb.Outcome("miss", ship=0), "invalid_argument"),
        (lambda: sb.Outcome("splash", ship=99), "invalid_argument"),
        (lambda: sb.Game().view("P3"), "invalid_argument"),
        (lambda: sb.Player("1"), "invalid_argument"),
        (lambda: sb.Bot("brutal"), "invalid_argument"),
        (lambda: sb.Commitment("abc"), "invalid_argument"),
        (lambda: ready_game().view(P1).commit("id", salt=b"short"), "invalid_argument"),
        (lambda: sb.Rules(grid=(5, 5, 5)), "bad_rules"),
        (lambda: sb.Coord("\ud800"), "bad_coordinate"),
        (lambda: sb.Game.from_record("\ud800"), "bad_record"),
        (lambda: sb.Rules(fleet=itertools.repeat(1)), "bad_rules"),
        (lambda: ready_game().fire_salvo(P1, itertools.repeat("A1")), "wrong_shot_count"),
    ],
)
def test_a_wrong_value_has_its_code(call, code):
    assert refusal(call).code == code


def test_arguments_are_read_from_left_to_right_before_the_move_is_judged(played):
    assert refusal(played.place, 2, "raft", "?", "K1").code == "invalid_argument"
    assert refusal(played.place, P1, "raft", "?", "K1").code == "unknown_ship"
    assert refusal(played.place, P1, "carrier", "?", "K1").code == "bad_coordinate"
    assert refusal(played.place, P1, "carrier", "A1", "K1").code == "off_grid"
    assert refusal(played.place, P1, "carrier", "A1", "B2").code == "ships_locked"


def test_a_player_may_be_the_word_that_json_and_str_give(played):
    assert sb.Player("P1") is P1
    assert sb.Player(str(P2).lower()) is P2
    assert played.view("P1") == played.view(P1)
    assert sb.Game(first="p2").first is P2
    assert sb.View(sb.Fleet(), "P2", "P2").player is P2


def test_a_salvo_is_refused_after_eleven_cells_with_its_true_size(ready):
    cells = iter(range(50))
    assert refusal(ready.fire_salvo, P1, cells).code == "wrong_shot_count"
    assert next(cells) == 11
    endless = np.broadcast_to(1, 2_000_000_000)
    assert refusal(ready.fire_salvo, P1, endless).actual == len(endless)
    assert refusal(ready.view(P2).answer_salvo, endless).actual == len(endless)


def test_an_unknown_word_is_named_or_the_known_ones_are_listed():
    assert '"gird"' in refusal(sb.Rules.parse, "classic gird=8x8").message
    assert "submarine" in refusal(sb.Fleet().lift, "raft").message


def test_an_error_inside_an_argument_passes_through(ready):
    class Broken:
        def __index__(self):
            raise KeyError

    with pytest.raises(KeyError):
        ready.fire(P1, Broken())


def test_no_call_panics_and_no_refused_call_changes_anything():
    rng, values = random.Random(1), one_of_each()
    values |= {"new game": sb.Game(), "narrow": sb.Fleet(sb.Rules(grid=(2, 3), fleet=[2]))}
    pool = [*values.values(), *OUT_OF_RANGE, None, 1.5, "", "\ud800", b"", bytes(32), [], [None]]
    pool += [0, 1, 9, 99, "A1", "J10", (9, 9), "down", "carrier", ["C3"], sb.Outcome("miss")] * 3
    accepted = refused = 0
    for value in values.values():
        names = [name for name in dir(value) if not name.startswith("_")]
        for name in [name for name in names if inspect.isbuiltin(getattr(value, name))]:
            if isinstance(value, int | tuple | Exception):
                continue
            count = len(inspect.signature(getattr(value, name)).parameters)
            for _ in range(100):
                twin = value if type(value).__hash__ else copy.copy(value)
                try:
                    getattr(twin, name)(*rng.choices(pool, k=count))
                    accepted += 1
                except (sb.Error, TypeError):
                    refused += 1
                    assert twin == value
    assert min(accepted, refused) > 1000
