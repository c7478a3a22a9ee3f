from collections.abc import Iterable
from typing import Any, SupportsIndex, final, type_check_only

from typing_extensions import Self

from seabattle._enums import Player
from seabattle._native._board import Bitboard, Outcome
from seabattle._native._grids import Fleet, OceanGrid, TargetGrid
from seabattle._native._notation import Notation
from seabattle._native._protocols import Drawn, Mutable, Saved
from seabattle._types import (
    Binary,
    Direction,
    Ending,
    OneCell,
    OutcomeLike,
    PlayerLike,
    RulesLike,
    ShipLike,
)
from seabattle._values import Dispute, Event, Shot

@type_check_only
class Standing(Saved, Drawn):
    @property
    def first(self) -> Player:
        """Who begins."""
    @property
    def turn(self) -> Player:
        """Who shoots next. Once the game is over it is the winner or, in a draw, who fired last."""
    @property
    def shots_left(self) -> int:
        """The shots left in this turn: 0 once the game is over."""
    @property
    def is_over(self) -> bool:
        """Has the game ended, with a winner or in a draw?"""
    @property
    def winner(self) -> Player | None:
        """Who has won, or `None`. A drawn game has no winner, so loop on `is_over`."""
    @property
    def ending(self) -> Ending | None:
        """How the game ended: "fleet-sunk", "resignation", "draw" or `None`."""
    @property
    def is_locked(self) -> bool:
        """Are the fleets fixed?"""
    def after(self, count: SupportsIndex) -> Self:
        """A copy as it stood after the first `count` shots, before any resignation."""

@type_check_only
class Playing(Mutable, Standing):
    def transcript(self) -> Transcript:
        """What a spectator has heard so far: every shot and answer, and no fleet."""
    def legal_shots(self) -> Bitboard:
        """The cells that may be shot now. A view has none on the enemy's turn."""
    def lock(self) -> None:
        """Fixes the fleets now, as the first shot would, or raises `FleetIncompleteError`."""
    def resign(self, player: PlayerLike) -> None:
        """Ends the game for good: the opponent of `player` wins. Raises `GameOverError`."""

@final
class Transcript(Standing):
    """What a spectator hears: each standing shot with its answer, the turn and the ending.

    It holds no fleet, so it is safe to show to anyone. A new one has no shot yet.
    """
    def __new__(cls, rules: RulesLike = ..., first: PlayerLike = ...) -> Transcript: ...
    def events_since(self, before: Transcript) -> list[Event]:
        """The fewest events that lead from `before` to this transcript, in order.

        Raises `InvalidArgumentError` if no play does.
        """
    def with_event(self, event: Event) -> Transcript:
        """This transcript after one more event. Raises `OutOfStepError`, then as the move would."""
    @property
    def shots(self) -> tuple[Shot, ...]:
        """The standing shots of both players, in order."""
    @property
    def shots_by_turn(self) -> tuple[tuple[Shot, ...], ...]:
        """Those shots, turn by turn. The last turn may be unfinished, but none is empty."""
    @property
    def last_shot(self) -> Shot | None:
        """The latest standing shot, if there is one."""
    def target(self, player: PlayerLike) -> TargetGrid:
        """A copy of the grid of the shots that `player` fired."""
    def scene(self, notation: Notation | None = None) -> dict[str, Any]:
        """All that a spectator has to draw, as plain data for a client that has no rules."""

@final
class Commitment:
    """A promise of a fleet that does not show it. It prints as, and is made from, 64 hex digits."""
    def __new__(cls, digits: str, /) -> Commitment: ...
    @staticmethod
    def from_bytes(data: Binary) -> Commitment:
        """The commitment with this digest of 32 bytes."""
    def to_bytes(self) -> bytes:
        """The SHA-256 digest."""

