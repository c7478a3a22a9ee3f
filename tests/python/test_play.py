"""Each call reaches the core's call of the same name. The rules have their own tests, in Rust."""

import pickle

import pytest

import seabattle as sb
from positions import P1, P2, ROOT, ready_game, refusal, stacked_fleet
from seabattle import Bitboard, CellState, Coord, Outcome, Ship, Shot


def test_a_fleet_tells_where_its_ships_are():
    fleet = sb.Fleet()
    fleet.place_from("patrol-boat", "B3", "down")
    cells = Bitboard(["B3", "C3"])
    placement = sb.Placement(Coord("B3"), Coord("C3"), "down", 2, cells)
    assert fleet.placements == {Ship.PATROL_BOAT: placement}
    assert (fleet.placement(4), fleet.placement(0), fleet.cells_of(4)) == (placement, None, cells)
    assert (fleet.ship_at("C3"), fleet.ship_at("D3")) == (Ship.PATROL_BOAT, None)
    assert (fleet.unplaced, fleet.is_complete) == (fleet.rules.ships[:4], False)
    fleet.lift("patrol-boat")
    assert fleet == sb.Fleet()


def test_a_preview_gives_the_cells_and_the_error_that_placing_would():
    fleet = stacked_fleet()
    for start in fleet.rules.cells:
        preview = fleet.preview("submarine", start, "down")
        assert preview.cells.first == start
        assert (preview.error is None) == (start in fleet.legal_starts("submarine", "down"))
        if preview.error:
            assert preview.error == refusal(fleet.place_from, "submarine", start, "down")
    assert fleet == stacked_fleet()


def test_a_game_is_set_up_and_then_locked():
    game = sb.Game()
    game.set_first(P2)
    game.fill(P1, seed=1)
    game.fill(P2)
    game.lift(P2, "carrier")
    assert (game.is_ready(P1), game.is_ready(P2), game.is_locked) == (True, False, False)
    assert game.view(P1).ocean.fleet == sb.Fleet.random(seed=1)
    game.fill(P2)
    game.lock()
    assert (game.first, game.turn, game.is_locked) == (P2, P2, True)


def test_a_won_game_reveals_the_fleets_until_the_game_is_reopened():
    game = ready_game(sb.Rules(shots="until-miss"))
    for cell in stacked_fleet().cells:
        game.fire(P1, cell)
    assert (game.winner, game.ending, game.shots_left) == (P1, "fleet-sunk", 0)
    assert game.revealed_fleet(P2) == stacked_fleet(game.rules)
    assert game.reopen() == Shot(P1, Coord("I2"), Outcome("sunk", "patrol-boat"))
    assert (game.ending, game.revealed_fleet(P2)) == (None, None)


def test_a_transcript_lists_the_shots_and_replays(played):
    transcript = played.transcript()
    assert [f"{player} {cell} {outcome}" for player, cell, outcome in transcript.shots] == [
        "P1 I1 hit",
        "P2 A1 hit",
        "P1 I2 sunk",
        "P2 B1 miss",
        "P1 J10 miss",
    ]
    assert transcript.last_shot == transcript.shots[-1]
    assert transcript.target(P2) == played.target(P2) == played.view(P2).target
    assert transcript.after(2).shots == transcript.shots[:2]
    assert played.view(P1).after(2) == played.after(2).view(P1)


def test_both_grids_tell_of_the_same_shots(played):
    for grid in (played.target(P1), played.view(P2).ocean):
        assert (grid.hits, grid.misses) == (Bitboard(["I1", "I2"]), Bitboard(["J10"]))
        assert (grid.last_shot, grid.ships_afloat) == (Coord("J10"), 4)
        assert (grid.hits_on("patrol-boat"), grid.hits_on("carrier")) == (2, 0)
        assert (grid.is_sunk("patrol-boat"), grid.is_sunk("carrier")) == (True, False)
        assert (grid.cell_state("I1"), grid.ship_at("I1")) == (CellState.SUNK, Ship.PATROL_BOAT)
    assert played.view(P2).ocean.ship_at("A1") is Ship.CARRIER
    assert played.target(P1).ship_at("A1") is None


def test_lone_grids_play_a_game_for_one():
    rules = sb.Rules(touching="forbidden")
    ocean, target = sb.OceanGrid(stacked_fleet(rules)), sb.TargetGrid(rules)
    for cell in ("I1", "I2"):
        target.mark(cell, ocean.answer(cell))
    assert target.wreck_cells == Bitboard(["I1", "I2"])
    assert target.ruled_out == Bitboard(["H1", "H2", "H3", "I3", "J1", "J2", "J3"])
    assert target.cell_state("I3") is CellState.RULED_OUT
    assert len(target.legal_shots()) == 98


