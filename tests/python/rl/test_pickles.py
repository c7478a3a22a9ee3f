"""A pickle is a save: it plays on as the environment would, in every later release."""

import copy
import pickle

import numpy as np
import pytest
from episodes import SMALL, same, started

import seabattle as sb
from positions import ROOT
from seabattle import rl

RULES = SMALL.replace(shots="salvo", reveal="on-sink")
MAKERS = {
    "duel": lambda: rl.env(RULES, first=sb.Player.P2, render_mode="ansi"),
    "placing": lambda: rl.env(RULES, placement="agents", render_mode="ansi"),
    "solo": lambda: rl.SoloEnv(RULES, max_episode_steps=20, render_mode="ansi"),
    "vector": lambda: rl.SoloVectorEnv(3, RULES, max_episode_steps=20, render_mode="ansi"),
}
every_kind = pytest.mark.parametrize("kind", MAKERS)


def step(env, number):
    """Takes a step that depends on `number` alone, going on to new episodes. Returns all it saw."""
    if isinstance(env, rl.SoloVectorEnv):
        return env.step((5 * number + np.arange(3)) % 24)
    if isinstance(env, rl.SoloEnv):
        result = env.step(5 * number % 24)
        return result, env.reset() if any(result[2:4]) else None
    if not env.agents:
        env.reset()
    seen, _, over, *_ = result = env.last()
    legal = np.flatnonzero(seen["action_mask"])
    env.step(None if over else legal[5 * number % len(legal)])
    return result, env.agent_selection


def seeded(env):
    return started(env, [7, 8, 9] if isinstance(env, rl.SoloVectorEnv) else 7)


def after(kind, steps):
    env = seeded(MAKERS[kind]())
    for number in range(steps):
        step(env, number)
    return env


def future(env, steps=70):
    return [(step(env, number), env.render()) for number in range(steps)]


@every_kind
def test_a_pickle_from_any_step_plays_on_alike(kind):
    env = after(kind, 0)
    for number in range(60):
        twin = pickle.loads(pickle.dumps(env))
        assert same(step(twin, number), step(env, number))
    assert same(future(twin), future(env))


@every_kind
@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy])
def test_a_copy_is_independent(kind, clone):
    env = after(kind, 3)
    assert same(future(clone(env)), future(env))


@every_kind
def test_an_environment_pickles_before_its_first_reset(kind):
    twin = pickle.loads(pickle.dumps(MAKERS[kind]()))
    assert same(future(seeded(twin)), future(after(kind, 0)))


def test_a_pickle_keeps_generators_and_added_attributes():
    env = after("solo", 1)
    env.label = "mine"
    twin = pickle.loads(pickle.dumps(env))
    draws = [
        (e.np_random.random(), [e.action_space.sample() for _ in range(9)]) for e in (env, twin)
    ]
    assert (draws[0], twin.label) == (draws[1], "mine")


@every_kind
def test_the_pickles_of_release_0_1_play_on(kind):
    saved = pickle.loads((ROOT / "tests/python/fixtures/rl-release-0.1.pickle").read_bytes())
    assert same(future(saved[kind]), future(after(kind, 13)))


@every_kind
def test_a_pickle_does_not_depend_on_the_version_of_numpy(kind):
    assert b"numpy" not in pickle.dumps(after(kind, 13))


def load(env, **changes):
    type(env).__new__(type(env)).__setstate__(env.__getstate__() | changes)


def test_a_pickle_of_a_later_format_is_refused():
    with pytest.raises(sb.UnsupportedVersionError) as refused:
        load(rl.SoloEnv(), version=2)
    assert (refused.value.expected, refused.value.actual) == (1, 2)


def test_saved_games_are_replayed_and_not_trusted():
    env = after("solo", 13)
    ((fleet, target, *rest),) = env.__getstate__()["games"]
    other = sb.Fleet.random(RULES, 8).to_bytes()
    for games in ([(other, target, *rest)], [(fleet, target[:-1], *rest)], []):
        with pytest.raises(sb.BadRecordError):
            load(env, games=games)
    for game in (sb.Game(), sb.Game(RULES)):
        with pytest.raises(sb.BadRecordError):
            load(after("duel", 0), games=(game.to_bytes(), 0))
