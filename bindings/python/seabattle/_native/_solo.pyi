from typing import Any, SupportsIndex, final

from seabattle._native._board import Bitboard, Coord, Outcome
from seabattle._native._grids import Fleet, TargetGrid
from seabattle._native._notation import Notation
from seabattle._native._protocols import Drawn, Mutable, Saved
from seabattle._types import Ending, OneCell

@final
class Solo(Mutable, Saved, Drawn):
    """A game for one: sink a complete `fleet`, with at most `limit` shots if that is given.

    It prints no ship that is not hit, but its saves and pickles hold the fleet.
    """
    def __new__(cls, fleet: Fleet, limit: SupportsIndex | None = None) -> Solo: ...
    def fire(self, cell: OneCell) -> Outcome:
        """Fires one shot.

        Raises the first of `GameOverError`, `OffGridError`, `OnLandError` and `AlreadyShotError`.
        """
    def annul(self) -> tuple[Coord, Outcome]:
        """Takes back the latest shot of an unfinished game, and returns its cell and answer.

        Raises `GameOverError`, then `NothingToAnnulError`.
        """
    def reopen(self) -> tuple[Coord, Outcome]:
        """Takes back the shot that ended the game, and returns its cell and answer.

        Play then goes on, so a player who was shown the fleet knows where to fire. Raises
        `InvalidArgumentError` if the game has not ended, and `GameOverError` after a resignation.
        """
    def resign(self) -> None:
        """Ends the game for good. Raises `GameOverError`."""
    def legal_shots(self) -> Bitboard:
        """The cells that may be shot: none once the game is over."""
    def revealed_fleet(self) -> Fleet | None:
        """A copy of the fleet once the game is over, and `None` until then."""
    def scene(self, notation: Notation | None = None, *, reveal: bool = False) -> dict[str, Any]:
        """All that the player has to draw, as plain data for a client that has no rules.

        It holds the fleet only with `reveal`, and only once the game is over.
        """
    @property
    def limit(self) -> int | None:
        """The most shots that may be fired, or `None`."""
    @property
    def is_over(self) -> bool:
        """Has the game ended?"""
    @property
    def ending(self) -> Ending | None:
        """How the game ended: "fleet-sunk", "out-of-shots", "resignation" or `None`."""
    @property
    def shots_left(self) -> int:
        """The unshot cells or what is left of the limit, whichever is less: 0 once it is over."""
    @property
    def target(self) -> TargetGrid:
        """A copy of the shots and the answers."""
