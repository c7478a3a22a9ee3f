"""One exception class for each error code."""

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
    """The line of a record, of JSON or of a typed fleet, from 1."""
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
    """Which cause a `bad_rules`, a `bad_fleet` or a `bad_message` has, as a stable word."""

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


class InvalidArgumentError(Error):
    """A value is not one that the call takes."""

    code = "invalid_argument"


class BufferTooSmallError(Error):
    """A buffer is too short. Python passes none, so only the other languages meet this."""

    code = "buffer_too_small"
    expected: int
    actual: int


class BadCoordinateError(Error):
    """Text is not a letter and a number."""

    code = "bad_coordinate"


class OffGridError(Error):
    """A cell or ship is outside the grid."""

    code = "off_grid"


class UnknownShipError(Error):
    """The fleet has no such ship."""

    code = "unknown_ship"


class BadRulesError(Error):
    """An option has a bad value, or the fleet does not fit on the grid."""

    code = "bad_rules"
    reason: str


class ShipsLockedError(Error):
    """The fleets are fixed."""

    code = "ships_locked"


class DiagonalError(Error):
    """A ship's ends share no row and no column."""

    code = "diagonal"
    ship: Ship
    cell: Coord
    other_cell: Coord


class WrongLengthError(Error):
    """A ship's ends are too close or too far apart."""

    code = "wrong_length"
    ship: Ship
    cell: Coord
    other_cell: Coord
    expected: int
    actual: int


class OverlapError(Error):
    """A ship would lie on another."""

    code = "overlap"
    ship: Ship
    other_ship: Ship
    cell: Coord


class TouchingError(Error):
    """A ship would touch another, and the rules forbid it."""

    code = "touching"
    ship: Ship
    other_ship: Ship
    cell: Coord


class RulesMismatchError(Error):
    """A fleet or transcript is for other rules."""

    code = "rules_mismatch"


class NoRoomError(Error):
    """The placed ships leave no room for the others."""

    code = "no_room"


class FleetIncompleteError(Error):
    """A ship is not placed yet."""

    code = "fleet_incomplete"


class GameOverError(Error):
    """The game is over."""

    code = "game_over"


class NotYourTurnError(Error):
    """The other player shoots next."""

    code = "not_your_turn"
    turn: Player


class WrongShotCountError(Error):
    """A salvo has too many or too few shots."""

    code = "wrong_shot_count"
    expected: int
    actual: int


class AlreadyShotError(Error):
    """A cell would be shot twice."""

    code = "already_shot"
    cell: Coord


class ImpossibleAnswerError(Error):
    """Plainly no fleet could give the answer."""

    code = "impossible_answer"
    cell: Coord
    answer: Outcome
    clause: int


class NothingToAnnulError(Error):
    """No shot stands."""

    code = "nothing_to_annul"


class CommitmentMismatchError(Error):
    """The fleet, game ID or salt is not the one committed to."""

    code = "commitment_mismatch"


class WrongAnswerError(Error):
    """An answer is not the one that the fleet gives."""

    code = "wrong_answer"
    shot_index: int
    cell: Coord
    answer: Outcome
    true_answer: Outcome


class TooLargeError(Error):
    """A save is over 1 MiB, or typed text is over 64 KiB."""

    code = "too_large"
    expected: int
    actual: int


class UnsupportedVersionError(Error):
    """A save is in a later version of its format."""

    code = "unsupported_version"
    expected: int
    actual: int


class BadRecordError(Error):
    """A save is malformed."""

    code = "bad_record"


class TooComplexError(Error):
    """An exact count would take too long, or would not fit in 64 bits."""

    code = "too_complex"


class BadFleetError(Error):
    """Typed text is no fleet, or can be read as more than one."""

    code = "bad_fleet"
    reason: str


class OutOfMemoryError(Error, MemoryError):
    """The heap has no room for an exact count, for the fleets to draw or for a vector's games."""

    code = "out_of_memory"


class OutOfStepError(Error):
    """An event is not the next one: another was lost, or this one is repeated."""

    code = "out_of_step"
    actual: int


class BadMessageError(Error):
    """A peer's message is damaged, is of another game, or changes what was said."""

    code = "bad_message"
    reason: str


class OnLandError(Error):
    """A ship or a shot would be on land."""

    code = "on_land"
    cell: Coord


class UnknownError(Error):
    """An error that `from_json` read has a code from a later release. Its message is kept."""

    code = "unknown"


CLASSES = {subclass.code: subclass for subclass in Error.__subclasses__()}
