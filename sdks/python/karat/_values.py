"""Text, lists and dicts in components. The world keeps the contents, and the field a handle."""

from collections.abc import Iterable, Iterator, Mapping, MutableMapping, MutableSequence
from functools import cache
from typing import TYPE_CHECKING, Any, Self

from karat import _api, _native
from karat._fields import Kind

if TYPE_CHECKING:
    from karat._world import World


def field_type(kind: Kind) -> "_api.FieldType":
    return _api.FieldType(kind.name)  # type: ignore[arg-type]


class ItemCodec:
    """Converts the items of a list or dict, by passing each through a component of one field."""

    def __init__(self, kind: Kind) -> None:
        self._kind = kind
        self._size = kind.dtype.itemsize
        self._field = _native.Field("an item", kind.native, 0)

    def encode(self, world: "World", items: Iterable[Any]) -> "_api.Items":
        cell = _native.unpack(_native.Component, world, bytes(self._size))
        data = bytearray()
        if self._kind.members:
            items = map(self._kind.members, items)
        for item in items:
            self._field.__set__(cell, world.values.string(item) if self._kind.is_value else item)
            data += bytes(cell)
        return _api.Items(field_type(self._kind), data)

    def count(self, items: "_api.Items") -> int:
        return len(items.bytes) // self._size

    def decode_one(self, world: "World", items: "_api.Items", index: int) -> Any:
        data = items.bytes[index * self._size : (index + 1) * self._size]
        item = self._field.__get__(_native.unpack(_native.Component, world, data))
        if self._kind.is_value:
            return world.values.text(item)
        return self._kind.members(item) if self._kind.members else item

    def decode(self, world: "World", items: "_api.Items") -> list[Any]:
        return [self.decode_one(world, items, index) for index in range(self.count(items))]


@cache
def _codec(kind: Kind) -> ItemCodec:
    return ItemCodec(kind)


class ValueField:
    """The descriptor of a field that holds text, a list or a dict.

    In a plain value it is an ordinary str, list or dict. In a world, a list or dict is a view whose
    changes go straight to the component.
    """

    def __init__(self, name: str, kind: Kind, handle: _native.Field, default: object) -> None:
        self.name = name
        self.handle = handle
        self._kind = kind
        empty = {"string": "", "list": [], "map": {}}[kind.name]
        self._default = self._plain(empty if default is None else default)

    @property
    def items(self) -> ItemCodec:
        return _codec(self._kind.element)

    @property
    def keys(self) -> ItemCodec:
        return _codec(self._kind.key)

    def __get__(self, instance: _native.Component | None, owner: type | None = None) -> Any:
        if instance is None:
            return self
        if instance._id:
            return self.load(instance)
        if self.name not in (instance._values or {}):
            self.__set__(instance, self._default)
        return (instance._values or {})[self.name]

    def __set__(self, instance: _native.Component, value: object) -> None:
        if instance._id:
            self.store(instance, value)
        else:
            instance._values = {**(instance._values or {}), self.name: self._plain(value)}

    def load(self, instance: _native.Component) -> Any:
        """What the handle stands for."""
        if self._kind.name == "string":
            return instance._world.values.text(self.handle.__get__(instance))
        return (DictView if self._kind.key else ListView)(self, instance)

    def store(self, instance: _native.Component, value: object) -> None:
        """Gives the contents to the world, and sets the handle."""
        world, contents = instance._world, self._plain(value)
        if isinstance(contents, str):
            handle = world.values.string(contents)
        elif isinstance(contents, list):
            handle = world.values.make_list(self.items.encode(world, contents))
        else:
            keys = self.keys.encode(world, contents)
            handle = world.values.make_map(keys, self.items.encode(world, contents.values()))
        self.handle.__set__(instance, handle)

    def _plain(self, value: object) -> str | list[Any] | dict[Any, Any]:
        match self._kind.name, value:
            case "string", str():
                return value
            case "list", Iterable() if not isinstance(value, str | Mapping):
                return list(value)
            case "map", Mapping():
                return dict(value.items())
        expected = {"string": "str", "list": "a list", "map": "a dict"}[self._kind.name]
        raise TypeError(f"{self.name} must be {expected}, not {type(value).__name__}")


