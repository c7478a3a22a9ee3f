"""Faults that other Battleship programs have had."""

import copy
import pickle

import pytest

import seabattle as sb
from positions import P1, P2, ready_game, refusal, stacked_fleet


def test_firing_again_and_again_at_one_cell_wins_nothing():
    game = ready_game(sb.Rules(shots="until-miss"))
    game.fire(P1, "A1")
    before = game.copy()
    assert {refusal(game.fire, P1, "A1").code for _ in range(16)} == {"already_shot"}
    assert game == before


@pytest.mark.parametrize(
    ("cells", "code"), [("A5 B5 J9 J9 J8", "already_shot"), ("", "wrong_shot_count")]
)
def test_no_shot_of_a_refused_salvo_lands(cells, code):
    game = ready_game(sb.Rules.SALVO)
    assert refusal(game.fire_salvo, P1, cells.split()).code == code
    assert game == ready_game(sb.Rules.SALVO)


def test_a_salvo_is_no_larger_than_the_cells_that_are_left():
    game = sb.Game(sb.Rules(shots="salvo", grid=(2, 9), fleet=[1] * 5))
    for player in sb.Player:
        for ship in game.rules.ships:
            game.place_from(player, ship, (1, 4 + ship), "across")
    cells = list(game.rules.cells)
    for start in (0, 5):
        game.fire_salvo(P1, cells[start : start + 5])
        game.fire_salvo(P2, cells[start : start + 5])
    game.fire_salvo(P1, cells[10:15])
    game.fire_salvo(P2, cells[10:13])
    assert (game.view(P1).ocean.ships_afloat, game.shots_left) == (5, 3)


def test_a_ship_off_the_edge_leaves_nothing_behind_and_a_flush_one_fits():
    fleet = sb.Fleet()
    assert refusal(fleet.place_from, "carrier", "A7", "across").code == "off_grid"
    fleet.place_from("battleship", "A7", "across")
    assert fleet.cells == sb.Bitboard(["A7", "A8", "A9", "A10"])


def test_a_first_hit_tells_the_shooter_only_the_answer(ready):
    assert repr(ready.fire(P1, "A1")) == "Outcome('hit', ship=Ship.CARRIER)"
    assert ready.view(P1).target.hits == sb.Bitboard(["A1"])


@pytest.mark.parametrize("level", sb.Bot.LEVELS)
def test_a_bot_chooses_a_salvo_of_distinct_unshot_cells(played, level):
    target = played.target(P1)
    salvo = sb.Bot(level, seed=1).choose_salvo(target, 5)
    assert len(salvo) == 5
    assert salvo <= target.legal_shots()


def test_a_cell_may_be_in_lower_case():
    assert sb.Coord("a1") == sb.Coord(0)


@pytest.mark.parametrize(
    ("cell", "code"),
    [
        ("A1_0", "bad_coordinate"),
        ("AX", "bad_coordinate"),
        ("A0", "off_grid"),
        ("K1", "off_grid"),
        ((-1, -1), "off_grid"),
    ],
)
def test_what_is_no_cell_is_refused(ready, cell, code):
    assert refusal(ready.fire, P1, cell).code == code


def test_a_ship_longer_than_the_grid_is_bad_rules():
    assert refusal(sb.Rules, grid=(4, 4), fleet=[5]).code == "bad_rules"


def test_a_pickle_or_deep_copy_in_mid_game_is_equal_and_independent(played):
    for twin in (pickle.loads(pickle.dumps(played)), copy.deepcopy(played)):
        assert twin == played
        twin.fire(P2, "E5")
        assert twin != played


def test_random_fleets_are_uniform_and_reach_the_last_row_and_column():
    boards = [sb.Fleet.random(seed=seed).cells for seed in range(20_000)]
    for cell, share in (("A1", 0.08), ("J10", 0.08), ("E5", 0.2136)):
        assert sum(cell in board for board in boards) / 20_000 == pytest.approx(share, abs=0.01)


def test_filling_keeps_the_placed_ship_and_adds_four():
    fleet = sb.Fleet()
    fleet.place("carrier", "A1", "A5")
    fleet.fill()
    assert len(fleet.placements) == 5
    assert fleet.placement("carrier") == stacked_fleet().placement("carrier")


def test_a_placement_is_the_same_from_either_end():
    forward, backward = sb.Fleet(), sb.Fleet()
    forward.place("carrier", "A1", "A5")
    backward.place("carrier", "A5", "A1")
    assert forward == backward
    assert sb.analyze(sb.TargetGrid(sb.Rules(fleet=[1]))).fleets == 100
