"""One shooter against a hidden fleet, for Gymnasium."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Sequence
from typing import Any, Literal, SupportsIndex, TypeAlias, get_args

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from numpy.typing import NDArray

import seabattle as sb
from seabattle import _native
from seabattle.rl._base import (
    RENDER_FPS,
    Action,
    Frame,
    Planes,
    _Environment,
    planes_space,
    reset_options,
)
from seabattle.rl._picture import picture

Actions: TypeAlias = NDArray[np.integer[Any]] | Sequence[Action]
Info: TypeAlias = dict[str, Any]
RenderMode: TypeAlias = Literal["ansi", "rgb_array"]

METADATA: dict[str, Any] = {"render_modes": list(get_args(RenderMode)), "render_fps": RENDER_FPS}


class _Solo(_Environment):
    """What one game and a vector of them share."""

    _games: _native.SoloGames
    action_space: spaces.Space[Any]

    def _spaces(self) -> Iterable[spaces.Space[Any]]:
        return [self.action_space]

    @property
    def max_episode_steps(self) -> int:
        """The steps after which an episode is truncated."""
        return self._games.max_episode_steps

    def action_masks(self) -> Planes:
        """1 for each legal action and 0 for the others, where MaskablePPO looks for it."""
        return self._games.masks()

    def _frame(self, index: int, observation: Planes) -> Frame:
        if self.render_mode == "ansi":
            return str(self._games.target(index))
        return picture(observation)


class SoloEnv(_Solo, gymnasium.Env[Planes, Action]):
    """One shooter against a hidden fleet. A hit earns 1, and any other step costs 1.

    A masked action wastes its step. An episode is truncated after `max_episode_steps`, by default
    twice the number of cells. A pickle holds the fleet.
    """

    metadata = METADATA
    _BUILT = ("action_space", "observation_space")

    def __init__(
        self,
        rules: sb.Rules | None = None,
        *,
        max_episode_steps: int | None = None,
        render_mode: RenderMode | None = None,
    ) -> None:
        self._build(rules=rules, render_mode=render_mode, max_episode_steps=max_episode_steps)

    def _build(self, **options: Any) -> None:
        super()._build(**options)
        self._games = _native.SoloGames(self.rules, None, options["max_episode_steps"])
        self.observation_space = planes_space(self.rules, self._games.highs)
        self.action_space = spaces.Discrete(self._games.actions.count)

    @property
    def target(self) -> sb.TargetGrid:
        """A copy of the shots so far and their answers, for a bot or for `analyze`."""
        return self._games.target(0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Planes, Info]:
        """Starts an episode, against `options["fleet"]` if there is one."""
        self._games.reset([seed], None, reset_options(options, "fleet").get("fleet"))
        super().reset(seed=None if seed is None else operator.index(seed))
        observation, mask = self._games.observe()
        return observation, {"action_mask": mask}

    def step(self, action: Action) -> tuple[Planes, float, bool, bool, Info]:
        """Fires one shot. After the episode's end it changes nothing, and the reward is 0."""
        (observation, mask), reward, terminated, truncated = self._games.step(action)
        return observation, reward, terminated, truncated, {"action_mask": mask}

    def bot_action(self, bot: sb.Bot) -> int:
        """The action that `bot` would take. Raises `GameOverError` once the fleet is sunk."""
        return self.action_of(sb.Bot.choose(bot, self.target))

    def render(self) -> Any:
        """The target grid, as text or as an RGB array."""
        return self._frame(0, self._games.observe()[0]) if self._renders() else None


class _Stacked(spaces.Box):
    """What `batch_space` gives, but without bounds of its own for each game: they would take more
    memory than the games do."""

    def __init__(self, single: spaces.Box[np.int8], count: int) -> None:
        super().__init__(single.low, single.high, dtype=np.int8)
        self._shape = (count, *single.shape)
        for bound in ("low", "high", "bounded_below", "bounded_above"):
            setattr(self, bound, np.broadcast_to(getattr(self, bound), self._shape))


class SoloVectorEnv(_Solo, VectorEnv[Planes, Actions, NDArray[Any]]):
    """`num_envs` games of `SoloEnv`, all stepped in one native call.

    A game whose episode has ended starts another on its next step, and ignores that action.
    """

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}
    _BUILT = (*SoloEnv._BUILT, "single_action_space", "single_observation_space", "num_envs")

    def __init__(
        self,
        num_envs: int = 1,
        rules: sb.Rules | None = None,
        *,
        max_episode_steps: int | None = None,
        render_mode: RenderMode | None = None,
    ) -> None:
        self._build(
            num_envs=num_envs,
            rules=rules,
            render_mode=render_mode,
            max_episode_steps=max_episode_steps,
        )

    def _build(self, **options: Any) -> None:
        super()._build(**options)
        count, limit = options["num_envs"], options["max_episode_steps"]
        self.num_envs = operator.index(count)
        self._games = _native.SoloGames(self.rules, count, limit)
        self.single_observation_space = single = planes_space(self.rules, self._games.highs)
        self.single_action_space = spaces.Discrete(self._games.actions.count)
        self.observation_space = _Stacked(single, self.num_envs)
        self.action_space = spaces.MultiDiscrete(np.full(self.num_envs, self._games.actions.count))

    def _spaces(self) -> Iterable[spaces.Space[Any]]:
        return [self.action_space, self.single_action_space]

    def _info(self, masks: Planes) -> Info:
        # Gymnasium pairs each entry with one that says which games have it.
        present = np.empty(self.num_envs, np.bool_)
        present.fill(True)
        return {"action_mask": masks, "_action_mask": present}

    def target(self, index: SupportsIndex) -> sb.TargetGrid:
        """A copy of the shots in one game and their answers."""
        return self._games.target(index)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Planes, Info]:
        """Starts an episode in every game, or in those that `options["reset_mask"]` marks.

        Game `i` gets `seed + i`, or `seed[i]` from a list. `options["fleet"]` is as for `SoloEnv`.
        """
        given = reset_options(options, "fleet", "reset_mask")
        first = None
        if seed is None:
            seeds: Sequence[int | None] = [None] * self.num_envs
        elif isinstance(seed, Iterable):
            seeds = seed
        else:
            first = operator.index(seed)
            seeds = [seed, *range(first + 1, first + self.num_envs)]
        self._games.reset(seeds, given.get("reset_mask"), given.get("fleet"))
        super().reset(seed=first)
        observations, masks = self._games.observe()
        return observations, self._info(masks)

    def step(
        self, actions: Actions
    ) -> tuple[Planes, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """Fires one shot in each game. If any action is refused, no game moves."""
        (observations, masks), rewards, terminated, truncated = self._games.step_all(actions)
        return observations, rewards, terminated, truncated, self._info(masks)

    def bot_actions(self, bot: sb.Bot) -> NDArray[np.int64]:
        """The action that `bot` would take in each game, or 0 where the fleet is sunk."""
        return self._games.bot_actions(bot)

    def render(self) -> Any:
        """A tuple with each game's target grid, as text or as an RGB array."""
        if not self._renders():
            return None
        return tuple(self._frame(*game) for game in enumerate(self._games.observe()[0]))
