"""The plain values that are written by hand."""

from __future__ import annotations

import math
from functools import partial
from typing import Generic, NamedTuple, Protocol, TypeVar

from ._native import Handle


class VecLike(Protocol):
    """Any pair of numbers: a `Vec2`, a tuple, a list, a NumPy array or pygame's `Vector2`."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> float: ...


class Vec2(NamedTuple):
    """A point or a vector. It is a tuple, but `+` and `*` do arithmetic."""

    x: float
    y: float

    def __add__(self, other: VecLike) -> Vec2:  # type: ignore[override]
        x, y = as_vec2(other)
        return Vec2(self.x + x, self.y + y)

    def __radd__(self, other: VecLike) -> Vec2:
        return self + other

    def __sub__(self, other: VecLike) -> Vec2:
        x, y = as_vec2(other)
        return Vec2(self.x - x, self.y - y)

    def __rsub__(self, other: VecLike) -> Vec2:
        return -self + other

    def __mul__(self, factor: float) -> Vec2:  # type: ignore[override]
        return Vec2(self.x * factor, self.y * factor)

    def __rmul__(self, factor: float) -> Vec2:  # type: ignore[override]
        return self * factor

    def __truediv__(self, divisor: float) -> Vec2:
        return Vec2(self.x / divisor, self.y / divisor)

    def __neg__(self) -> Vec2:
        return Vec2(-self.x, -self.y)

    def __abs__(self) -> float:
        return self.length

    @property
    def length(self) -> float:
        """How long it is."""
        return math.hypot(self.x, self.y)

    def normalized(self) -> Vec2:
        """Its direction, with length 1. The zero vector stays as it is."""
        return self / (self.length or 1.0)

    def dot(self, other: VecLike) -> float:
        """The dot product."""
        x, y = as_vec2(other)
        return self.x * x + self.y * y

    def cross(self, other: VecLike) -> float:
        """The cross product, which is positive if the other points to its left."""
        x, y = as_vec2(other)
        return self.x * y - self.y * x

    def rotated(self, angle: float) -> Vec2:
        """It turned from x toward y, in radians."""
        cos, sin = math.cos(angle), math.sin(angle)
        return Vec2(cos * self.x - sin * self.y, sin * self.x + cos * self.y)


# For `_native`: this runs no Python code, as `Vec2(x, y)` would.
new_vec2 = partial(tuple.__new__, Vec2)


def as_vec2(pair: VecLike) -> Vec2:
    if isinstance(pair, Vec2):
        return pair
    if len(pair) != 2:
        raise TypeError(f"{pair!r} is not a pair of numbers")
    return Vec2(pair[0], pair[1])


Whole = TypeVar("Whole", bound=Handle)


class Piece(Generic[Whole]):
    """One of the pieces of a rope or a soft body."""

    __slots__ = ("_index", "_whole")

    def __init__(self, whole: Whole, index: int) -> None:
        self._whole, self._index = whole, index

    @property
    def whole(self) -> Whole:
        """The thing that it is a piece of."""
        return self._whole

    @property
    def index(self) -> int:
        """Its place among the pieces of that."""
        return self._index

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Piece) and (self._whole, self._index) == (other._whole, other._index)

    def __hash__(self) -> int:
        return hash((self._whole, self._index))

    def __repr__(self) -> str:
        return f"<piece {self._index} of {self._whole!r}>"
