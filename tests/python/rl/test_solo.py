"""One shooter against a hidden fleet."""

import copy

import numpy as np
import pytest
from episodes import SMALL, every_option, mask_of, pick, same, started, target_planes

import seabattle as sb
from seabattle import rl


@every_option
def test_an_episode_is_the_cores_game_and_as_long_as_its_shots(rules):
    env, rng = rl.SoloEnv(rules), np.random.default_rng(0)
    for seed in range(3):
        ocean, target = sb.OceanGrid(sb.Fleet.random(rules, seed)), sb.TargetGrid(rules)
        seen, info = env.reset(seed=seed)
        rewards, terminated = [], False
        while not terminated:
            action = pick(rng, info["action_mask"])
            cell = sb.Coord(*divmod(action, rules.grid[1]))
            target.mark(cell, answer := ocean.answer(cell))
            seen, reward, terminated, truncated, info = env.step(action)
            rewards.append(reward)
            assert (reward, terminated, truncated) == (
                1.0 if answer.hit else -1.0,
                ocean.ships_afloat == 0,
                False,
            )
            assert seen in env.observation_space
            assert same(seen, target_planes(target))
            assert same(info, {"action_mask": mask_of(rules, target.legal_shots())})
            assert same(env.action_masks(), info["action_mask"])
        assert env.target == target
        assert len(rewards) == len(target.shots)
        assert sum(rewards) == 2 * sum(rules.fleet) - len(rewards)


def test_a_masked_action_wastes_the_step():
    env = started(rl.SoloEnv(SMALL))
    hit = sb.Fleet.random(SMALL, 0).placement(0).start
    seen, reward, _, _, info = env.step(hit)
    assert reward == 1
    assert same(env.step(hit), (seen, -1.0, False, False, info))


@pytest.mark.parametrize(("limit", "steps"), [(None, 48), (3, 3), (500, 500)])
def test_the_step_limit_truncates_the_episode(limit, steps):
    env = started(rl.SoloEnv(SMALL, max_episode_steps=limit))
    ends = [env.step(0)[2:4] for _ in range(steps)]
    assert ends == [(False, False)] * (steps - 1) + [(False, True)]


def test_a_win_on_the_last_step_is_not_truncated():
    env = started(rl.SoloEnv(SMALL, max_episode_steps=5))
    ends = [env.step(cell)[2:4] for cell in sb.Fleet.random(SMALL, 0).cells]
    assert ends[-1] == (True, False)


def test_a_step_after_the_end_changes_nothing():
    env = started(rl.SoloEnv(SMALL, max_episode_steps=1))
    seen, _, *rest = env.step(0)
    assert same(env.step(1), (seen, 0.0, *rest))


def hidden_cells(env):
    return sb.Bitboard(env.coord_of(a) for a in range(env.action_space.n) if env.step(a)[1] > 0)


def test_a_seed_deals_the_fleets_of_a_whole_run():
    env, seed = rl.SoloEnv(), 2**64 - 1
    env.reset(seed=seed)
    for _ in range(4):
        assert hidden_cells(env) == sb.Fleet.random(seed=seed).cells
        seed = (seed * 6364136223846793005 + 1442695040888963407) % 2**64
        env.reset()


def test_with_no_seed_each_environment_has_its_own_fleet():
    assert len({hidden_cells(started(rl.SoloEnv(), None)) for _ in range(4)}) == 4


def test_a_given_fleet_is_answered_under_the_environments_rules():
    fleet = sb.Fleet.random(seed=9)
    env = started(rl.SoloEnv(sb.Rules(reveal="never")), fleet=fleet)
    assert hidden_cells(env) == fleet.cells
    assert all(answer.ship is None for _, answer in env.target.shots)


def test_on_a_narrow_grid_an_action_is_not_the_cells_index():
    env = started(rl.SoloEnv(SMALL))
    assert (env.action_of("B2"), env.coord_of(7), int(sb.Coord("B2"))) == (7, sb.Coord("B2"), 11)
    for action in (sb.Coord("B2"), 7, np.uint8(7), np.array(7)):
        started(env).step(action)
        assert env.target.last_shot == sb.Coord("B2")


def test_bots_are_policies_and_the_better_ones_need_fewer_steps():
    env = rl.SoloEnv(sb.Rules(grid=(6, 7), fleet=(3, 2)))
    steps = dict.fromkeys(sb.Bot.LEVELS, 0)
    for level in steps:
        for seed in range(20):
            bot, terminated = sb.Bot(level, seed), False
            env.reset(seed=seed)
            while not terminated:
                terminated = env.step(env.bot_action(bot))[2]
            steps[level] += len(env.target.shots)
    assert steps["hard"] < steps["easy"] < steps["random"]
    with pytest.raises(sb.GameOverError):
        env.bot_action(bot)


