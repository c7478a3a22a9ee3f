"""Rules, policies and plain versions of the observations, for the tests of the environments."""

import itertools

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import seabattle as sb

SMALL = sb.Rules(grid=(4, 6), fleet=(3, 2))
AGENTS = ("player_0", "player_1")

usual_rules = pytest.mark.parametrize("rules", [sb.Rules.CLASSIC, sb.Rules.SALVO, SMALL], ids=str)
every_option = pytest.mark.parametrize(
    "rules",
    [
        sb.Rules(shots=shots, reveal=reveal, touching=touching, grid=(6, 5), fleet=(3, 2, 2, 1))
        for shots, reveal, touching in itertools.product(
            ("one", "salvo", "until-miss"), ("on-hit", "on-sink", "never"), ("allowed", "forbidden")
        )
    ]
    + [sb.Rules.CLASSIC, sb.Rules(grid=(1, 1), fleet=[1]), sb.Rules(grid=(10, 1), fleet=[1] * 10)]
    + [sb.Rules.parse("classic reveal=hit-or-miss grid=5x6 fleet=3,2,2 land=A6,B2,E1")],
    ids=str,
)


def same(first, second):
    """Equal in every value, shape and type."""
    return data_equivalence(first, second, exact=True)


def started(env, seed=0, **options):
    env.reset(seed=seed, options=options)
    return env


def pick(rng, mask):
    return int(rng.choice(np.flatnonzero(mask)))


def plane(rules, values):
    drawn = np.zeros(rules.grid, np.int8)
    for cell, value in values:
        drawn[cell.row, cell.column] = value
    return drawn


def mask_of(rules, cells):
    return plane(rules, [(cell, 1) for cell in cells]).ravel()


def announced_sunk(target):
    """The sinking shots, the hits that named a sunk ship, and the hits joined to those."""
    if target.rules.reveal == "hit-or-miss":
        return sb.Bitboard()
    sunk = sb.Bitboard(
        cell
        for cell, answer in target.shots
        if answer.sunk or (answer.ship is not None and target.is_sunk(answer.ship))
    )
    while target.rules.touching == "forbidden" and (joined := sunk.neighbours & target.hits - sunk):
        sunk |= joined
    return sunk


def target_planes(target):
    """The planes of a target grid, as the manual gives them."""
    named = [(cell, answer.ship + 1) for cell, answer in target.shots if answer.ship is not None]
    misses = [(cell, 1) for cell in target.misses | target.rules.land]
    sunk = announced_sunk(target)
    hits = [(cell, 2 if cell in sunk else 1) for cell in target.hits]
    return np.stack([plane(target.rules, values) for values in (misses, hits, named)])


def view_planes(view, to_move):
    """The planes of a view, as the manual gives them."""
    rules, fleet = view.rules, view.ocean.fleet
    ships = [(cell, fleet.ship_at(cell) + 1) for cell in fleet.cells]
    to_place = next((rules.fleet[ship] for ship in fleet.unplaced), 0)
    numbers = (0 if to_place else view.shots_left, to_place)
    return np.stack(
        [
            *target_planes(view.target),
            *target_planes(view.transcript().target(1 - view.player)),
            plane(rules, ships),
            *(np.full(rules.grid, number * to_move, np.int8) for number in numbers),
        ]
    )


def play_duel(env, policy):
    """Plays to the end. Returns each agent's total reward, and the agent of each live step."""
    totals, movers = dict.fromkeys(AGENTS, 0), []
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        totals[agent] += reward
        assert not truncated
        if not terminated:
            movers.append(agent)
        env.step(None if terminated else policy(agent, seen["action_mask"]))
    return totals, movers


def random_policy(seed=0):
    rng = np.random.default_rng(seed)
    return lambda _, mask: pick(rng, mask)
