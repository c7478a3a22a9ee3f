from collections.abc import Iterable
from typing import ClassVar, TypeAlias, final

from seabattle._enums import Ship
from seabattle._errors import Error
from seabattle._native._board import Coord, Outcome, Rules
from seabattle._native._grids import Fleet, TargetGrid
from seabattle._native._protocols import Drawn
from seabattle._types import Binary, Lettered, RulesLike
from seabattle._values import Placement, Shot

_Worded: TypeAlias = Coord | Ship | Outcome | Shot | Placement | Error

@final
class Notation:
    """Rules, and a host's words for them. It reads what people type and writes what they see.

    `ships` has a name for each ship, and `results` the words for a miss, a hit and a sinking.
    `lettered` says whether the "rows" or the "columns" have the `letters`. It changes no rule and
    no save. Raises `InvalidArgumentError` for words that would not read back.
    """

    CRUISER: ClassVar[Notation]
    """The classic rules with carrier, battleship, cruiser, submarine and destroyer."""
    def __new__(
        cls,
        rules: RulesLike = ...,
        ships: Iterable[str] | None = None,
        results: Iterable[str] | None = None,
        letters: str | None = None,
        lettered: Lettered | None = None,
    ) -> Notation: ...
    @property
    def rules(self) -> Rules:
        """The rules."""
    @property
    def ships(self) -> tuple[str, ...]:
        """The name of each ship, in the fleet's order."""
    @property
    def results(self) -> tuple[str, str, str]:
        """The words for a miss, a hit and a sinking."""
    @property
    def letters(self) -> str:
        """The letters, in order."""
    @property
    def lettered(self) -> Lettered:
        """Whether the "rows" or the "columns" have the letters."""
    def parse_cell(self, text: str) -> Coord:
        """Reads "D4", "d 4", "D-4" or "4D". Raises `BadCoordinateError` or `OffGridError`."""
    def parse_cells(self, text: str) -> list[Coord]:
        """Reads cells with any separators, such as "B7,C7 d7", in the order typed."""
    def parse_ship(self, text: str) -> Ship:
        """The first ship of that name, in any letter case. Raises `UnknownShipError`."""
    def parse_outcome(self, text: str) -> Outcome:
        """Reads a result and perhaps a ship's name, such as "sunk submarine"."""
    def parse_placement(self, text: str) -> tuple[Ship | None, Placement]:
        """Reads one line of a list, such as "submarine B7 down". It gives the ship if it is named.

        Raises `BadFleetError`, or the error of a rule that the ship would break on an empty grid.
        """
    def parse_target(self, text: str | Binary) -> TargetGrid:
        """Reads a position from a picture, for `analyze` or a bot.

        `o` is a miss, `x` a hit on a ship that is afloat, `#` a cell of a sunk ship, and `.` a cell
        that is not shot. A line such as "sunk: carrier" may follow. The result has the rules
        `reveal="on-sink"`, unless they are "hit-or-miss".

        Raises `TooLargeError` over 64 KiB, `BadPositionError` or `OnLandError`.
        """
    def parse_fleet(self, text: str | Binary) -> Fleet:
        """Reads a fleet as people write one: a picture, or a list that may leave ships out.

        Raises `TooLargeError` over 64 KiB, the error of a rule that a ship breaks, or
        `BadFleetError`. An error has its `line`, where one line is at fault.
        """
    def format(self, value: _Worded | Drawn, /) -> str:
        """`value` as text in these words. An error keeps its English, with these names and cells.

        Raises `RulesMismatchError` for a drawing of another grid or list of ships.
        """
    def svg(self, value: Drawn, /) -> str:
        """`value` as SVG, with these labels and initials. Raises as `format` does."""
