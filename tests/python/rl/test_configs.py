"""Environments as trainers set them up: from config files, and with seeds of any size."""

import pickle

import gymnasium
import numpy as np
import pytest
from episodes import SMALL, same
from gymnasium.envs.registration import EnvSpec

import seabattle as sb
from positions import refusal
from seabattle import rl

TEXT = "grid=4x6 fleet=3,2"
vectors = pytest.mark.parametrize("make", [rl.SoloVectorEnv, rl.DuelVectorEnv])


def test_rules_may_be_text_and_a_dict_may_hold_every_option():
    solo = rl.SoloEnv({"rules": TEXT, "max_episode_steps": 7})
    duel = rl.DuelEnv({"rules": TEXT, "placement": "agents", "first": "P2"})
    assert (solo.max_episode_steps, duel.action_space("player_0").n) == (7, 48)
    others = rl.SoloEnv(TEXT), rl.SoloVectorEnv(2, TEXT), rl.DuelVectorEnv(2, TEXT)
    assert {env.rules for env in (solo, duel, *others)} == {SMALL}
    assert rl.env({}).rules == sb.Rules.CLASSIC
    assert refusal(rl.SoloEnv, "chess").code == "bad_rules"
    with pytest.raises(TypeError, match="placment"):
        rl.env({"placment": "agents"})


def test_a_spec_with_rules_as_text_goes_through_json():
    spec = gymnasium.make("seabattle/Solo-v0", rules=TEXT).spec
    assert gymnasium.make(EnvSpec.from_json(spec.to_json())).unwrapped.rules == SMALL


@pytest.mark.parametrize("seed", [2**64 - 1, 2**64, 2**127 + 5])
def test_a_seed_may_have_any_size(seed):
    solo, duel, games = rl.SoloEnv(), rl.env(), rl.DuelVectorEnv(2)
    duel.reset(seed=seed)
    games.reset(seed=seed)
    games.reset(seed=[0, seed])
    fleet = sb.Fleet.random(seed=seed if seed < 2**64 else seed % (2**64 - 59))
    assert duel.view("player_0").ocean.fleet == games.view(1, 0).ocean.fleet == fleet
    solo.reset(seed=seed)
    assert solo.np_random_seed == seed
    assert all(solo.step(cell)[1] == 1 for cell in fleet.cells)


@vectors
def test_a_partial_reset_marks_only_its_games(make):
    games, marks = make(3, SMALL), np.array([True, False, True])
    assert games.reset(seed=0, options={"reset_mask": marks})[1]["_action_mask"].all()
    games.step([0, 0, 0])
    observations, info = games.reset(options={"reset_mask": marks})
    assert info["_action_mask"].tolist() == marks.tolist()
    assert observations[:, :6].any(axis=(1, 2, 3)).tolist() == [False, True, False]
    assert games.step([1, 1, 1])[4]["_action_mask"].all()


@vectors
def test_reused_arrays_show_what_copies_do_and_cannot_be_spoilt(make):
    copying, reusing = make(3, SMALL), make(3, SMALL, copy=False)
    first, _ = started = reusing.reset(seed=0)
    assert same(started, copying.reset(seed=0))
    with pytest.raises(ValueError, match="read-only"):
        first[0] = 1
    for step in range(80):
        actions = np.full(3, step // 2 % 24)
        results = reusing.step(actions)
        assert same(results, copying.step(actions))
        assert results[0] is first
        if make is rl.SoloVectorEnv:
            assert same(reusing.action_masks(), copying.action_masks())
    assert same(pickle.loads(pickle.dumps(reusing)).step(actions + 1), copying.step(actions + 1))
