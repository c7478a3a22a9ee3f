"""Trains sb3-contrib's MaskablePPO on a small grid, and plots how it learns beside two bots.

pip install "seabattle[rl]" sb3-contrib matplotlib
python examples/python/train.py --plot learning-curve.png
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from matplotlib.figure import Figure
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

import seabattle as sb
from seabattle import rl

RULES = sb.Rules(grid=(6, 6), fleet=(4, 3, 2))
TRAINING_GAMES = 64
ROLLOUT = 32
STEPS_BETWEEN_TESTS = 10 * TRAINING_GAMES * ROLLOUT
TEST_GAMES = 2000
# Far from the seeds of the training games.
TEST_SEEDS = [10**9 + game for game in range(TEST_GAMES)]

Policy = Callable[[rl.SoloVectorEnv, NDArray[np.int8]], NDArray[np.int64]]


def shots_to_win(policy: Policy) -> NDArray[np.int64]:
    """How many shots `policy` needs for each of the test fleets."""
    env = rl.SoloVectorEnv(TEST_GAMES, RULES)
    observations, _ = env.reset(seed=TEST_SEEDS)
    shots = np.zeros(TEST_GAMES, np.int64)
    playing = np.ones(TEST_GAMES, np.bool_)
    while playing.any():
        observations, _, terminated, truncated, _ = env.step(policy(env, observations))
        shots += playing
        playing &= ~(terminated | truncated)
    return shots


def bot_policy(level: sb.Level) -> Policy:
    # A bot with one seed would shoot in the same order in every game.
    bots = [sb.Bot(level, seed) for seed in range(TEST_GAMES)]

    def policy(env: rl.SoloVectorEnv, _: NDArray[np.int8]) -> NDArray[np.int64]:
        actions = np.zeros(TEST_GAMES, np.int64)
        for game in np.flatnonzero(env.action_masks().any(axis=1)):
            actions[game] = env.action_of(bots[game].choose(env.target(game)))
        return actions

    return policy


def model_policy(model: MaskablePPO) -> Policy:
    def policy(env: rl.SoloVectorEnv, observations: NDArray[np.int8]) -> NDArray[np.int64]:
        masks = env.action_masks()
        return np.asarray(model.predict(observations, action_masks=masks, deterministic=True)[0])

    return policy


def report(name: str, shots: NDArray[np.int64]) -> float:
    error = shots.std(ddof=1) / np.sqrt(len(shots))
    print(f"{name:>24}: {shots.mean():5.2f} ± {error:.2f} shots", flush=True)
    return float(shots.mean())


def train(steps: int, seed: int) -> dict[int, float]:
    """The mean shots to win, by the steps trained."""
    model = MaskablePPO(
        "MlpPolicy",
        DummyVecEnv([lambda: rl.SoloEnv(RULES)] * TRAINING_GAMES),
        n_steps=ROLLOUT,
        batch_size=512,
        n_epochs=3,
        learning_rate=1e-3,
        # A shot is judged by the next few answers: later ones are mostly luck.
        gamma=0.5,
        ent_coef=0.01,
        policy_kwargs={"net_arch": {"pi": [256, 256], "vf": [64]}, "activation_fn": torch.nn.ReLU},
        seed=seed,
        device="cpu",
    )
    curve: dict[int, float] = {}
    while True:
        done = model.num_timesteps
        curve[done] = report(f"after {done:,} steps", shots_to_win(model_policy(model)))
        if done >= steps:
            return curve
        model.learn(STEPS_BETWEEN_TESTS, reset_num_timesteps=False)


def plot(curve: dict[int, float], bots: dict[str, float], path: Path) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    axes.plot([steps / 1000 for steps in curve], list(curve.values()), label="MaskablePPO")
    for (name, shots), style in zip(bots.items(), ("--", ":"), strict=True):
        axes.axhline(shots, color="dimgray", linestyle=style, label=name)
    axes.set_title(f"Solo-v0, {RULES}")
    axes.set_xlabel("training steps (thousands)")
    axes.set_ylabel(f"shots to sink the fleet (mean of {TEST_GAMES:,})")
    axes.margins(x=0)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="center right", frameon=False)
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains MaskablePPO on a 6x6 grid.")
    parser.add_argument("--steps", type=int, default=1_000_000, help="how long to train")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plot", type=Path, default=Path("learning-curve.png"))
    options = parser.parse_args()

    # The network is too small to gain from more.
    torch.set_num_threads(1)
    levels: tuple[sb.Level, ...] = ("random", "hard")
    bots = {f"{level} bot": report(level, shots_to_win(bot_policy(level))) for level in levels}
    start = time.process_time()
    curve = train(options.steps, options.seed)
    print(f"Training and its tests took {time.process_time() - start:.0f} s of CPU time.")
    plot(curve, bots, options.plot)


if __name__ == "__main__":
    main()
