"""Random games give the same answers and winner here as in OpenSpiel."""

import pytest

from python_games import (
    play_open_spiel,
    play_seabattle,
    random_script,
    set_up_open_spiel,
    set_up_seabattle,
)

LETTERS = {"miss": "W", "hit": "H", "sunk": "S"}


@pytest.mark.parametrize("seed", range(30))
def test_every_turn_answer_and_winner_agree(seed):
    script = random_script(seed)
    game, state = set_up_seabattle(script), set_up_open_spiel(script)
    shots = [iter(cells) for cells in script.shots]
    while not game.winner:
        player = game.turn
        assert state.current_player() == player
        cell = next(shots[player])
        state.apply_action(cell)
        assert state.information_state_string(player)[-1] == LETTERS[game.fire(player, cell).result]
    assert state.is_terminal()
    assert state.returns()[game.winner] > 0 > state.returns()[game.winner.opponent]


def test_the_benchmark_plays_the_same_game_on_both():
    script = random_script(0)
    assert play_seabattle(script) == play_open_spiel(script) > 2 * 17
