"""Whole games in a plain Python loop, through seabattle and through OpenSpiel.

    pip install . open-spiel && python benches/python_games.py

Both play the same fleets and shots, from a new game through placing ten ships to the winner.
"""

import random
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import pyspiel  # type: ignore[import-not-found]

import seabattle as sb

OPEN_SPIEL = pyspiel.load_game(
    "battleship(board_width=10,board_height=10,ship_sizes=[5;4;3;3;2],ship_values=[1;1;1;1;1],"
    "num_shots=100,allow_repeated_shots=False,loss_multiplier=1.0)"
)
PLACING_ACTIONS = {"across": 100, "down": 200}
ROUNDS = 9


class Script(NamedTuple):
    """For each player, the start and direction of each ship, and the order of their shots."""

    ships: list[list[tuple[int, sb.Direction]]]
    shots: list[list[int]]


def random_script(seed: int) -> Script:
    rng = random.Random(seed)
    fleets = [sb.Fleet.random(seed=rng.getrandbits(64)) for _ in sb.Player]
    return Script(
        [[(int(at.start), at.direction) for at in fleet.placements.values()] for fleet in fleets],
        [rng.sample(range(100), 100) for _ in sb.Player],
    )


def set_up_seabattle(script: Script) -> sb.Game:
    game = sb.Game()
    for player, ships in enumerate(script.ships):
        for ship, (start, direction) in enumerate(ships):
            game.place_from(player, ship, start, direction)
    return game


def set_up_open_spiel(script: Script) -> Any:
    state = OPEN_SPIEL.new_initial_state()
    ships = [iter(ships) for ships in script.ships]
    for _ in range(10):
        start, direction = next(ships[state.current_player()])
        state.apply_action(PLACING_ACTIONS[direction] + start)
    return state


def play_seabattle(script: Script) -> int:
    game = set_up_seabattle(script)
    shots = [iter(cells) for cells in script.shots]
    fired = 0
    while not game.winner:
        player = game.turn
        game.fire(player, next(shots[player]))
        fired += 1
    return fired


def play_open_spiel(script: Script) -> int:
    state = set_up_open_spiel(script)
    shots = [iter(cells) for cells in script.shots]
    fired = 0
    while not state.is_terminal():
        state.apply_action(next(shots[state.current_player()]))
        fired += 1
    return fired


def shots_a_second(play: Callable[[Script], int], scripts: Sequence[Script]) -> float:
    start = time.process_time()
    fired = sum(map(play, scripts))
    return fired / (time.process_time() - start)


def main() -> None:
    scripts = [random_script(seed) for seed in range(10)]
    if list(map(play_seabattle, scripts)) != list(map(play_open_spiel, scripts)):
        raise SystemExit("the two did not play the same games")

    # The rounds alternate and the best of each counts, so other load favours neither.
    ours = theirs = 0.0
    for _ in range(ROUNDS):
        ours = max(ours, shots_a_second(play_seabattle, scripts * 300))
        theirs = max(theirs, shots_a_second(play_open_spiel, scripts))
    print(f"seabattle  {ours:12,.0f} shots a second")
    print(f"OpenSpiel  {theirs:12,.0f} shots a second")
    print(f"ratio      {ours / theirs:12,.0f}")


if __name__ == "__main__":
    main()
