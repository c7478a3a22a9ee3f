"""Trains one policy against itself under Ray's RLlib, with masks, and plays it against the bots.

    pip install ".[rl]" "ray[rllib]" torch
    python examples/python/self_play.py [--address HOST:PORT]

With no address it starts a Ray of its own. Each node of a cluster needs those packages too.
"""

import argparse
import time
from typing import Any

import numpy as np
import ray
import torch
from numpy.typing import NDArray
from ray.rllib.algorithms.ppo import PPOConfig
from ray.rllib.core.rl_module.apis import ValueFunctionAPI
from ray.rllib.core.rl_module.rl_module import RLModuleSpec
from ray.rllib.core.rl_module.torch import TorchRLModule
from ray.rllib.env.multi_agent_env import MultiAgentEnv
from torch import nn

from seabattle import rl

ByAgent = dict[str, Any]


class Duel(MultiAgentEnv):  # type: ignore[misc]
    """A `DuelEnv` in RLlib's words. A hit earns 1 too, as a win alone is slow to learn from."""

    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__()
        self.duel = rl.DuelEnv(config)
        self.agents = self.possible_agents = self.duel.possible_agents
        self.observation_spaces = self.duel.observation_spaces
        self.action_spaces = self.duel.action_spaces

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[ByAgent, ByAgent]:
        self.duel.reset(seed=seed)
        return {self.duel.agent_selection: self.duel.last()[0]}, {}

    def step(self, actions: ByAgent) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        shooter = self.duel.agent_selection
        self.duel.step(actions[shooter])
        view = self.duel.view(shooter)
        rewards = dict(self.duel.rewards)
        rewards[shooter] += self.duel.coord_of(actions[shooter]) in view.target.hits
        shown = self.agents if view.is_over else [self.duel.agent_selection]
        observations = {agent: self.duel.observe(agent) for agent in shown}
        return observations, rewards, {"__all__": view.is_over}, {"__all__": False}, {}


class Masked(TorchRLModule, ValueFunctionAPI):  # type: ignore[misc]
    """A few convolutions over the agent's own shots. A masked action gets no chance."""

    def setup(self) -> None:
        self.body = nn.Sequential(
            *(nn.Conv2d(3, 16, 3, padding=1), nn.ReLU(), nn.Conv2d(16, 16, 3, padding=1), nn.ReLU())
        )
        self.policy = nn.Sequential(nn.Conv2d(16, 1, 3, padding=1), nn.Flatten())
        self.value = nn.Sequential(nn.Flatten(), nn.Linear(16 * int(self.action_space.n), 1))

    def features(self, batch: dict[str, Any]) -> Any:
        misses, hits = batch["obs"]["observation"][:, 0], batch["obs"]["observation"][:, 1]
        return self.body(
            torch.stack([(misses == 0) & (hits == 0), hits == 1, hits == 2], 1).float()
        )

    def _forward(self, batch: dict[str, Any], **_: Any) -> dict[str, Any]:
        logits = self.policy(self.features(batch))
        return {"action_dist_inputs": logits.masked_fill(batch["obs"]["action_mask"] == 0, -1e9)}

    def compute_values(self, batch: dict[str, Any], embeddings: Any = None) -> Any:
        return self.value(self.features(batch)).squeeze(-1)


def share_won(policy: Masked, rules: str, level: Any, games: int = 1000) -> float:
    """Against a bot, with each side beginning so many games."""
    results: list[NDArray[np.bool_]] = []
    for first in ("P1", "P2"):
        env = rl.DuelVectorEnv(games, rules, first=first, bots={1: level})
        observations, info = env.reset(seed=2**40 + len(results) * games)
        result, ended = np.zeros(games), np.zeros(games, bool)
        while not ended.all():
            seen = {"observation": observations, "action_mask": info["action_mask"]}
            batch = {"obs": {name: torch.tensor(array) for name, array in seen.items()}}
            actions = policy.forward_inference(batch)["action_dist_inputs"].argmax(1).numpy()
            observations, rewards, terminated, _, info = env.step(actions)
            result, ended = np.where(ended, result, rewards[:, 0]), ended | terminated
        results.append(result > 0)
    return float(np.mean(results))


def main() -> None:
    parser = argparse.ArgumentParser(description="Self-play under RLlib.")
    parser.add_argument("--address", help="of a running Ray cluster")
    parser.add_argument("--rules", default="grid=5x5 fleet=3,2")
    parser.add_argument("--runners", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=150)
    options = parser.parse_args()
    ray.init(address=options.address or "local")
    algorithm = (
        PPOConfig()
        .environment(Duel, env_config={"rules": options.rules})
        .env_runners(num_env_runners=options.runners, num_envs_per_env_runner=16)
        .multi_agent(policies={"both"}, policy_mapping_fn=lambda *_, **__: "both")
        .rl_module(rl_module_spec=RLModuleSpec(module_class=Masked))
        .training(gamma=0.5, lr=2e-3, train_batch_size=4000, minibatch_size=500, num_epochs=3)
        .build_algo()
    )
    deadline = time.monotonic() + options.seconds
    while time.monotonic() < deadline:
        steps = algorithm.train()["env_runners"]["num_env_steps_sampled_lifetime"]
        print(f"{steps:,.0f} steps", flush=True)
    for level in ("random", "easy", "medium", "hard"):
        share = share_won(algorithm.get_module("both"), options.rules, level)
        print(f"wins {share:.1%} against {level}")
    algorithm.stop()


if __name__ == "__main__":
    main()
