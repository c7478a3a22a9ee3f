"""Seeds give independent runs, and repeat them."""

import numpy as np

import seabattle as sb
from seabattle import rl


def fleets_of(seed):
    """The cells of the fleets in three episodes of 256 games."""
    games, fleets = rl.SoloVectorEnv(256), []
    for episode in range(3):
        games.reset(seed=None if episode else seed)
        hits = np.zeros((256, 100), bool)
        for action in range(100):
            # A game that has ended starts another, whose hits do not count.
            playing = hits.sum(axis=1) < 17
            hits[:, action] = playing & (games.step([action] * 256)[1] == 1)
        fleets += [row.tobytes() for row in hits]
    return fleets


def test_workers_with_nearby_seeds_share_no_fleets():
    assert len({*fleets_of(0), *fleets_of(1)}) == 2 * 3 * 256


def test_an_integer_seed_repeats_a_run():
    assert fleets_of(40) == fleets_of(np.int64(40))


def test_a_bot_with_no_seed_changes_with_the_episode_and_repeats_with_the_seed():
    def fleets(opponent):
        games = rl.DuelVectorEnv(2, placement="agents", bots={0: opponent})
        games.reset(seed=3)
        first = [games.view(index, 0).ocean.fleet.to_bytes() for index in range(2)]
        games.reset()
        return [*first, games.view(0, 0).ocean.fleet.to_bytes()]

    assert fleets(sb.Bot("easy")) == fleets(sb.Bot("easy")) == fleets("easy")
    assert len(set(fleets(sb.Bot("easy")))) == 3
    assert len(set(fleets(sb.Bot("easy", seed=1)))) == 1


def test_so_it_does_in_a_solo_game():
    def first_shots():
        env, bot = rl.SoloEnv(), sb.Bot("random")
        return [(env.reset(seed=seed), env.bot_action(bot))[1] for seed in range(9)]

    assert first_shots() == first_shots()
    assert len(set(first_shots())) > 1
