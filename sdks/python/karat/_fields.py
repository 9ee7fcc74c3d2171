"""The types that a component's fields can have."""

import enum
import typing
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Protocol, TypeAlias, TypeVar

import numpy as np

from karat import _api, _binding

_Given = TypeVar("_Given", covariant=True)
_Taken = TypeVar("_Taken", contravariant=True)


class Converted(Protocol, Generic[_Given, _Taken]):
    """For the stubs: a field that takes more types than it gives, such as a tuple for a Vec2."""

    def __get__(self, instance: object, owner: type | None = None, /) -> _Given: ...
    def __set__(self, instance: object, value: _Taken, /) -> None: ...


@dataclass(frozen=True)
class Kind:
    """What a field holds."""

    # As FieldType names it.
    name: str
    # The type through which the extension converts it.
    native: str
    dtype: np.dtype[Any]
    # An enum of the script's own, which is stored as a number.
    members: type[enum.IntEnum] | None = None
    element: "Kind | None" = None
    key: "Kind | None" = None

    @property
    def is_value(self) -> bool:
        """Whether the field is only a handle to contents that the world keeps."""
        return self.name in ("string", "list", "map")


def _number(name: str) -> Kind:
    return Kind(name, name, np.dtype(f"{name[0]}{int(name[1:]) // 8}"))


i8: TypeAlias = Annotated[int, _number("i8")]
i16: TypeAlias = Annotated[int, _number("i16")]
i32: TypeAlias = Annotated[int, _number("i32")]
i64: TypeAlias = Annotated[int, _number("i64")]
u8: TypeAlias = Annotated[int, _number("u8")]
u16: TypeAlias = Annotated[int, _number("u16")]
u32: TypeAlias = Annotated[int, _number("u32")]
u64: TypeAlias = Annotated[int, _number("u64")]
f32: TypeAlias = Annotated[float, _number("f32")]
f64: TypeAlias = Annotated[float, _number("f64")]

_HANDLE = np.dtype(np.uint64)
_BUILT_IN: dict[object, Kind] = {
    bool: Kind("bool", "bool", np.dtype(np.bool_)),
    int: _number("i64"),
    float: _number("f64"),
    str: Kind("string", "String", _HANDLE),
}
# By name, because the generated module is still loading when its components need these.
_STRUCTS: dict[str, np.dtype[Any]] = {
    "Vec2": np.dtype((np.float32, 2)),
    "Vec3": np.dtype((np.float32, 3)),
    "Vec4": np.dtype((np.float32, 4)),
    "Quat": np.dtype((np.float32, 4)),
    "Rect": np.dtype((np.float32, 4)),
    "Color": np.dtype((np.uint8, 4)),
}


def _enum_kind(members: type[enum.IntEnum]) -> Kind:
    stored = _number("u8" if all(0 <= member <= 255 for member in members) else "i64")
    if issubclass(members, _binding.Enum):
        return Kind(stored.name, members.__name__, stored.dtype)
    return Kind(stored.name, stored.native, stored.dtype, members)


def _is_handle_field(annotation: type) -> bool:
    """String, List and Map are handles too, but a script uses str, list and dict for them."""
    name = annotation.__name__.upper()
    is_field_type = name in _api.FieldType.__members__ and name not in ("STRING", "LIST", "MAP")
    return is_field_type and issubclass(annotation, _binding.Handle)


def _item_kind(annotation: object) -> Kind:
    kind = kind_of(annotation)
    if kind.element is not None:
        raise TypeError("a list or dict cannot hold lists or dicts")
    return kind


def kind_of(annotation: object) -> Kind:
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is Annotated:
        kinds = [each for each in arguments if isinstance(each, Kind)]
        return kinds[-1] if kinds else kind_of(arguments[0])
    if origin in (list, Sequence) and len(arguments) == 1:
        return Kind("list", "List", _HANDLE, element=_item_kind(arguments[0]))
    if origin in (dict, Mapping) and len(arguments) == 2:
        key, element = map(_item_kind, arguments)
        return Kind("map", "Map", _HANDLE, element=element, key=key)
    if isinstance(annotation, type):
        name = annotation.__name__
        if annotation in _BUILT_IN:
            return _BUILT_IN[annotation]
        if issubclass(annotation, enum.IntEnum):
            return _enum_kind(annotation)
        if name in _STRUCTS and annotation.__module__.partition(".")[0] == "karat":
            return Kind(name.lower(), name, _STRUCTS[name])
        if _is_handle_field(annotation):
            return Kind(name.lower(), name, _HANDLE)
    raise TypeError(
        f"a field cannot be {annotation!r}; use karat.f32 or another number, bool, str, "
        f"an IntEnum, list[...], dict[..., ...], {', '.join(_STRUCTS)}, "
        "or a handle such as Entity or Texture"
    )
