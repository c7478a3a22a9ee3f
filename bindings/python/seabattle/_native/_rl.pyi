from collections.abc import Sequence
from typing import SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from seabattle._native._board import Coord, Rules
from seabattle._native._grids import Fleet, TargetGrid
from seabattle._native._opponents import Bot
from seabattle._native._play import View
from seabattle._types import Direction, Level, OneCell, PlayerLike

_Seen: TypeAlias = tuple[NDArray[np.int8], NDArray[np.int8]]
_SavedSolo: TypeAlias = tuple[bytes, bytes, int, int]

@final
class Actions:
    """An environment's actions, and the cells that they stand for."""
    @property
    def count(self) -> int:
        """How many actions there are."""
    def action_of(self, cell: OneCell, direction: Direction = ...) -> int:
        """The action that shoots `cell`, or that places a ship from it in `direction`."""
    def coord_of(self, action: SupportsIndex | Coord) -> Coord:
        """The cell of an action."""

@final
class SoloGames:
    """One solo game if `num_envs` is `None`, or else that many, whose arrays are stacked."""
    def __new__(
        cls, rules: Rules, num_envs: SupportsIndex | None, max_episode_steps: SupportsIndex | None
    ) -> SoloGames: ...
    @property
    def actions(self) -> Actions:
        """The actions."""
    @property
    def max_episode_steps(self) -> int:
        """The steps after which an episode is truncated."""
    @property
    def highs(self) -> list[int]:
        """The greatest value in each plane."""
    def reset(
        self,
        seeds: Sequence[SupportsIndex | None],
        chosen: Sequence[bool] | None,
        fleet: Fleet | None,
    ) -> bool:
        """Starts an episode in each game that is `chosen`, and says if the others were left."""
    def step(self, action: SupportsIndex | Coord) -> tuple[_Seen, float, bool, bool]:
        """Steps the one game: its observation and mask, reward, `terminated` and `truncated`."""
    def step_all(
        self, actions: object, out: _Seen | None
    ) -> tuple[_Seen | None, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]:
        """Steps every game, and gives what `step` gives as arrays. Other threads run meanwhile.

        With `out`, which must show the games as they stand, it changes those arrays instead.
        """
    def draw(self, out: _Seen) -> None:
        """Draws them on `out` instead."""
    def observe(self) -> _Seen:
        """The observations and the masks."""
    def masks(self) -> NDArray[np.int8]:
        """The masks."""
    def target(self, index: SupportsIndex) -> TargetGrid:
        """A copy of the target grid of one game."""
    def bot_action(self, bot: Bot) -> int:
        """What `bot` would shoot in the first game."""
    def bot_actions(self, bot: Bot) -> NDArray[np.int64]:
        """What `bot` would shoot in each game, or 0 where the fleet is sunk."""
    def save(self) -> list[_SavedSolo] | None:
        """The games for a pickle, fleets and all, or `None` before the first reset."""
    def load(self, saved: Sequence[_SavedSolo]) -> None:
        """Takes up the games that `save` gave."""

@final
class DuelGame:
    """A game for two agents, who place their own ships if `placing`."""
    def __new__(cls, rules: Rules, first: SupportsIndex, placing: bool) -> DuelGame: ...
    @property
    def actions(self) -> Actions:
        """The actions."""
    @property
    def highs(self) -> list[int]:
        """The greatest value in each plane."""
    @property
    def to_move(self) -> int:
        """The index of the player who acts next, or of the winner once there is one."""
    def reset(self, seed: SupportsIndex | None, fleets: Sequence[Fleet | None]) -> None:
        """Starts an episode. With no seed it goes on with the run."""
    def step(self, action: object) -> tuple[list[float], bool]:
        """Moves for the player `to_move`. Gives both rewards, and whether the game is over."""
    def observe(self, player: SupportsIndex) -> _Seen:
        """The observation and the mask of `player`."""
    def view(self, player: SupportsIndex) -> View:
        """A copy of all that `player` may know."""
    def bot_action(self, bot: Bot) -> int:
        """What `bot` would do for the player `to_move`."""
    def save(self) -> tuple[bytes, int] | None:
        """The packed game and the next seed for a pickle, or `None` before the first reset."""
    def load(self, saved: tuple[bytes, int]) -> None:
        """Takes up the game that `save` gave."""

@final
class DuelGames:
    """Many duels, in which a bot may play one side."""
    def __new__(
        cls,
        rules: Rules,
        num_envs: SupportsIndex,
        first: PlayerLike,
        placing: bool,
        rival: tuple[PlayerLike, Bot | Level] | None,
    ) -> DuelGames: ...
    @property
    def actions(self) -> Actions:
        """The actions."""
    @property
    def highs(self) -> list[int]:
        """The greatest value in each plane."""
    def reset(
        self,
        seeds: Sequence[SupportsIndex | None],
        chosen: Sequence[bool] | None,
        fleets: Sequence[Fleet | None],
    ) -> bool:
        """Starts an episode in each game that is `chosen`, and says if the others were left."""
    def observe(self, out: _Seen) -> NDArray[np.int64]:
        """Draws the observations and the masks on `out`, and gives whose they are."""
    def step_all(
        self, actions: object, out: _Seen, for_mover: bool
    ) -> tuple[NDArray[np.int64], NDArray[np.float64], NDArray[np.bool_]]:
        """Steps every game and does as `observe`. It also gives the rewards and `terminated`."""
    def view(self, index: SupportsIndex, player: PlayerLike) -> View:
        """A copy of all that `player` may know in one game."""
    def bot_actions(self, bot: Bot) -> NDArray[np.int64]:
        """What `bot` would do for the player to move in each game, or 0 where the game is over."""
    def save(self) -> list[tuple[bytes, int, bool]] | None:
        """The games for a pickle, fleets and all, or `None` before the first reset."""
    def load(self, saved: Sequence[tuple[bytes, int, bool]]) -> None:
        """Takes up the games that `save` gave."""
