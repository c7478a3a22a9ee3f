"""The enums, and the plain records that the core's answers come in."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, Literal, NamedTuple

from seabattle import _native
from seabattle._errors import Error, InvalidArgumentError, UnknownShipError

if TYPE_CHECKING:
    from seabattle._native import Bitboard, Coord, Outcome
    from seabattle._types import Binary, DisputeKind


class _Named(IntEnum):
    """Prints as its name in every version of Python."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __str__(self) -> str:
        return self.name

    def __format__(self, spec: str, /) -> str:
        return format(self.value if spec.endswith("d") else self.name, spec)

    @classmethod
    def _missing_(cls, value: object) -> _Named:
        if not hasattr(value, "__index__"):
            raise TypeError(f"expected an integer, not {type(value).__name__}")
        refusal = UnknownShipError if cls is Ship else InvalidArgumentError
        raise refusal(f"a {cls.__name__} is a number from 0 to {len(cls) - 1}")


class Player(_Named):
    """One of the two players. Both are truthy, so `if game.winner:` is right."""

    P1 = 0
    P2 = 1

    def __bool__(self) -> Literal[True]:
        return True

    @classmethod
    def _missing_(cls, value: object) -> _Named:
        return _native.read_player(value) if isinstance(value, str) else super()._missing_(value)

    @property
    def opponent(self) -> Player:
        """The other player."""
        return Player.P2 if self is Player.P1 else Player.P1


class Ship(_Named):
    """A ship, by its place in the fleet's list. All are truthy.

    The first five are named for the standard fleet. `Rules.ship_name` gives the name in any fleet.
    """

    CARRIER = 0
    BATTLESHIP = 1
    DESTROYER = 2
    SUBMARINE = 3
    PATROL_BOAT = 4
    SHIP6 = 5
    SHIP7 = 6
    SHIP8 = 7
    SHIP9 = 8
    SHIP10 = 9

    def __bool__(self) -> Literal[True]:
        return True


class CellState(_Named):
    """What to draw in a cell of either grid."""

    EMPTY = 0
    """Not shot: open water on an ocean grid, unknown on a target grid."""
    RULED_OUT = 1
    """Not shot, but the no-touch rule says that no ship is here."""
    MISS = 2
    """A white peg."""
    SHIP = 3
    """An own ship, not hit here."""
    HIT = 4
    """A red peg."""
    SUNK = 5
    """A red peg on a ship that is known to have sunk."""


class Shot(NamedTuple):
    """Who fired, at which cell, and the answer."""

    player: Player
    cell: Coord
    outcome: Outcome

    def to_json(self) -> str:
        """This value as JSON, in the form that it has inside a save."""
        return _native.value_to_json(self)

    @classmethod
    def from_json(cls, json: str | Binary) -> Shot:
        """Loads what `to_json` gave."""
        return _native.value_from_json("Shot", json)


@dataclass(frozen=True)
class Placement:
    """Where a ship lies."""

    start: Coord
    """The top or left end."""
    end: Coord
    """The bottom or right end."""
    direction: Literal["across", "down"]
    """The way from the start to the end. A ship of one cell lies across."""
    length: int
    """The number of cells."""
    cells: Bitboard = field(repr=False)
    """The cells."""

    def to_json(self) -> str:
        """The two ends as JSON, as they are inside a save."""
        return _native.value_to_json(self)

    @classmethod
    def from_json(cls, json: str | Binary) -> Placement:
        """Loads what `to_json` gave."""
        return _native.value_from_json("Placement", json)


@dataclass(frozen=True)
class Preview:
    """What `Fleet.place_from` would do."""

    cells: Bitboard
    """The ship's cells, as far as they are on the grid."""
    error: Error | None
    """Why the placement would be refused, if it would."""

    def to_json(self) -> str:
        """The cells and the error as JSON, for a client to show. It does not load."""
        error = "null" if self.error is None else self.error.to_json()
        return f'{{"cells":{self.cells.to_json()},"error":{error}}}'


@dataclass(frozen=True)
class Dispute:
    """The first shot on which two peers differ. Its `kind` says what to do.

    The peer can send any transcript, so never move or undo a shot on its word alone.
    """

    shot_index: int
    """The number of shots that both agree on."""
    ours: Shot | None
    """The shot as this view has it, unless its shots end before."""
    theirs: Shot | None
    """The shot as the peer has it, unless their shots end before."""
    ruling: Shot | None
    """The shot as the defender has it, or `None` if they lack it or the cells differ."""

    @property
    def kind(self) -> DisputeKind:
        """How the two differ, and so what a host does.

        - "answer": the defender's stands. Apply it without asking only to the latest shot of a
          game that is not over. Otherwise both must consent, or the audit decides.
        - "cell": nobody rules on that. Both may agree to annul the shot.
        - "peer-behind": send them the rest, and take nothing back.
        - "we-are-behind": answer their shots yourself, and mark only a cell that you called.
        """
        return _native.dispute_kind(self)

    def to_json(self) -> str:
        """The four fields as JSON."""
        return _native.value_to_json(self)

    @classmethod
    def from_json(cls, json: str | Binary) -> Dispute:
        """Loads what `to_json` gave."""
        return _native.value_from_json("Dispute", json)
