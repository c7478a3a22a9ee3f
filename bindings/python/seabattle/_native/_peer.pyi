from collections.abc import Iterable
from typing import Any, final

from seabattle._enums import Player
from seabattle._native._board import Bitboard, Rules
from seabattle._native._grids import Fleet
from seabattle._native._notation import Notation
from seabattle._native._play import Game, View
from seabattle._native._protocols import Mutable, Saved
from seabattle._types import Binary, OneCell, Phase, RulesLike
from seabattle._values import Event

@final
class Peer(Mutable, Saved):
    """One side of a game with no referee, with the whole protocol inside. It does no I/O.

    After each change, store it, and then send `message()` if that has changed. Run a clock while it
    `is_waiting`, and restart the clock when `progress` grows. Its saves and pickles hold the fleet
    and the secret.
    """
    @staticmethod
    def invite(rules: RulesLike = ..., secret: Binary | None = None) -> Peer:
        """Starts a game as P1. Its `message()` is the invitation.

        The secret is 32 random bytes, new for each game, and comes from the system unless given.
        """
    @staticmethod
    def accept(invitation: str | Binary, secret: Binary | None = None) -> Peer:
        """Joins the game of an invitation as P2, with its rules. Raises `BadMessageError`."""
    def message(self) -> str:
        """What to send: all that this side has said, as at most 600 URL-safe characters."""
    def receive(self, message: str | Binary) -> list[Event]:
        """Takes in a message, answers its calls, and gives the new shots and any resignation.

        Only `ImpossibleAnswerError`, `CommitmentMismatchError` and `WrongAnswerError` prove a lie.
        Ignore any other error, but tell the player if its `reason` is "behind" or "taken".
        """
    def place_fleet(self, fleet: Fleet) -> None:
        """Fixes this side's fleet, before or after the other side answers.

        Raises the first of `ShipsLockedError`, `RulesMismatchError` and `FleetIncompleteError`.
        """
    def legal_shots(self) -> Bitboard:
        """The cells that may be called now: none while a call waits for its answer."""
    def fire(self, cell: OneCell) -> None:
        """Calls one shot, whose answer is an event from `receive`. Raises as `Game.fire` does."""
    def fire_salvo(self, cells: Iterable[OneCell]) -> None:
        """Calls all the shots that are left in the turn. Raises as `Game.fire_salvo` does."""
    def resign(self) -> None:
        """Gives up, after the calls that wait for an answer. Raises `GameOverError`."""
    def to_game(self) -> Game | None:
        """The whole game with both fleets, once the phase is "over", if both had committed."""
    def scene(self, notation: Notation | None = None) -> dict[str, Any]:
        """All that this side has to draw, in any phase, as plain data."""
    @property
    def phase(self) -> Phase:
        """How far the game has come: "placing", "firing", "revealing" or "over"."""
    @property
    def is_waiting(self) -> bool:
        """True while this side has nothing to do until the other side sends something new."""
    @property
    def progress(self) -> int:
        """A number that grows exactly when `receive` learns something new."""
    @property
    def player(self) -> Player:
        """P1 for the side that invited, and P2 for the other. Who begins is tossed for."""
    @property
    def view(self) -> View | None:
        """A copy of this side's view, once both have committed to a fleet."""
    @property
    def winner(self) -> Player | None:
        """Who has won. It is `None` until the phase is "over", and in a draw."""
    @property
    def rules(self) -> Rules:
        """The rules, which come with the invitation."""
