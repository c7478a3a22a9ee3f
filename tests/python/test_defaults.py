"""The obvious program is the safe one."""

import contextlib
import copy
import pickle
import sqlite3

import pytest

import seabattle as sb
from positions import P1, P2, ready_game, refusal


def test_an_undo_button_cannot_resume_a_finished_game():
    game, solo = sb.Game("grid=1x1 fleet=1"), sb.Solo(sb.Fleet.random(), limit=1)
    assert refusal(game.reopen).code == refusal(solo.reopen).code == "invalid_argument"
    game.fill(P1)
    game.fill(P2)
    game.fire(P1, "A1")
    solo.fire("A1")
    for finished in game, solo:
        assert refusal(finished.annul).code == "game_over"
        finished.reopen()
        assert not finished.is_over


@pytest.mark.parametrize("level", sb.Bot.LEVELS)
def test_a_bot_with_no_seed_places_a_new_fleet_each_time(level):
    bot = sb.Bot(level)
    twins = [bot, bot, copy.copy(bot), pickle.loads(pickle.dumps(bot)), sb.Bot(level, bot.seed)]
    assert [twin.is_seeded for twin in twins] == [False, False, False, False, True]
    assert len({twin.fleet().to_bytes() for twin in twins}) == len(twins)
    assert len({twin.choose(sb.TargetGrid()) for twin in twins}) == 1


def test_a_bot_keeps_its_mistakes():
    bot, target = sb.Bot("hard", 7, mistakes=100), sb.TargetGrid()
    assert bot.choose(target) == sb.Bot("random", 7).choose(target)
    assert pickle.loads(pickle.dumps(bot)) == bot == sb.Bot("hard", 7).with_mistakes(100)
    assert (bot.mistakes, sb.Bot("hard").mistakes) == (100, 0)
    assert repr(bot) == "<Bot 'hard', mistakes=100>"
    for percent in -1, 101, 10**30:
        assert "0 to 100" in str(refusal(lambda p=percent: sb.Bot("easy", mistakes=p)))
    with pytest.raises(TypeError):
        sb.Bot("easy", mistakes=0.4)


def test_a_drawn_seed_fits_in_sqlite():
    with contextlib.closing(sqlite3.connect(":memory:")) as database:
        for seed in (sb.Bot("easy").seed for _ in range(100)):
            assert database.execute("select ?", [seed]).fetchone() == (seed,)


def test_a_wreck_is_sunk_everywhere():
    target = sb.TargetGrid("reveal=on-sink")
    target.mark("A1", "hit")
    target.mark("A2", "sunk patrol boat")
    assert target.cell_state("A1") is target.to_list()[0][0] is sb.CellState.SUNK
    assert target.to_numpy()[0, 0] == sb.CellState.SUNK
    assert "sunk: patrol-boat" in str(target)


def test_max_bytes_bounds_a_save_with_land():
    assert len(sb.Rules(land=["A1"]).to_bytes()) <= sb.Rules.MAX_BYTES


def test_a_name_may_have_32_characters_of_any_script():
    words = sb.Notation("fleet=2", ships=["Летучий Голландец"])
    assert words.parse_ship("летучий голландец") == 0


def test_rules_and_answers_may_be_text():
    assert sb.Game("salvo") == sb.Game(sb.Rules.SALVO)
    assert sb.Fleet.random("russian").rules == sb.Rules.RUSSIAN
    assert refusal(sb.Game, "chess").code == "bad_rules"
    target = sb.TargetGrid()
    target.mark("A1", "miss")
    target.mark("A2", "Hit carrier!")
    assert [answer for _, answer in target.shots] == [sb.Outcome("miss"), sb.Outcome("hit", 0)]


def test_an_error_from_a_later_release_keeps_its_message():
    error = sb.Error.from_json('{"code":"flooded","message":"the deck is wet"}')
    assert (type(error), str(error)) == (sb.UnknownError, "the deck is wet")


def test_a_client_that_misses_an_undo_is_told():
    game, view = ready_game(), ready_game().view(P1)
    view.mark("J1", "miss")
    game.fire(P1, "J2")
    before = game.transcript()
    game.fire(P2, "J3")
    (event,) = game.transcript().events_since(before)
    assert refusal(view.apply, event).code == "out_of_step"