class _View:
    def __init__(self, field: ValueField, component: _native.Component) -> None:
        self._field = field
        self._component = component
        self._world: World = component._world

    @property
    def _handle(self) -> Any:
        return self._field.handle.__get__(self._component)

    @_handle.setter
    def _handle(self, handle: object) -> None:
        self._field.handle.__set__(self._component, handle)


class ListView(_View, MutableSequence[Any]):
    """A list in a component of a world."""

    def _items(self) -> "_api.Items":
        return self._world.values.list_items(self._handle)

    def _splice(self, index: int, remove_count: int, items: Iterable[Any]) -> None:
        encoded = self._field.items.encode(self._world, items)
        self._handle = self._world.values.splice_list(self._handle, index, remove_count, encoded)

    def _position(self, index: int) -> int:
        count = len(self)
        if not -count <= index < count:
            raise IndexError(f"{self._field.name} has {count} items, and so no index {index}")
        return index % count

    def copy(self) -> list[Any]:
        return self._field.items.decode(self._world, self._items())

    __copy__ = copy

    def __len__(self) -> int:
        return self._field.items.count(self._items())

    def __iter__(self) -> Iterator[Any]:
        return iter(self.copy())

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return self.copy()[index]
        return self._field.items.decode_one(self._world, self._items(), self._position(index))

    def __setitem__(self, index: int | slice, value: Any) -> None:
        if isinstance(index, slice):
            items = self.copy()
            items[index] = value
            self._field.store(self._component, items)
        else:
            self._splice(self._position(index), 1, [value])

    def __delitem__(self, index: int | slice) -> None:
        items = self.copy()
        del items[index]
        self._field.store(self._component, items)

    def insert(self, index: int, value: Any) -> None:
        start, _, _ = slice(index, None).indices(len(self))
        self._splice(start, 0, [value])

    def extend(self, values: Iterable[Any]) -> None:
        self._splice(len(self), 0, values)

    def clear(self) -> None:
        self._field.store(self._component, [])

    def sort(self, **options: Any) -> None:
        self._field.store(self._component, sorted(self, **options))

    def __add__(self, other: Iterable[Any]) -> list[Any]:
        return [*self, *other]

    def __iadd__(self, other: Iterable[Any]) -> Self:
        self.extend(other)
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | ListView) and self.copy() == list(other)

    def __repr__(self) -> str:
        return repr(self.copy())


class DictView(_View, MutableMapping[Any, Any]):
    """A dict in a component of a world. It is in the engine's order, not that of insertion."""

    def _key(self, key: object) -> "_api.Items":
        return self._field.keys.encode(self._world, [key])

    def _position(self, key: object) -> int:
        try:
            encoded = self._key(key)
        except ValueError:  # No such member of its enum.
            raise KeyError(key) from None
        index = self._world.values.find_key(self._handle, encoded)
        if index < 0:
            raise KeyError(key)
        return index

    def copy(self) -> dict[Any, Any]:
        items = self._field.items.decode(self._world, self._world.values.map_values(self._handle))
        return dict(zip(self, items, strict=True))

    __copy__ = copy

    def __len__(self) -> int:
        return self._field.keys.count(self._world.values.map_keys(self._handle))

    def __iter__(self) -> Iterator[Any]:
        return iter(self._field.keys.decode(self._world, self._world.values.map_keys(self._handle)))

    def __getitem__(self, key: object) -> Any:
        items = self._world.values.map_values(self._handle)
        return self._field.items.decode_one(self._world, items, self._position(key))

    def __setitem__(self, key: object, value: object) -> None:
        item = self._field.items.encode(self._world, [value])
        self._handle = self._world.values.set_key(self._handle, self._key(key), item)

    def __delitem__(self, key: object) -> None:
        self._position(key)
        self._handle = self._world.values.erase_key(self._handle, self._key(key))

    def __repr__(self) -> str:
        return repr(self.copy())
