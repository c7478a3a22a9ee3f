"""The names and calls that the manual promises."""

import enum
import operator
import pickle

import pytest

import seabattle as sb

P1, P2 = sb.Player
RULES = sb.Rules(
    shots="salvo", reveal="on-sink", touching="allowed", grid=(10, 10), fleet=(5, 4, 3, 3, 2)
)


@pytest.fixture
def fleet():
    fleet = sb.Fleet(RULES)
    fleet.place("carrier", "A1", "A5")
    fleet.fill(seed=3)
    return fleet


@pytest.fixture
def enemy():
    return sb.Fleet.random(RULES, seed=7)


@pytest.fixture
def game(fleet, enemy):
    game = sb.Game(RULES, first=sb.Player.P1)
    game.place_fleet(sb.Player.P1, fleet)
    game.place_fleet(sb.Player.P2, enemy)
    return game


def test_rules_keep_their_options():
    assert (RULES.shots, RULES.reveal, RULES.touching) == ("salvo", "on-sink", "allowed")
    assert (RULES.grid, RULES.fleet) == ((10, 10), (5, 4, 3, 3, 2))


@pytest.mark.parametrize("ship", ["carrier", 0, sb.Ship.CARRIER])
@pytest.mark.parametrize("end", ["E1", 40, (4, 0), sb.Coord(4, 0)])
def test_a_ship_is_a_name_or_index_and_a_cell_has_four_forms(ship, end):
    fleet = sb.Fleet(RULES)
    fleet.place(ship, "A1", end)
    assert [int(cell) for cell in fleet.cells] == [0, 10, 20, 30, 40]


def test_a_filled_fleet_has_a_bitboard_of_coords(fleet):
    assert isinstance(fleet.cells, sb.Bitboard)
    assert [type(cell) for cell in fleet.cells] == [sb.Coord] * 17
    assert [int(cell) for cell in fleet.cells][:5] == [0, 1, 2, 3, 4]


def test_a_seed_fixes_the_fleet_and_no_seed_uses_entropy(enemy):
    assert sb.Fleet.random(RULES, seed=7) == enemy != sb.Fleet.random(RULES, seed=8)
    assert len({sb.Fleet.random(RULES).to_bytes() for _ in range(10)}) == 10


def test_a_plain_game_is_classic_and_takes_single_ships():
    game = sb.Game()
    game.place(P2, "patrol-boat", "J10", "J9")
    assert (game.rules, game.first) == (sb.Rules.CLASSIC, P1)
    assert game.view(P2).ocean.fleet.cells == sb.Bitboard(["J9", "J10"])


def test_an_outcome_is_a_hit_also_when_sunk_and_has_no_ship_if_unnamed(game, enemy):
    cells = [*enemy.cells_of("patrol-boat"), (~enemy.cells).first]
    outcomes = [game.fire(P1, cell) for cell in cells]
    assert [(outcome.hit, outcome.sunk, outcome.ship) for outcome in outcomes] == [
        (True, False, None),
        (True, True, sb.Ship.PATROL_BOAT),
        (False, False, None),
    ]


def test_a_shot_a_salvo_and_an_annulment(game):
    game.fire(sb.Player.P1, "D-4")
    assert len(game.fire_salvo(game.turn, ["A1", "A2", "A3", "A4"])) == 4
    assert game.turn is P2
    game.annul()
    assert (game.turn, game.shots_left, game.winner) == (P1, 1, None)
    assert game.legal_shots() == ~sb.Bitboard(["D4", "A1", "A2", "A3"])


def test_a_view_has_both_grids_json_and_a_picture(game, fleet):
    outcome = game.fire(P1, "D-4")
    view = game.view(sb.Player.P1)
    assert view.ocean == sb.OceanGrid(fleet)
    assert view.target.shots == ((sb.Coord("D4"), outcome),)
    assert sb.View.from_json(view.to_json()) == view
    assert view._repr_svg_().startswith("<svg")


def test_a_game_survives_every_kind_of_save(game):
    game.fire(P1, "D-4")
    assert sb.Game.from_record(game.to_record()) == game
    assert sb.Game.from_json(game.to_json()) == game
    assert sb.Game.from_bytes(game.to_bytes()) == game
    assert pickle.loads(pickle.dumps(game)) == game


def test_a_resignation_shows_in_the_transcript(game):
    game.resign(sb.Player.P2)
    assert (game.transcript().winner, game.transcript().ending) == (P1, "resignation")


def test_two_views_play_with_no_referee(fleet, enemy):
    mine = sb.View(fleet, player=sb.Player.P1, first=sb.Player.P2)
    theirs = sb.View(enemy, player=sb.Player.P2, first=sb.Player.P2)
    theirs.mark("A1", mine.answer("A1"))
    theirs.audit(fleet)
    assert theirs.target.hits == mine.ocean.hits == sb.Bitboard(["A1"])


def test_a_target_grid_is_marked_by_hand_and_a_bot_chooses_a_coord():
    target = sb.TargetGrid(RULES)
    target.mark("D4", sb.Outcome("hit", ship=None))
    for level in ("random", "easy", "medium", "hard"):
        cell = sb.Bot(level, seed=1).choose(target)
        assert isinstance(cell, sb.Coord)
        assert cell in target.legal_shots()


def test_players_and_ships_are_truthy_int_enums_from_zero():
    for members, count in ((sb.Player, 2), (sb.Ship, 10)):
        assert issubclass(members, enum.IntEnum)
        assert list(members) == list(range(count))
        assert all(members)


def test_the_rules_name_the_ships():
    assert RULES.ship_name(sb.Ship(4)) == "patrol-boat"
    assert sb.Rules(fleet=(2, 1)).ship_name(sb.Ship(1)) == "ship2"


def test_a_refusal_is_a_value_error_with_a_code_and_the_line_of_a_record():
    with pytest.raises(sb.DiagonalError) as refused:
        sb.Game.from_record("seabattle 1\n\nP1 place carrier A1 E5")
    assert isinstance(refused.value, sb.Error)
    assert isinstance(refused.value, ValueError)
    assert (refused.value.code, refused.value.line) == ("diagonal", 3)


def test_a_wrong_type_is_a_type_error_and_an_integer_never_wraps(game):
    with pytest.raises(TypeError):
        game.fire(P1, 1.0)
    for index in (100, -1, 2**64):
        with pytest.raises(sb.OffGridError):
            game.fire(P1, index)


def test_a_coord_is_no_index():
    with pytest.raises(TypeError):
        operator.index(sb.Coord("D4"))


def test_odds_are_grid_sized_and_indexed_by_row_then_column():
    target = sb.TargetGrid(RULES.replace(grid=(4, 6), fleet=(3, 2)))
    target.mark("D5", sb.Outcome("hit", ship=None))
    odds = sb.analyze(target)
    assert odds.cell_counts[3][4] == odds.fleets > 0
    assert odds.probabilities[3][4] == 1.0
    assert [len(row) for row in odds.cell_counts + odds.probabilities] == [6] * 8
