"""Nothing that an agent or a spectator gets depends on a hidden fleet, but for the answers."""

import numpy as np
import pytest
from episodes import same, started

import seabattle as sb
from positions import stacked_fleet
from seabattle import rl

BOT = sb.Bot("medium", 0)
CELLS = [sb.Coord(cell) for cell in ("I1", "J9", "I2", "C1", "I1")]


def moved_fleet(rules):
    """It answers `CELLS` as the stacked fleet does, but three ships lie elsewhere."""
    fleet = stacked_fleet(rules)
    fleet.place("carrier", "F10", "J10")
    fleet.place("destroyer", "A6", "A8")
    fleet.place("battleship", "C1", "F1")
    return fleet


@pytest.fixture(params=["on-hit", "on-sink", "never"])
def rules(request):
    return sb.Rules(reveal=request.param)


@pytest.fixture(params=["ansi", "rgb_array"])
def render_mode(request):
    return request.param


@pytest.mark.parametrize("games", [None, 2])
def test_a_solo_game_shows_only_the_answers(rules, render_mode, games):
    def shown(fleet, cells):
        make = (lambda **options: rl.SoloVectorEnv(games, **options)) if games else rl.SoloEnv
        env = make(rules=rules, render_mode=render_mode)
        results = [env.reset(seed=0, options={"fleet": fleet})]
        for cell in cells:
            step = env.step([cell] * games if games else cell)
            advice = env.bot_actions(BOT) if games else env.bot_action(BOT)
            results.append((step, env.action_masks(), env.render(), advice, str(env)))
        return results

    fleets = stacked_fleet(rules), moved_fleet(rules)
    assert same(*(shown(fleet, CELLS) for fleet in fleets))
    assert not same(*(shown(fleet, [sb.Coord("A1")]) for fleet in fleets))


def test_a_duel_shows_nothing_of_the_enemys_placing_or_fleet(rules, render_mode):
    def shown(enemy, agent):
        env = rl.env(rules, placement="agents", render_mode=render_mode)
        started(env, fleets={"player_0": stacked_fleet(rules)})
        placing = [env.action_of(at.start, at.direction) for at in enemy.placements.values()]
        results = []
        # Both fire at each cell, until P1 loses by firing at one again.
        for action in [*placing, *np.repeat(CELLS, 2)[:-1]]:
            env.step(action)
            told = env.rewards, env.terminations, env.truncations, env.infos, env.agent_selection
            results.append(
                (env.observe(agent), repr(told), env.view(agent).to_json(), env.render())
            )
        assert env.rewards == {"player_0": -1, "player_1": 1}
        return results

    fleets = stacked_fleet(rules), moved_fleet(rules)
    assert same(*(shown(fleet, "player_0") for fleet in fleets))
    assert not same(*(shown(fleet, "player_1") for fleet in fleets))


@pytest.mark.parametrize("bots", [{}, {1: BOT}])
def test_a_vector_of_duels_shows_each_player_only_their_own_side(rules, bots):
    def shown(enemy, player):
        games = rl.DuelVectorEnv(1, rules, bots=bots)
        fleets = {"player_0": stacked_fleet(rules), "player_1": enemy}
        results = [games.reset(seed=0, options={"fleets": fleets})]
        results += [games.step([cell]) for cell in (CELLS if bots else np.repeat(CELLS, 2)[:-1])]
        assert results[-1][2].all()
        return [result for result in results if result[-1]["player"][0] == player]

    fleets = stacked_fleet(rules), moved_fleet(rules)
    assert same(*(shown(fleet, 0) for fleet in fleets))
    assert bool(bots) == same(*(shown(fleet, 1) for fleet in fleets))


def test_an_unnamed_sinking_does_not_show_where_the_ship_lay():
    rules = sb.Rules(reveal="on-sink", grid=(3, 3), fleet=(2, 3))

    def shown(ends, other_ends):
        fleet = sb.Fleet(rules)
        fleet.place(0, *ends)
        fleet.place(1, *other_ends)
        env = started(rl.SoloEnv(rules), fleet=fleet)
        return [env.step(sb.Coord(cell)) for cell in ("A2", "B1", "A1")]

    across = shown(("A1", "A2"), ("B1", "B3"))
    assert same(across, shown(("A1", "B1"), ("A2", "C2")))
    assert across[-1][0][1].tolist() == [[2, 1, 0], [1, 0, 0], [0, 0, 0]]
