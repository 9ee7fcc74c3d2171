"""Python's protocols for some of the generated structs."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np
from numpy.typing import DTypeLike, NDArray


class Vector:
    """Arithmetic, in place of a tuple's joining and repeating. It is done in double precision."""

    __slots__ = ()

    if TYPE_CHECKING:

        def __iter__(self) -> Iterator[float]: ...

    def _like(self, values: Iterable[float]) -> Self:
        return type(self)(*values)

    def __add__(self, other: Iterable[float]) -> Self:
        return self._like(a + b for a, b in zip(self, other, strict=True))

    def __radd__(self, other: Iterable[float]) -> Self:
        return self + other

    def __sub__(self, other: Iterable[float]) -> Self:
        return self._like(a - b for a, b in zip(self, other, strict=True))

    def __rsub__(self, other: Iterable[float]) -> Self:
        return -self + other

    def __neg__(self) -> Self:
        return self._like(-a for a in self)

    def __mul__(self, factor: float) -> Self:
        return self._like(a * factor for a in self)

    def __rmul__(self, factor: float) -> Self:
        return self * factor

    def __truediv__(self, divisor: float) -> Self:
        return self._like(a / divisor for a in self)


class Record:
    """Equality for a dataclass that may hold NumPy arrays."""

    __slots__ = ()

    __match_args__: ClassVar[tuple[str, ...]]

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        names = self.__match_args__
        return all(_equal(getattr(self, name), getattr(other, name)) for name in names)


def _equal(a: object, b: object) -> bool:
    if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
        return np.array_equal(a, b)  # type: ignore[arg-type]
    return a == b


class Pixels(Record):
    """Makes `numpy.asarray(image)` a view of shape (height, width, 4)."""

    __slots__ = ()

    def __array__(
        self: Any, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[Any]:
        pixels = np.asarray(self.pixels, dtype or np.uint8, copy=copy)
        return pixels.reshape(self.height, self.width, 4)
