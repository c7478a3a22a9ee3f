"""A vector of duels plays as that many `DuelEnv`s do."""

import pickle

import numpy as np
import pytest
from episodes import AGENTS, SMALL, every_option, pick, same
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import seabattle as sb
from positions import ROOT, refusal
from seabattle import rl


def some_actions(rng, masks):
    """Now and then one is masked."""
    return [pick(rng, mask) if mask.any() and rng.random() > 0.01 else 0 for mask in masks]


def assert_plays_as_single_games(rules, steps, **options):
    games, rng = rl.DuelVectorEnv(3, rules, **options), np.random.default_rng(0)
    options.pop("copy", None)
    singles = [rl.env(rules, **options) for _ in range(3)]
    for seed, single in enumerate(singles, 5):
        single.reset(seed=seed)
    observations, info = games.reset(seed=[5, 6, 7])
    episodes = 0
    for _ in range(steps):
        for index, single in enumerate(singles):
            assert AGENTS[info["player"][index]] == single.agent_selection
            seen = {"observation": observations[index], "action_mask": info["action_mask"][index]}
            assert same(seen, single.observe(single.agent_selection))
        actions = some_actions(rng, info["action_mask"])
        observations, rewards, terminated, truncated, info = games.step(actions)
        for index, single in enumerate(singles):
            if single.terminations["player_0"]:
                single.reset()
            else:
                single.step(actions[index])
            assert rewards[index].tolist() == list(single.rewards.values())
            assert terminated[index] == single.terminations["player_0"]
        assert not truncated.any() and observations in games.observation_space
        episodes += terminated.sum()
    assert episodes > 0


@every_option
def test_each_game_plays_as_a_single_one_with_its_seed(rules):
    assert_plays_as_single_games(rules, 150)


@pytest.mark.parametrize(
    "options", [{"placement": "agents"}, {"first": "P2"}, {"placement": "agents", "copy": False}]
)
def test_so_it_does_under_each_option(options):
    assert_plays_as_single_games("shots=2 turns=equal grid=3x4 fleet=2,2", 200, **options)


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("placement", ["random", "agents"])
def test_a_bot_plays_its_side_within_a_step_and_its_fleet_is_never_shown(side, placement):
    games = rl.DuelVectorEnv(20, SMALL, placement=placement, bots={side: "hard"})
    rng, totals = np.random.default_rng(0), np.zeros(2)
    _, info = games.reset(seed=0)
    for _ in range(100):
        observations, rewards, _, _, info = games.step(some_actions(rng, info["action_mask"]))
        totals += rewards.sum(axis=0)
        assert (info["player"] == 1 - side).all()
        for index, planes in enumerate(observations):
            assert (planes[6] == games.view(index, 1 - side).ocean.fleet.to_numpy() + 1).all()
    assert totals[side] == -totals[1 - side] > 80


def test_a_bot_that_wins_before_the_first_move_still_ends_an_episode():
    games = rl.DuelVectorEnv(1, "grid=1x1 fleet=1", bots={"P1": sb.Bot("easy", 1)})
    games.reset(seed=0)
    steps = [games.step([0])[1:3] for _ in range(3)]
    ends = [(rewards.tolist(), bool(ended[0])) for rewards, ended in steps]
    assert ends == [([[1, -1]], True), ([[0, 0]], False), ([[1, -1]], True)]


def test_bot_actions_are_those_of_a_single_game():
    games, single, bot = rl.DuelVectorEnv(2, SMALL), rl.env(SMALL), sb.Bot("hard", 3)
    games.reset(seed=[0, 1])
    single.reset(seed=1)
    while not single.terminations["player_0"]:
        actions = games.bot_actions(bot)
        assert actions[1] == single.bot_action(bot)
        single.step(actions[1])
        games.step(actions)
    assert games.view(1, "P2") == single.view("player_1")


@pytest.mark.parametrize("options", [{}, {"bots": {1: "medium"}, "copy": False}])
def test_a_pickle_plays_on_alike_from_any_step(options):
    games = rl.DuelVectorEnv(4, SMALL, placement="agents", **options)
    actions = games.reset(seed=1)[1]["action_mask"].argmax(axis=1)
    for _ in range(70):
        twin = pickle.loads(pickle.dumps(games))
        step = games.step(actions)
        assert same(step, twin.step(actions))
        actions = step[4]["action_mask"].argmax(axis=1)


@pytest.mark.parametrize(
    ("name", "bots"), [("duel-vector-1", {}), ("duel-vector-with-bot-1", {1: sb.Bot("easy", 3)})]
)
def test_a_kept_pickle_still_opens(name, bots):
    games = pickle.loads((ROOT / f"tests/python/fixtures/{name}.pickle").read_bytes())
    fresh = rl.DuelVectorEnv(2, SMALL, bots=bots)
    fresh.reset(seed=[1, 2])
    fresh.step([3, 4])
    assert same(games.step([5, 6]), fresh.step([5, 6]))


def test_an_unseeded_bot_keeps_its_mistakes():
    def first_observations(bot):
        games = rl.DuelVectorEnv(20, SMALL, bots={0: bot})
        games.reset(seed=1)
        return [games.step([cell] * 20) for cell in range(3)][-1]

    weak = first_observations(sb.Bot("hard", mistakes=100))
    assert not same(weak, first_observations(sb.Bot("hard")))


def test_a_refusal_moves_no_game():
    games = rl.DuelVectorEnv(2, SMALL)
    games.reset(seed=0)
    before = pickle.dumps(games)
    assert refusal(games.step, [0, 24]).code == "invalid_argument"
    assert refusal(games.view, 2, 0).code == "invalid_argument"
    fleets = {"player_1": sb.Fleet(SMALL)}
    assert refusal(games.reset, options={"fleets": fleets}).code == "fleet_incomplete"
    assert pickle.dumps(games) == before
    assert refusal(rl.DuelVectorEnv, bots={0: "easy", 1: "easy"}).code == "invalid_argument"


@pytest.mark.parametrize("bots", [None, {0: "easy"}, {1: "easy"}])
def test_rewards_for_the_mover_suit_gymnasiums_wrappers(bots):
    both = rl.DuelVectorEnv(8, SMALL, bots=bots)
    mover = RecordEpisodeStatistics(rl.DuelVectorEnv(8, SMALL, bots=bots, rewards="mover"))
    (_, info), _ = both.reset(seed=1), mover.reset(seed=1)
    for _ in range(100):
        actions, players = info["action_mask"].argmax(axis=1), info["player"]
        _, rewards, _, _, info = both.step(actions)
        assert mover.step(actions)[1].tolist() == rewards[range(8), players].tolist()
    assert set(mover.return_queue) == ({-1, 1} if bots else {1})
    assert refusal(lambda: rl.DuelVectorEnv(rewards="winner")).code == "invalid_argument"
