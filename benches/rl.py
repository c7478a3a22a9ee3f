"""Steps a second of the solo environments, beside POPGym's Battleship, and how a vector scales.

    pip install ".[rl]" popgym && python benches/rl.py

All play the classic grid and fleet on one core. Each shoots its cells in a random order that is
drawn beforehand, so no shot is wasted, and the time includes the resets. A game costs more once
the vector has outgrown the processor's caches, and from there on about the same.
"""

import multiprocessing
import resource
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import gymnasium
import numpy as np
from popgym.envs.battleship import Battleship  # type: ignore[import-untyped]

import seabattle as sb
from seabattle import rl

CELLS = 100
ROUNDS = 15
# Fewer games than these would fit in memory that the process already has, and seem to need none.
SIZES = (6_250, 12_500, 25_000, 50_000, 100_000)

# Plays for a while, and returns the steps taken and the seconds of CPU time spent on them.
Run = Callable[[], tuple[int, float]]


def single(env: gymnasium.Env[Any, Any], action_of: Callable[[int], object]) -> Run:
    rng = np.random.default_rng(0)
    scripts = [[action_of(cell) for cell in rng.permutation(CELLS).tolist()] for _ in range(200)]
    env.reset(seed=0)

    def run() -> tuple[int, float]:
        steps, start = 0, time.process_time()
        for script in scripts:
            env.reset()
            for action in script:
                steps += 1
                if env.step(action)[2]:
                    break
        return steps, time.process_time() - start

    return run


def vector(games: int) -> Run:
    """Any 100 steps in a row shoot every cell once, so an episode may begin at any of them."""
    env = rl.SoloVectorEnv(games)
    cells = np.tile(np.arange(CELLS)[:, None], games)
    script = np.random.default_rng(0).permuted(cells, axis=0)
    laps = max(1, 10_000 // games)
    env.reset(seed=0)

    def run() -> tuple[int, float]:
        start = time.process_time()
        for _ in range(laps):
            for actions in script:
                # A trainer still holds these while it takes the next step.
                _results = env.step(actions)
        return laps * CELLS * games, time.process_time() - start

    return run


def best_rates(runs: Sequence[Run], rounds: int) -> list[float]:
    """The runs take turns, so that a busy moment slows them alike."""
    rates = [[steps / seconds for steps, seconds in (run() for run in runs)] for _ in range(rounds)]
    return [max(column) for column in zip(*rates, strict=True)]


def peak_bytes() -> int:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else 1024 * peak


def bytes_of(games: int) -> int:
    """The peak memory that a vector adds to a new process, with two steps' results alive."""
    before = peak_bytes()
    env = rl.SoloVectorEnv(games)
    env.reset(seed=0)
    for cell in range(5):
        _results = env.step(np.full(games, cell))
    return peak_bytes() - before


def in_new_process(measure: Callable[[int], int], games: int) -> int:
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        return pool.submit(measure, games).result()


def main() -> None:
    # First, while this process has no freed memory that a child could use unseen.
    base = in_new_process(bytes_of, 1)
    memory = [in_new_process(bytes_of, games) - base for games in SIZES]

    peer = Battleship(board_size=10, ship_sizes=list(sb.Rules.CLASSIC.fleet))
    runs = {
        "POPGym's Battleship": single(peer, lambda cell: divmod(cell, 10)),
        "SoloEnv": single(rl.SoloEnv(), int),
        "SoloVectorEnv(1024)": vector(1024),
    }
    rates = best_rates(list(runs.values()), ROUNDS)
    print(f"{'':22}{'steps/s':>12}{'ratio':>9}")
    for name, rate in zip(runs, rates, strict=True):
        print(f"{name:22}{rate:12,.0f}{rate / rates[0]:8.1f}x")

    print(f"\n{'games':>8}{'µs a call':>12}{'ns a game':>12}{'MB':>9}{'bytes a game':>15}")
    for games, used in zip(SIZES, memory, strict=True):
        (rate,) = best_rates([vector(games)], 3)
        times = f"{1e6 * games / rate:12,.1f}{1e9 / rate:12.1f}"
        print(f"{games:8,}{times}{used / 1e6:9.1f}{used / games:15,.0f}")


if __name__ == "__main__":
    main()
