"""Events, peers, solo games and land, as Python has them. The core's tests have their rules."""

import dataclasses
import pickle
from pathlib import Path

import pytest

import seabattle as sb
from positions import ISLANDS, P1, P2, island_fleet, mid_game, mid_solo, ready_peers, refusal


def test_a_view_and_a_spectator_follow_a_game_by_its_events():
    game = mid_game()
    view, seen = game.view(P1), game.transcript()
    game.annul()
    game.fire(P1, "A1")
    game.resign(P2)
    events = game.transcript().events_since(seen)
    assert [(it.kind, it.index, it.player) for it in events] == [
        ("annul", 4, None),
        ("shot", 4, P1),
        ("resign", 5, P2),
    ]
    assert events[1].shot == game.transcript().last_shot
    for event in events:
        view.apply(event)
        seen = seen.with_event(event)
    assert (view, seen) == (game.view(P1), game.transcript())
    assert sb.Transcript(sb.Rules.SALVO, P2) == sb.Game(sb.Rules.SALVO, P2).transcript()


def test_a_call_is_answered_by_an_event_and_a_resignation_leads_to_the_whole_game():
    shooter, other = ready_peers()
    shooter.fire("A1")
    assert (shooter.phase, shooter.legal_shots()) == ("firing", sb.Bitboard())
    heard = other.receive(shooter.message())
    assert shooter.receive(other.message().encode()) == heard
    assert [event.shot.outcome for event in heard] == [sb.Outcome("hit")]
    assert shooter.receive(other.message()) == []

    other.resign()
    assert (other.phase, other.winner, other.to_game()) == ("revealing", None, None)
    shooter.receive(other.message())
    other.receive(shooter.message())
    shooter.receive(other.message())
    assert shooter.winner == other.winner == shooter.player
    assert shooter.to_game().revealed_fleet(other.player) == island_fleet()


def test_a_peer_draws_its_own_secret_and_takes_only_one_of_32_bytes():
    assert sb.Peer.invite().message() != sb.Peer.invite().message()
    assert refusal(sb.Peer.invite, ISLANDS, bytes(31)).code == "invalid_argument"


def test_a_solo_game_ends_at_its_limit_and_can_be_taken_back():
    solo = mid_solo()
    for cell in list(solo.legal_shots())[-5:]:
        solo.fire(cell)
    assert (solo.ending, solo.shots_left, solo.limit) == ("out-of-shots", 0, 8)
    assert solo.revealed_fleet() == island_fleet()
    assert solo.reopen() == (cell, sb.Outcome("miss"))
    assert (solo.is_over, solo.shots_left) == (False, 1)


@pytest.mark.parametrize("limit", [0, -1, 101, 2**70])
def test_a_limit_out_of_range_is_refused(limit):
    assert refusal(sb.Solo, island_fleet(), limit).code == "invalid_argument"


def test_land_is_given_as_any_cells_and_shows_on_the_grids():
    rules = sb.Rules(reveal="hit-or-miss", grid=(5, 6), fleet=(3, 2), land=["E1", (1, 1), 5])
    assert rules == ISLANDS != rules.replace(land=[])
    assert rules.land == sb.Bitboard(["A6", "B2", "E1"])
    assert mid_solo().target.cell_state("B2") is sb.CellState.LAND


def test_a_pickle_of_the_third_format_version_opens():
    kept = pickle.loads((Path(__file__).parent / "fixtures/format-3.pickle").read_bytes())
    shooter, _ = ready_peers()
    event = mid_game().transcript().events_since(sb.Transcript())[-1]
    assert kept == (ISLANDS, mid_solo(), shooter, dataclasses.replace(event, check=None))