def test_game_i_of_a_vector_is_a_solo_game_with_the_matching_seed():
    seeds = [40, 41, 42]
    vector, solos = rl.SoloVectorEnv(3), [rl.SoloEnv() for _ in seeds]
    for seed in (seeds, np.array(seeds)):
        vector.reset(seed=seed)
        fleets = [hidden_cells(started(*pair)) for pair in zip(solos, seeds, strict=True)]
        for action in range(30):
            vector.step([action] * 3)
        shot = sb.Bitboard(range(30))
        assert [vector.target(i).hits for i in range(3)] == [fleet & shot for fleet in fleets]


def test_the_games_of_a_large_vector_do_not_mix():
    # More games than are stepped together, and no multiple of that.
    large, rng = started(rl.SoloVectorEnv(600, SMALL), np.arange(600)), np.random.default_rng(0)
    parts = [
        started(rl.SoloVectorEnv(100, SMALL), seeds) for seeds in np.arange(600).reshape(6, 100)
    ]
    for actions in rng.integers(24, size=(60, 6, 100)):
        steps = [part.step(row)[:4] for part, row in zip(parts, actions, strict=True)]
        joined = tuple(map(np.concatenate, zip(*steps, strict=True)))
        *step, info = large.step(actions.ravel())
        assert same(tuple(step), joined)
        assert same(info["action_mask"], np.concatenate([part.action_masks() for part in parts]))


def test_a_vector_resets_on_the_next_step_and_ignores_that_action():
    env = rl.SoloVectorEnv(2, SMALL)
    fresh, fresh_info = env.reset(seed=[0, 1])
    for cell in sb.Fleet.random(SMALL, 0).cells:
        seen, rewards, terminated, _, info = env.step([cell, 0])
    assert (terminated.tolist(), rewards[0], (seen[0, 1] == 2).sum()) == ([True, False], 1, 5)
    assert not info["action_mask"][0].any()
    assert env.bot_actions(sb.Bot("easy"))[0] == 0

    seen, rewards, terminated, truncated, info = env.step([3, 0])
    assert same((seen[0], info["action_mask"][0]), (fresh[0], fresh_info["action_mask"][0]))
    assert (rewards[0], terminated[0], truncated[0]) == (0, False, False)
    assert len(env.target(1).shots) == 1


def test_a_reset_mask_spares_the_other_games():
    env = started(rl.SoloVectorEnv(3, SMALL))
    before = env.step([0, 1, 2])[0]
    after, _ = env.reset(options={"reset_mask": np.array([False, True, False])})
    assert same(after[::2], before[::2])
    assert not after[1].any()


@pytest.mark.parametrize(
    "actions",
    [
        (7, 23),
        [sb.Coord("B2"), np.int8(23)],
        np.array([sb.Coord("B2"), sb.Coord("D6")]),
        np.array([7, 23], np.uint8),
        np.array([7, 23], ">i8"),
        np.array([23, 0, 7])[::-2],
        np.frombuffer(b"\0" + np.array([7, 23]).tobytes(), np.int64, offset=1),
    ],
)
def test_a_vector_takes_integers_of_any_kind_and_coords(actions):
    env = started(rl.SoloVectorEnv(2, SMALL))
    env.step(actions)
    assert [str(env.target(game).last_shot) for game in (0, 1)] == ["B2", "D6"]


def test_a_bot_plays_every_game_of_a_vector():
    env, bot = started(rl.SoloVectorEnv(4, SMALL)), sb.Bot("medium", 3)
    for _ in range(5):
        actions = env.bot_actions(bot)
        assert actions.tolist() == [env.action_of(bot.choose(env.target(i))) for i in range(4)]
        env.step(actions)


@pytest.mark.parametrize("games", [None, 2])
def test_returned_arrays_belong_to_the_caller(games):
    env, twin = (rl.SoloVectorEnv(games, SMALL) if games else rl.SoloEnv(SMALL) for _ in range(2))
    kept = [env.reset(seed=1)]
    copies = [copy.deepcopy(twin.reset(seed=1))]
    for step in range(60):
        action = [step % 24] * games if games else step % 24
        kept.append(env.step(action))
        seen, *_, info = spoiled = twin.step(action)
        copies.append(copy.deepcopy(spoiled))
        for array in (seen, twin.action_masks(), *info.values()):
            array[...] = ~array
    assert same(kept, copies)
