from typing import SupportsIndex, final, type_check_only

import numpy as np
from numpy.typing import NDArray

from seabattle._enums import CellState, Ship
from seabattle._native._board import Bitboard, Coord, Outcome
from seabattle._native._protocols import ArrayLike, Drawn, Mutable, Saved
from seabattle._types import Binary, Direction, OneCell, OutcomeLike, RulesLike, ShipLike
from seabattle._values import Placement, Preview

@final
class Fleet(Mutable, Saved, Drawn, ArrayLike):
    """One player's ships, legally placed, though perhaps not all yet. It is its owner's secret."""
    def __new__(cls, rules: RulesLike = ...) -> Fleet: ...
    @staticmethod
    def random(rules: RulesLike = ..., seed: SupportsIndex | None = None) -> Fleet:
        """A complete fleet, uniform over all legal fleets.

        It is unpredictable, unless you pass a seed to repeat a game.
        """
    @staticmethod
    def parse(text: str | Binary, rules: RulesLike = ...) -> Fleet:
        """Reads a list of ships or a picture: `Notation.parse_fleet` in the default words."""
    @property
    def cells(self) -> Bitboard:
        """The cells that hold a ship."""
    @property
    def placements(self) -> dict[Ship, Placement]:
        """Where each placed ship lies, in the fleet's order."""
    @property
    def unplaced(self) -> tuple[Ship, ...]:
        """The ships that are not placed, in the fleet's order."""
    @property
    def is_complete(self) -> bool:
        """Is every ship placed?"""
    def cells_of(self, ship: ShipLike) -> Bitboard:
        """The cells of `ship`: none if it is not placed."""
    def placement(self, ship: ShipLike) -> Placement | None:
        """Where `ship` lies, if it is placed."""
    def ship_at(self, cell: OneCell) -> Ship | None:
        """The ship that lies on `cell`, if one does."""
    def place(self, ship: ShipLike, end: OneCell, other_end: OneCell) -> None:
        """Places or moves `ship` to lie between two ends, given in either order.

        Raises the first of `UnknownShipError`, `OffGridError`, `DiagonalError`,
        `WrongLengthError`, `OverlapError` and `TouchingError`. The ship then stays where it was.
        """
    def place_from(self, ship: ShipLike, start: OneCell, direction: Direction) -> None:
        """Places or moves `ship` to run "across" or "down" from `start`. Raises as `place` does."""
    def preview(self, ship: ShipLike, start: OneCell, direction: Direction) -> Preview:
        """What `place_from` would do, without doing it."""
    def legal_starts(self, ship: ShipLike, direction: Direction) -> Bitboard:
        """Each start that `place_from` accepts for `ship` with this direction."""
    def lift(self, ship: ShipLike) -> None:
        """Takes `ship` off the grid, if it is on it."""
    def fill(self, seed: SupportsIndex | None = None) -> None:
        """Places the missing ships at random, or raises `NoRoomError`. A seed repeats them."""
    def to_list(self) -> list[list[Ship | None]]:
        """The grid as `[row][column]`: the ship on each cell, or `None`."""
    def to_numpy(self) -> NDArray[np.int8]:
        """`to_list` as an array of `int8`, with -1 for water. It needs NumPy."""

@type_check_only
class Pegged(Mutable, Saved, Drawn, ArrayLike):
    @property
    def hits(self) -> Bitboard:
        """The cells where a shot hit a ship."""
    @property
    def misses(self) -> Bitboard:
        """The cells where a shot hit water."""
    @property
    def last_shot(self) -> Coord | None:
        """The cell of the latest standing shot, if there is one."""
    @property
    def ships_afloat(self) -> int:
        """How many ships are not sunk."""
    def hits_on(self, ship: ShipLike) -> int:
        """How many cells of `ship` are known to be hit."""
    def is_sunk(self, ship: ShipLike) -> bool:
        """Is `ship` known to be sunk?"""
    def cell_state(self, cell: OneCell) -> CellState:
        """What to draw in `cell`. Every cell of a wreck is `SUNK`."""
    def ship_at(self, cell: OneCell) -> Ship | None:
        """The ship that is known to lie on `cell`, if one is."""
    def to_list(self) -> list[list[CellState]]:
        """The grid as `[row][column]`: the state of each cell."""
    def to_numpy(self) -> NDArray[np.int8]:
        """`to_list` as an array of `int8`. It needs NumPy."""

@final
class OceanGrid(Pegged):
    """A fleet and the shots at it: the hidden side of a game. It is its owner's secret."""
    def __new__(cls, fleet: Fleet) -> OceanGrid: ...
    @property
    def fleet(self) -> Fleet:
        """A copy of the fleet."""
    def answer(self, cell: OneCell) -> Outcome:
        """Takes a shot, and says what the rules let the shooter hear.

        Raises the first of `GameOverError`, `FleetIncompleteError`, `OffGridError` and
        `AlreadyShotError`.
        """

@final
class TargetGrid(Pegged):
    """One player's shots and the answers heard, in order: all that a bot or `analyze` gets."""
    def __new__(cls, rules: RulesLike = ...) -> TargetGrid: ...
    @staticmethod
    def parse(text: str | Binary, rules: RulesLike = ...) -> TargetGrid:
        """Reads a position from a picture: `Notation.parse_target` in the default words."""
    @property
    def shots(self) -> tuple[tuple[Coord, Outcome], ...]:
        """Each cell that was shot and its answer, in order."""
    @property
    def wrecks(self) -> tuple[tuple[Ship | None, Placement], ...]:
        """Each sunk ship whose place is certain, in the order that they sank.

        The ship is `None` if it was not named and another has its length.
        """
    @property
    def wreck_cells(self) -> Bitboard:
        """The hits that are certain to lie on a sunk ship."""
    @property
    def ruled_out(self) -> Bitboard:
        """The unshot cells where the no-touch rule leaves no ship. Shooting them is still legal."""
    def legal_shots(self) -> Bitboard:
        """The cells not yet shot, or none once every ship is sunk."""
    def mark(self, cell: OneCell, answer: OutcomeLike) -> None:
        """Marks a shot and the answer that was heard.

        Raises the first of `GameOverError`, `OffGridError`, `AlreadyShotError` and
        `ImpossibleAnswerError`.
        """
    def annul(self) -> tuple[Coord, Outcome]:
        """Takes back the latest shot and returns it, or raises `NothingToAnnulError`."""
    def audit(self, fleet: Fleet) -> None:
        """Checks every answer against the enemy's revealed fleet.

        Raises the first of `RulesMismatchError`, `FleetIncompleteError` and `WrongAnswerError`.
        """
