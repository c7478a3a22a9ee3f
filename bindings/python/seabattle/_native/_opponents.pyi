from typing import ClassVar, SupportsIndex, final

import numpy as np
from numpy.typing import NDArray

from seabattle._native._board import Bitboard, Coord, Rules
from seabattle._native._grids import Fleet, TargetGrid
from seabattle._native._play import View
from seabattle._native._protocols import ArrayLike, Drawn, Mutable, Saved
from seabattle._types import Level, OneCell, RulesLike, ShipLike

@final
class Bot:
    """A computer opponent: "random", "easy", "medium" or "hard". It sees only a target grid.

    With no seed, the bot places a new, unpredictable fleet at each call of `fleet`. A seed makes it
    repeatable, for a test or a replay: the seed then decides both its shots and its fleet.

    `mistakes` is the percentage of its shots that it fires as "random" does, from 0 to 100.

    A choice depends only on the bot, that grid and any `habits` of the opponent, which only "hard"
    uses.
    """

    LEVELS: ClassVar[tuple[Level, ...]]
    """Every level, from the weakest."""
    def __new__(
        cls, level: Level, seed: SupportsIndex | None = None, *, mistakes: SupportsIndex = ...
    ) -> Bot: ...
    def with_mistakes(self, percent: SupportsIndex) -> Bot:
        """A copy that fires `percent` of its shots as "random" does, from 0 to 100."""
    @property
    def level(self) -> Level:
        """The level."""
    @property
    def seed(self) -> int:
        """The seed of its shots. If the bot is seeded, this also decides its fleet."""
    def choose(self, target: TargetGrid, *, habits: Habits | None = None) -> Coord:
        """The next shot. It is legal, also after false answers. Raises `GameOverError`."""
    def choose_salvo(
        self, target: TargetGrid, count: SupportsIndex, *, habits: Habits | None = None
    ) -> Bitboard:
        """`count` distinct cells, for a salvo that is called before any answer is heard.

        Raises `GameOverError`, then `WrongShotCountError` for 0 or more than the unshot cells.
        """
    def scores(self, target: TargetGrid, *, habits: Habits | None = None) -> list[list[float]]:
        """How much it likes each cell as its next shot, as `[row][column]`: from 0, to 1 at best.

        A cell that cannot be shot has 0. Only "hard" gives values in between.
        """
    def fleet(self, rules: RulesLike = ..., *, habits: Habits | None = None) -> Fleet:
        """A complete fleet for the bot. An unseeded bot places a new one each time."""
    @property
    def is_seeded(self) -> bool:
        """Was it created with a seed? If so, it always places the same fleet."""
    @property
    def mistakes(self) -> int:
        """The percentage of its shots that it fires at random."""

@final
class Habits(Saved, Mutable):
    """What one opponent tends to do. The level "hard" uses it to aim and to hide.

    At first nothing is known. It serves any rules with the same grid and ships, and holds the bot's
    own past fleets.
    """
    def __new__(cls, rules: RulesLike = ...) -> Habits: ...
    @classmethod
    def people(cls, rules: RulesLike = ...) -> Habits:
        """Habits that start from what people tend to do."""
    @property
    def rules(self) -> Rules:
        """The rules that it was made for."""
    @property
    def games(self) -> int:
        """How many games it remembers: the latest that were noted, up to 200."""
    def note(self, view: View, enemy_fleet: Fleet | None = None) -> None:
        """Learns from a game, given the bot's own `view` of it, and the enemy's fleet if shown.

        Raises `RulesMismatchError` for another grid or other ships, and then as `View.audit`.
        """

@final
class Odds(Drawn, ArrayLike):
    """The exact odds on a target grid, from `analyze`. They print and draw as a heat map."""
    @property
    def fleets(self) -> int:
        """How many fleets agree with the answers. It is 0 only after a false answer."""
    @property
    def cell_counts(self) -> list[list[int]]:
        """The `cell_count` of each cell of the grid, as `[row][column]`."""
    @property
    def probabilities(self) -> list[list[float]]:
        """The `probability` of each cell of the grid, as `[row][column]`."""
    def cell_count(self, cell: OneCell) -> int:
        """How many of the fleets have a ship on `cell`, or the one ship that was asked about."""
    def probability(self, cell: OneCell) -> float:
        """The share of the fleets that have a ship on `cell`, from 0 to 1; 0 when no fleet fits."""
    def to_numpy(self) -> NDArray[np.float64]:
        """`probabilities` as an array of `float64`. It needs NumPy."""
    def to_json(self) -> str:
        """`fleets` and `cell_counts` as JSON, for a client to show. It does not load."""

def analyze(target: TargetGrid) -> Odds:
    """Counts the fleets that agree with every answer on `target`. Other threads run meanwhile.

    Raises `TooComplexError` if the fleet has over five ships and the count would take too long.
    """

def analyze_ship(target: TargetGrid, ship: ShipLike) -> Odds:
    """As `analyze`, but each cell's count is of the fleets that have `ship` there."""

def sample_fleet(target: TargetGrid, seed: SupportsIndex | None = None) -> Fleet | None:
    """A uniform draw from the fleets that agree with `target`, or `None` if none does.

    With no seed it draws on the system's entropy. Other threads run meanwhile. Raises as `analyze`
    does.
    """

def sample_fleets(
    target: TargetGrid, count: SupportsIndex, seed: SupportsIndex | None = None
) -> list[Fleet]:
    """`count` independent draws as from `sample_fleet`, or none if no fleet agrees with `target`.

    They share one count, so this is far quicker than a loop. It draws at most a million.
    """