def test_peers_keep_in_step_with_a_referee():
    game = ready_game(sb.Rules.SALVO)
    views = {player: sb.View(stacked_fleet(game.rules), player) for player in sb.Player}
    while not game.winner:
        shooter, defender = views[game.turn], views[game.turn.opponent]
        cells = list(shooter.legal_shots())[: shooter.shots_left]
        shooter.check_shot(cells[0])
        assert refusal(defender.check_shot, cells[0]).code == "not_your_turn"
        outcomes = defender.answer_salvo(cells)
        assert outcomes == game.fire_salvo(shooter.player, cells)
        for cell, outcome in zip(cells, outcomes, strict=False):
            shooter.mark(cell, outcome)
    assert views[P1].annul() == views[P2].annul() == game.reopen()
    for side in (game, *views.values()):
        side.resign(P1)
    assert views == {player: game.view(player) for player in sb.Player}


def test_the_defender_rules_in_a_dispute(ready):
    mine, theirs = ready.view(P1), ready.view(P2)
    assert mine.compare(theirs.transcript()) is None
    mine.mark("A1", Outcome("miss"))
    true = Shot(P1, Coord("A1"), theirs.answer("A1"))
    misheard = true._replace(outcome=Outcome("miss"))
    assert mine.compare(theirs.transcript()) == sb.Dispute(0, misheard, true, true)
    with pytest.raises(sb.WrongAnswerError):
        mine.audit(stacked_fleet())


def test_a_commitment_is_salted_by_the_system_unless_a_salt_is_given(played):
    theirs = played.view(P2)
    commitment, salt = theirs.commit("game 17")
    assert (type(salt), len(salt)) == (bytes, 32)
    assert theirs.commit("game 17")[0] != commitment
    assert theirs.commit(b"game 17", salt) == (commitment, salt)
    assert sb.Commitment.from_bytes(commitment.to_bytes()) == commitment
    assert str(commitment) == commitment.to_bytes().hex()
    played.view(P1).audit_committed(stacked_fleet(), commitment, "game 17", salt)
    with pytest.raises(sb.CommitmentMismatchError):
        played.view(P1).audit_committed(stacked_fleet(), commitment, "game 18", salt)


def test_a_dispute_has_a_kind_and_no_ruling_on_a_cell(ready):
    mine, theirs, elsewhere = ready.view(P1), ready.view(P2), ready.view(P2)
    mine.mark("A1", sb.Outcome("miss"))
    assert mine.compare(theirs.transcript()).kind == "peer-behind"
    assert theirs.compare(mine.transcript()).kind == "we-are-behind"
    answer = theirs.answer("A1")
    misheard = mine.compare(theirs.transcript())
    assert (misheard.kind, misheard.ruling.outcome) == ("answer", answer)
    elsewhere.answer("J1")
    moved = mine.compare(elsewhere.transcript())
    assert (moved.kind, moved.ruling) == ("cell", None)


def drawn_game():
    game = ready_game(sb.Rules(shots=3, turns="equal", fleet=[2]))
    game.fire_salvo(P1, ["A1", "A2", "A3"])
    game.fire_salvo(P2, ["J1", "A1", "A2"])
    return game


def test_a_fixed_salvo_is_given_as_a_number_or_a_word():
    rules = sb.Rules(shots=3, turns="equal")
    assert rules == sb.Rules.parse("classic shots=3 turns=equal")
    assert rules == sb.Rules(shots="3").replace(turns="equal")
    assert (rules.shots, rules.turns) == ("3", "equal")
    assert repr(rules) == "Rules(shots='3', turns='equal')"
    assert sb.Rules(shots=1) == sb.Rules(shots="1") == sb.Rules.CLASSIC
    assert sb.Rules.parse("russian") == sb.Rules.RUSSIAN


def test_a_drawn_game_is_over_with_no_winner():
    game = drawn_game()
    for seen in (game, game.view(P1), game.transcript()):
        assert (seen.is_over, seen.winner, seen.ending, seen.turn) == (True, None, "draw", P2)
        assert repr(seen).endswith(" shots=5 drawn>")
    shots = game.transcript().shots
    assert game.transcript().shots_by_turn == (shots[:2], shots[2:])
    assert game.revealed_fleet(P1).cells == sb.Bitboard(["A1", "A2"])


def test_a_pickle_of_the_second_format_version_opens():
    assert (
        pickle.loads((ROOT / "tests/python/fixtures/format-2.pickle").read_bytes()) == drawn_game()
    )
