"""A game for two agents."""

import itertools

import numpy as np
import pytest
from episodes import (
    AGENTS,
    SMALL,
    every_option,
    mask_of,
    pick,
    play_duel,
    random_policy,
    same,
    started,
    view_planes,
)

import seabattle as sb
from seabattle import rl


def referee_of(env, first=sb.Player.P1):
    game = sb.Game(env.rules, first)
    for player, agent in enumerate(AGENTS):
        game.place_fleet(player, env.view(agent).ocean.fleet)
    return game


@every_option
def test_an_episode_is_the_cores_game_and_the_winner_gets_the_reward(rules):
    for first in sb.Player:
        env = started(rl.env(rules, first=first), seed=first)
        game, rng = referee_of(env, first), np.random.default_rng(first)

        def policy(agent, mask, env=env, game=game, rng=rng):
            assert agent == AGENTS[game.turn]
            for player, name in enumerate(AGENTS):
                view, seen = game.view(player), env.observe(name)
                assert seen in env.observation_space(name)
                assert same(seen["observation"], view_planes(view, name == agent))
                assert same(seen["action_mask"], mask_of(rules, view.legal_shots()))
            action = pick(rng, mask)
            game.fire(game.turn, env.coord_of(action))
            return action

        totals, movers = play_duel(env, policy)
        assert game.ending == "fleet-sunk"
        assert totals == {AGENTS[game.winner]: 1, AGENTS[1 - game.winner]: -1}
        assert len(movers) == len(game.transcript().shots)
        assert env.agents == []


def test_salvo_is_one_step_a_shot():
    _, movers = play_duel(started(rl.env(sb.Rules.SALVO)), random_policy())
    assert movers[:11] == ["player_0"] * 5 + ["player_1"] * 5 + ["player_0"]


@pytest.mark.parametrize(
    ("placement", "actions", "loser"),
    [
        ("random", [0, 0, 0], 0),
        ("random", [0, 5, 1, 5], 1),
        ("agents", [5], 0),
        ("agents", [0, 6, 0, 1], 1),
        ("agents", [0, 6, 0, 6, 24], 0),
    ],
    ids=["shot twice", "shot twice by P2", "off the edge", "overlap", "placing after the start"],
)
def test_a_masked_action_loses_the_game(placement, actions, loser):
    env, script = started(rl.env(SMALL, placement=placement)), iter(actions)
    totals, movers = play_duel(env, lambda *_: next(script))
    assert totals == {AGENTS[loser]: -1, AGENTS[1 - loser]: 1}
    assert len(movers) == len(actions)
    assert not any(env.observe(agent)["action_mask"].any() for agent in AGENTS)


@every_option
def test_agents_place_their_ships_and_then_fire(rules):
    env, rng = started(rl.env(rules, placement="agents", first=1)), np.random.default_rng(0)
    for agent, ship in itertools.product(AGENTS, rules.ships):
        assert env.agent_selection == agent
        for name in AGENTS:
            seen = env.observe(name)
            assert seen in env.observation_space(name)
            assert same(seen["observation"], view_planes(env.view(name), name == agent))
            assert seen["action_mask"].any() == (name == agent)
        action = pick(rng, env.observe(agent)["action_mask"])
        env.step(action)
        assert env.view(agent).ocean.fleet.placement(ship).start == env.coord_of(action)
    _, movers = play_duel(env, random_policy())
    assert movers[0] == "player_1"
    assert env.view("player_0").ending == "fleet-sunk"


def test_the_second_half_of_the_actions_place_a_ship_down():
    env = started(rl.env(SMALL, placement="agents"))
    assert (env.action_space("player_0").n, env.action_of("B2", "down")) == (48, 31)
    env.step(31)
    env.step(sb.Coord("A4"))
    assert env.view("player_0").ocean.fleet.cells == sb.Bitboard(["B2", "C2", "D2", "A4", "A5"])


def test_a_placement_that_leaves_no_room_for_the_other_ships_is_masked():
    rules = sb.Rules(grid=(3, 3), fleet=(3, 3), touching="forbidden")
    env = started(rl.env(rules, placement="agents"))
    edges = [("A1", "across"), ("C1", "across"), ("A1", "down"), ("A3", "down")]
    legal = np.flatnonzero(env.observe("player_0")["action_mask"])
    assert legal.tolist() == [env.action_of(*edge) for edge in edges]


def test_a_given_fleet_is_not_placed_by_its_agent():
    fleet = sb.Fleet.random(SMALL, 3)
    env = started(rl.env(SMALL, placement="agents"), fleets={"player_0": fleet})
    assert (env.agent_selection, env.view("player_0").ocean.fleet) == ("player_1", fleet)


def test_a_seed_deals_new_fleets_for_a_whole_run():
    def run(seed):
        env, fleets = started(rl.env(), seed), []
        for _ in range(3):
            fleets += [env.view(agent).ocean.fleet.cells for agent in AGENTS]
            env.reset()
        return fleets

    assert run(1) == run(1)
    assert len({*run(1), *run(2), *run(None), *run(None)}) == 24


@pytest.mark.parametrize("level", sb.Bot.LEVELS)
def test_a_bot_places_its_own_fleet_and_plays_as_an_opponent(level):
    env, bot = started(rl.env(SMALL, placement="agents")), sb.Bot(level, 4)
    learner = random_policy()
    play_duel(env, lambda a, mask: env.bot_action(bot) if a == "player_1" else learner(a, mask))
    view, replay = env.view("player_1"), sb.TargetGrid(SMALL)
    assert (view.ocean.fleet, view.ending) == (bot.fleet(SMALL), "fleet-sunk")
    for cell, answer in view.target.shots:
        assert cell == bot.choose(replay)
        replay.mark(cell, answer)
    with pytest.raises(sb.GameOverError):
        env.bot_action(bot)


def test_a_bot_completes_a_fleet_that_another_has_begun():
    env, seeds = started(rl.env(placement="agents")), itertools.count()
    play_duel(env, lambda *_: env.bot_action(sb.Bot("easy", next(seeds))))
    assert env.view("player_0").ending == "fleet-sunk"


def test_a_draw_ends_the_episode_and_gives_both_agents_nothing():
    env = rl.env(sb.Rules(turns="equal", grid=(1, 1), fleet=[1]))
    env.reset(seed=0)
    env.step(0)
    assert (env.agent_selection, any(env.terminations.values())) == ("player_1", False)
    env.step(0)
    assert (list(env.rewards.values()), all(env.terminations.values())) == ([0, 0], True)
    assert not any(env.observe(agent)["action_mask"].any() for agent in env.agents)


@pytest.mark.parametrize("shots", [2, 10])
def test_plane_7_is_bounded_by_the_shots_of_a_turn(shots):
    env = rl.env(sb.Rules(shots=shots))
    env.reset(seed=0)
    space, seen = env.observation_space("player_0"), env.observe("player_0")
    assert space.contains(seen)
    assert seen["observation"][7].max() == space["observation"].high[7].max() == shots
