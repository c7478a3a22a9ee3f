# What several classes have in common. These bases do not exist at run time.

from typing import Any, ClassVar, type_check_only

from numpy.typing import DTypeLike, NDArray
from typing_extensions import Self

from seabattle._native._board import Rules
from seabattle._types import Binary

@type_check_only
class Saved:
    MAX_BYTES: ClassVar[int]
    """The most bytes that `to_bytes` returns, under any rules."""
    def to_json(self) -> str:
        """A save as versioned JSON. It holds every fleet that this object holds."""
    @classmethod
    def from_json(cls, json: str | Binary) -> Self:
        """Loads what `to_json` gave, checking it against the rules."""
    def to_bytes(self) -> bytes:
        """A save as versioned, packed bytes. It holds every fleet that this object holds."""
    @classmethod
    def from_bytes(cls, data: Binary) -> Self:
        """Loads what `to_bytes` gave, checking it against its checksum and the rules."""

@type_check_only
class SmallJson:
    def to_json(self) -> str:
        """This value as JSON, in the form that it has inside a save."""
    @classmethod
    def from_json(cls, json: str | Binary) -> Self:
        """Loads what `to_json` gave."""

@type_check_only
class Mutable:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def copy(self) -> Self:
        """An equal object that changes independently."""
    def __copy__(self) -> Self: ...
    def __deepcopy__(self, memo: object, /) -> Self: ...

@type_check_only
class Drawn:
    @property
    def rules(self) -> Rules:
        """The rules."""
    def svg(self) -> str:
        """A picture as SVG. It shows what `str` shows."""
    def _repr_svg_(self) -> str: ...

@type_check_only
class ArrayLike:
    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[Any]: ...
