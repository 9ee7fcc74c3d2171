"""What the generated modules are made of."""

import difflib
import enum
from typing import Any, Self, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from karat import _native

NumberView: TypeAlias = NDArray[np.float32] | NDArray[np.float64]

bind_class = _native.bind_class

_members_by_name: dict[type, dict[str, Any]] = {}


class Enum(enum.IntEnum):
    """An enum of the engine. A member's name, such as "left_shift", may stand in for it."""

    @classmethod
    def _missing_(cls, value: object) -> Any:
        if not isinstance(value, str):
            return None
        members = _members_by_name[cls]
        if value in members:
            return members[value]
        similar = difflib.get_close_matches(value.lower(), members, n=1)
        advice = f"did you mean {similar[0]!r}?" if similar else f"there are: {', '.join(members)}"
        raise ValueError(f"{value!r} is not a {cls.__name__}; {advice}")


def bind_enum(kind: type[Enum], names: object) -> None:
    _members_by_name[kind] = dict(zip(get_args(names), kind, strict=True))
    bind_class(kind.__name__, kind)


class Handle(_native.Handle):
    """Names something that the engine owns. The null handle is false."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({f'{self.id:#x}' if self else ''})"

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Object(_native.Object):
    """A part of a game, which ends with it."""

    __slots__ = ()

    def __init__(self) -> None:
        raise TypeError(f"a {type(self).__name__} cannot be made; it comes from a game")


class Owned(Object):
    """An object that ends when it is closed or collected."""

    __slots__ = ()

    def close(self) -> None:
        """Destroys it now. Closing it again, or closing a part of a game, does nothing."""
        self._close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def function(symbol: str, name: str, module: str, doc: str) -> Any:
    return _native.bind_function(symbol, module, name, doc)


class Method:
    """Gives way to the native method as soon as its class exists."""

    def __init__(self, symbol: str, doc: str) -> None:
        self._symbol = symbol
        self._doc = doc

    def __set_name__(self, owner: type, name: str) -> None:
        setattr(owner, name, _native.bind_function(self._symbol, owner, name, self._doc))


class Property:
    """Gives way to a property over native methods as soon as its class exists."""

    def __init__(self, getter: str, setter: str | None, doc: str) -> None:
        self._symbols = (getter, setter)
        self._doc = doc

    def __set_name__(self, owner: type, name: str) -> None:
        get, set_ = (
            _native.bind_function(symbol, owner, name, "") if symbol else None
            for symbol in self._symbols
        )
        setattr(owner, name, property(get, set_, doc=self._doc))
