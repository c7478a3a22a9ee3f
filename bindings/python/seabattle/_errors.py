"""The base of the exception classes."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, ClassVar

from seabattle import _native

if TYPE_CHECKING:
    from seabattle._enums import Player, Ship
    from seabattle._native import Coord, Outcome
    from seabattle._types import Binary


class Error(ValueError):
    """Any refusal. The refused call has changed nothing.

    Each cause has a subclass and a stable `code`. The other attributes hold the data to write the
    message in another language, and are `None` where they do not apply. A subclass narrows the
    types of those that it always has.
    """

    code: ClassVar[str] = "error"
    """The name of the cause, such as "overlap". It is the same in every language."""
    message: str
    """What was refused and why, for a player. Unlike `str(error)`, it leaves the line out."""
    line: int | None = None
    """The line of a record, of JSON or of typed text, from 1."""
    ship: Ship | None = None
    """The ship that was to be placed."""
    other_ship: Ship | None = None
    """The ship that is in the way."""
    cell: Coord | None = None
    """The cell at fault, or the first end of a ship."""
    other_cell: Coord | None = None
    """The second end of a ship."""
    turn: Player | None = None
    """Whose turn it is."""
    expected: int | None = None
    """The length, count, size, version or index that was needed."""
    actual: int | None = None
    """The length, count, size, version or index that was given."""
    answer: Outcome | None = None
    """The answer that is impossible or false."""
    true_answer: Outcome | None = None
    """The answer that the fleet gives."""
    shot_index: int | None = None
    """The place of a false answer among the standing shots, from 0."""
    clause: int | None = None
    """Which of the four checks makes an answer impossible, from 1."""
    reason: str | None = None
    """Which of several causes the error has, as a stable word."""

    # The core writes this. An error that was raised in Python has none.
    _json: str | None = None

    def __init__(self, message: str = "") -> None:
        super().__init__(message)
        self.message = message

    def to_json(self) -> str:
        """The code, the message and the data as JSON, to send to a player."""
        return self._json or json.dumps({"code": self.code, "message": self.message})

    @classmethod
    def from_json(cls, json: str | Binary) -> Error:
        """Reads a refusal back from what `to_json` gave, as the subclass of its code."""
        return _native.value_from_json("Error", json)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Error):
            return NotImplemented
        return (type(self), self.args, self._json) == (type(other), other.args, other._json)

    def __hash__(self) -> int:
        return hash((type(self), self._json))