@final
class View(Playing):
    """One player's side of the table: a transcript and their own fleet, and never the enemy's.

    It is safe to send to its player. It also plays by itself, with no referee.
    """
    def __new__(cls, fleet: Fleet, player: PlayerLike, first: PlayerLike = ...) -> View: ...
    @property
    def player(self) -> Player:
        """Whose view it is."""
    @property
    def ocean(self) -> OceanGrid:
        """A copy of the player's own fleet and the shots at it."""
    @property
    def target(self) -> TargetGrid:
        """A copy of the player's own shots and the answers."""
    def check_shot(self, cell: OneCell) -> None:
        """Checks an own shot before it is called out. Raises as `Game.fire` does."""
    def mark(self, cell: OneCell, answer: OutcomeLike) -> None:
        """Marks an own shot and the answer that was heard.

        Raises as `Game.fire` does, then `ImpossibleAnswerError`.
        """
    def answer(self, cell: OneCell) -> Outcome:
        """Answers a shot by the enemy. Raises as `Game.fire` does."""
    def answer_salvo(self, cells: Iterable[OneCell]) -> list[Outcome]:
        """Answers a salvo that the enemy calls all at once. Raises as `Game.fire_salvo` does."""
    def annul(self) -> Shot:
        """Takes back the latest shot, even one that ended the game, and returns it.

        Raises `GameOverError` after a resignation, or `NothingToAnnulError`.
        """
    def apply(self, event: Event) -> None:
        """Follows one event of the game.

        Raises `OutOfStepError` for a wrong index, then as the move would, then `WrongAnswerError`.
        """
    def compare(self, peer: Transcript) -> Dispute | None:
        """The first shot on which the peer's transcript differs, or `None`.

        Raises `RulesMismatchError` if they differ in their rules or in who began.
        """
    def commit(self, game_id: str | Binary, salt: Binary | None = None) -> tuple[Commitment, bytes]:
        """Commits to the own fleet in this game, and returns the commitment and the salt.

        The salt is 32 bytes, and comes from the system unless given. Keep it secret until the game
        is over. Raises `FleetIncompleteError`.
        """
    def audit(self, fleet: Fleet) -> None:
        """Checks every standing answer of the enemy against their revealed fleet.

        Raises the first of `RulesMismatchError`, `FleetIncompleteError` and `WrongAnswerError`.
        """
    def audit_committed(
        self, fleet: Fleet, commitment: Commitment, game_id: str | Binary, salt: Binary
    ) -> None:
        """As `audit`, with `CommitmentMismatchError` unless the enemy committed to this fleet."""
    def to_game(self, enemy_fleet: Fleet) -> Game:
        """Audits the enemy's fleet, and gives the game that a referee would have had with it.

        A search can play on from there with a sampled fleet. Raises as `audit` does.
        """
    def scene(self, notation: Notation | None = None) -> dict[str, Any]:
        """All that this player has to draw, as plain data for a client that has no rules."""

@final
class Game(Playing):
    """The referee: a transcript and both fleets. A refused call changes nothing.

    Send each player their `view`, and spectators the `transcript`. A game prints only its
    transcript, but its saves and pickles hold both fleets.
    """
    def __new__(cls, rules: RulesLike = ..., first: PlayerLike = ...) -> Game: ...
    @staticmethod
    def from_record(record: str | Binary) -> Game:
        """Plays a record, line by line. An error has the number of its `line`."""
    def to_record(self) -> str:
        """The game as a record: text with a line for each move. It holds both fleets."""
    def view(self, player: PlayerLike) -> View:
        """A copy of all that `player` may know."""
    def target(self, player: PlayerLike) -> TargetGrid:
        """A copy of the grid of the shots that `player` fired."""
    def is_ready(self, player: PlayerLike) -> bool:
        """Has `player` placed every ship?"""
    def revealed_fleet(self, player: PlayerLike) -> Fleet | None:
        """A copy of the fleet of `player` once the game is over, and `None` until then."""
    def set_first(self, first: PlayerLike) -> None:
        """Changes who begins, or raises `ShipsLockedError`."""
    def place(self, player: PlayerLike, ship: ShipLike, end: OneCell, other_end: OneCell) -> None:
        """`Fleet.place` on the fleet of `player`, or `ShipsLockedError`."""
    def place_from(
        self, player: PlayerLike, ship: ShipLike, start: OneCell, direction: Direction
    ) -> None:
        """`Fleet.place_from` on the fleet of `player`, or `ShipsLockedError`."""
    def lift(self, player: PlayerLike, ship: ShipLike) -> None:
        """`Fleet.lift` on the fleet of `player`, or `ShipsLockedError`."""
    def fill(self, player: PlayerLike, seed: SupportsIndex | None = None) -> None:
        """`Fleet.fill` on the fleet of `player`, or `ShipsLockedError`."""
    def place_fleet(self, player: PlayerLike, fleet: Fleet) -> None:
        """Replaces the fleet of `player` with a copy of `fleet`, which may be partly placed.

        Raises `ShipsLockedError`, then `RulesMismatchError` for another grid, land, list of ships
        or touching rule.
        """
    def annul(self) -> Shot:
        """Takes back the latest shot of an unfinished game, and returns it.

        The fleets stay locked. Both players have heard its answer, so ask them both first. Raises
        `GameOverError`, then `NothingToAnnulError`.
        """
    def reopen(self) -> Shot:
        """Takes back the shot that ended the game, and returns it.

        Play then goes on, so a player who was shown the enemy's fleet knows where to fire. Raises
        `InvalidArgumentError` if the game has not ended, and `GameOverError` after a resignation.
        """
    def fire(self, player: PlayerLike, cell: OneCell) -> Outcome:
        """Fires one shot. The first of the game locks the fleets.

        Raises the first of `GameOverError`, `FleetIncompleteError`, `NotYourTurnError`,
        `OffGridError`, `OnLandError` and `AlreadyShotError`.
        """
    def fire_salvo(self, player: PlayerLike, cells: Iterable[OneCell]) -> list[Outcome]:
        """Fires all `shots_left` at once, and returns the answers to those that landed.

        It checks all before any lands, and stops when the last ship sinks. Raises as `fire` does,
        with `WrongShotCountError` before `OffGridError`.
        """
    def scene(
        self, player: PlayerLike, notation: Notation | None = None, *, reveal: bool = False
    ) -> dict[str, Any]:
        """All that `player` has to draw, as plain data for a client that has no rules.

        It holds the enemy's fleet only with `reveal`, and only once the game is over.
        """
