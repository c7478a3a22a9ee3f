"""The plain records that the core's answers come in."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from seabattle import _native
from seabattle._enums import Player
from seabattle._errors import Error

if TYPE_CHECKING:
    from seabattle._native import Bitboard, Coord, Outcome
    from seabattle._types import Binary, DisputeKind, EventKind, OneCell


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
class Event:
    """One public step of a game. It holds no secret, so it may be sent to anyone."""

    kind: EventKind
    """What it is."""
    index: int | None
    """The place from 0 of the shot that is fired or taken back. For "resign", how many stand."""
    player: Player | None
    """Who now begins, who fired, or who resigned."""
    shot: Shot | None
    """The shot that was fired."""
    check: int | None = None
    """A checksum of the transcript that it follows, by which a lost event is noticed."""

    def to_json(self) -> str:
        """The kind and its data as JSON."""
        return _native.value_to_json(self)

    @classmethod
    def from_json(cls, json: str | Binary) -> Event:
        """Loads what `to_json` gave."""
        return _native.value_from_json("Event", json)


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

    @classmethod
    def from_ends(cls, end: OneCell, other_end: OneCell) -> Placement:
        """The run between two ends, given in either order.

        Raises `InvalidArgumentError` if they share no row and no column.
        """
        return _native.placement_from_ends(end, other_end)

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

        - "answer": the defender's stands if both consent. Else the audit decides.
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
