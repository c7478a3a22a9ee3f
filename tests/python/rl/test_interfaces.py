"""The environments pass the checks of PettingZoo and Gymnasium, and their tools can make them."""

import subprocess
import sys

import gymnasium
import numpy as np
import pettingzoo
import pytest
from episodes import SMALL, same, started, usual_rules
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from pettingzoo.test import api_test, render_test, seed_test

import seabattle as sb
from seabattle import rl

SOLO = "seabattle/Solo-v0"


@usual_rules
@pytest.mark.parametrize("placement", ["random", "agents"])
# PettingZoo spares its own masked games these remarks, by name.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|numpy array is all|space for each)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings(r"ignore:reset\(\) ignores \['options'\]")
@pytest.mark.filterwarnings("error")
def test_pettingzoo_accepts_the_duel(rules, placement):
    api_test(rl.env(rules, placement=placement), num_cycles=200)
    seed_test(lambda: rl.env(rules, placement=placement))


def test_pettingzoo_renders_the_duel():
    render_test(rl.env)


@usual_rules
@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_the_solo_game(rules):
    check_env(gymnasium.make(SOLO, rules=rules).unwrapped)


def test_pettingzoo_makes_the_duel_by_name():
    env = pettingzoo.make("aec", "seabattle/Duel-v0", rules=SMALL)
    assert (type(env), env.rules) == (rl.DuelEnv, SMALL)


def test_rules_are_classic_unless_given():
    assert {env.rules for env in (rl.env(), rl.SoloEnv(), rl.SoloVectorEnv(2))} == {
        sb.Rules.CLASSIC
    }


@pytest.mark.filterwarnings("error")
def test_make_vec_builds_the_native_vector():
    env = gymnasium.make_vec(SOLO, num_envs=3, rules=SMALL, max_episode_steps=7)
    assert (type(env), env.num_envs, env.max_episode_steps) == (rl.SoloVectorEnv, 3, 7)
    assert env.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    assert env.observation_space == batch_space(env.single_observation_space, 3)
    assert env.action_space == batch_space(env.single_action_space, 3)
    assert env.reset()[0] in env.observation_space
    assert env.observation_space.sample() in env.observation_space


@pytest.mark.parametrize(
    ("mode", "options"),
    [("sync", {}), ("async", {"context": "spawn"})],
    ids=["sync", "subprocesses"],
)
def test_the_native_vector_equals_gymnasiums_own_of_solo_games(mode, options):
    native = rl.SoloVectorEnv(2, SMALL)
    theirs = gymnasium.make_vec(SOLO, 2, mode, options, rules=SMALL)
    assert same(native.reset(seed=[5, 6]), theirs.reset(seed=[5, 6]))
    native.action_space.seed(0)
    ends = np.zeros(2, int)
    for _ in range(600):
        actions = native.action_space.sample()
        step = native.step(actions)
        assert same(step, theirs.step(actions))
        ends += np.sum(step[2:4], axis=1)
    assert same(native.action_masks(), np.stack(theirs.call("action_masks")))
    assert ends.all(), "some episodes terminate, and some are truncated"
    theirs.close()


def test_gymnasiums_statistics_count_the_shots_of_an_episode():
    env = started(gymnasium.wrappers.vector.RecordEpisodeStatistics(rl.SoloVectorEnv(1, SMALL)))
    for _ in range(3):
        info = {}
        while "episode" not in info:
            info = env.step(env.unwrapped.bot_actions(sb.Bot("easy", 1)))[4]
        assert info["episode"]["l"] == [len(env.unwrapped.target(0).shots)]


def without(module, code):
    """The last line of the error that `code` ends in where `module` is not installed."""
    script = f"import sys; sys.modules[{module!r}] = None; import seabattle as sb; {code}"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    return run.stderr.splitlines()[-1]


@pytest.mark.parametrize("module", ["numpy", "gymnasium", "pettingzoo"])
def test_importing_without_the_extra_says_what_to_install(module):
    last = without(module, "from seabattle import rl")
    assert last == f'ModuleNotFoundError: seabattle.rl needs {module}: pip install "seabattle[rl]"'


@pytest.mark.parametrize("call", ["SoloGames(sb.Rules(), 2, 9)", "DuelGame(sb.Rules(), 0, False)"])
def test_the_native_classes_do_not_panic_without_numpy(call):
    assert without("numpy", f"sb._native.{call}").startswith("ModuleNotFoundError")
