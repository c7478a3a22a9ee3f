"""Threads that share an object never see a borrow error, a torn state or a deadlock."""

import contextlib
import faulthandler
import sys
import sysconfig
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import seabattle as sb
from positions import P1, P2, mid_game, ready_game, stacked_fleet


@pytest.fixture(autouse=True)
def eager_switching_and_a_watchdog():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    # A deadlock may hold the GIL, so only a watchdog outside Python can end it.
    faulthandler.dump_traceback_later(120, exit=True, file=sys.__stderr__)
    yield
    faulthandler.cancel_dump_traceback_later()
    sys.setswitchinterval(interval)


def together(*tasks):
    barrier = threading.Barrier(len(tasks))

    def run(task):
        barrier.wait()
        return task()

    with ThreadPoolExecutor(len(tasks)) as pool:
        return list(pool.map(run, tasks))


def test_importing_leaves_the_gil_off_where_python_has_none():
    gil_is_on = getattr(sys, "_is_gil_enabled", lambda: True)()
    assert gil_is_on != bool(sysconfig.get_config_var("Py_GIL_DISABLED"))


def test_each_shot_of_racing_threads_lands_once():
    game = ready_game()

    def shoot():
        landed = []
        while not game.winner:
            player, cell = game.turn, game.legal_shots().first or "A1"
            with contextlib.suppress(sb.NotYourTurnError, sb.AlreadyShotError, sb.GameOverError):
                landed.append(sb.Shot(player, cell, game.fire(player, cell)))
        return landed

    landed = [shot for shots in together(*[shoot] * 4) for shot in shots]
    assert sorted(landed) == sorted(game.transcript().shots)


def test_a_salvo_is_seen_whole_or_not_at_all():
    games = [ready_game(sb.Rules.SALVO) for _ in range(50)]
    ships = stacked_fleet().cells

    def shoot():
        for game in games:
            for _ in range(8):
                game.fire_salvo(game.turn, list(game.legal_shots() - ships)[:5])

    def watch():
        for game in games * 10:
            view = sb.View.from_bytes(game.view(P1).to_bytes())
            assert len(view.transcript().shots) % 5 == 0
            assert len(sb.Game.from_json(game.to_json()).transcript().shots) % 5 == 0

    together(shoot, watch, watch)


def test_comparing_both_ways_and_with_itself_does_not_deadlock():
    a, b = mid_game(), mid_game()

    def compare(left, right):
        return lambda: all(left == right for _ in range(20_000))

    assert together(compare(a, b), compare(b, a), compare(a, a)) == [True] * 3


def test_an_argument_may_call_back_into_the_game():
    game = ready_game(sb.Rules.SALVO)

    class Turn:
        def __index__(self):
            return int(game.turn)

    game.fire_salvo(Turn(), (game.shots_left + step for step in range(5)))
    assert game.turn is P2


@pytest.mark.parametrize("think", [sb.analyze, sb.sample_fleet, sb.Bot("hard", 1).choose])
def test_other_threads_run_during_slow_calls(think):
    target = sb.TargetGrid()
    target.mark("B3", sb.Outcome("miss"))
    target.mark("E5", sb.Outcome("hit", "destroyer"))
    think(target)
    go, ran = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: go.wait() and ran.set())
    # With no switch by the clock, the other thread runs only if the call gives up the GIL.
    sys.setswitchinterval(1000)
    other.start()
    go.set()
    deadline = time.monotonic() + 30
    while not ran.is_set() and time.monotonic() < deadline:
        think(target)
    ran_meanwhile = ran.is_set()
    other.join()
    assert ran_meanwhile
