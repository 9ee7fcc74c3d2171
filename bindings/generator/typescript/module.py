"""One generated file, which notes what it must import as its text is written."""

from collections.abc import Iterable, Iterator

from generator import spelling
from generator.c_layout import Abi
from generator.model import Api

INDENT = "  "

# The runtime's files that define a struct's type X, with XInit and XCodec.
HAND_WRITTEN = {
    "Entity": "entity",
    "ComponentId": "component",
    "ComponentData": "component",
    "ColumnView": "views",
    "NumberView": "views",
}
# The runtime's files that define a class X on top of the generated XBase.
EXTENDED = {
    "Config": "config",
    "Game": "game",
    "Playtest": "playtest",
    "QueryRun": "query-run",
    "Schedule": "schedule",
    "Ui": "ui",
    "World": "world",
}

_BUILT_IN_TYPES = {"String": "StringId", "List": "ListId", "Map": "MapId"}
# JavaScript's reserved words that C++ allows, and what generated bodies call their own variables.
_TAKEN = {"arguments", "await", "debugger", "eval", "extends", "finally", "function", "import"}
_TAKEN |= {"implements", "in", "instanceof", "interface", "let", "null", "package", "super"}
_TAKEN |= {"typeof", "var", "with", "yield"}
_TAKEN |= {"frameAt", "edit", "wide", "codecs", "engine", "own", "lend", "adopt"}


def file_of(topic: str) -> str:
    return topic.replace("_", "-")


def namespace_file(namespace: str) -> str:
    return f"{file_of(namespace)}.namespace"


def type_name(name: str) -> str:
    return _BUILT_IN_TYPES.get(name, name)


def identifier(name: str) -> str:
    """For a parameter or a free function. A member may have any name."""
    spelled = spelling.camel(name)
    return spelled + "_" if spelled in _TAKEN else spelled


def comment(doc: str, depth: int = 0) -> list[str]:
    return spelling.block_comment(spelling.respelled(doc, spelling.camel), depth)


def block(head: str, body: Iterable[str], tail: str = "}") -> Iterator[str]:
    return spelling.braced(head, body, INDENT, tail)


class Module:
    def __init__(self, api: Api, name: str) -> None:
        self.api, self.name = api, name
        self.abis = Abi(api, 8), Abi(api, 4)
        self.blocks: list[list[str]] = []
        # What the package offers its users from this file.
        self.exports: list[str] = []
        self._namespaces: set[str] = set()
        # For each file, its names that are used here, and whether they are used as values.
        self._imports: dict[str, dict[str, bool]] = {}

    def add(self, blocks: Iterable[Iterable[str]]) -> None:
        self.blocks += map(list, blocks)

    def use(self, name: str, path: str, is_value: bool = True) -> str:
        if path != f"./{self.name}":
            names = self._imports.setdefault(path, {})
            names[name] = is_value or names.get(name, False)
        return name

    def runtime(self, file: str, name: str, is_value: bool = True) -> str:
        return self.use(name, f"../{file}", is_value)

    def member(self, file: str, name: str) -> str:
        """From a file of the runtime that is imported whole, since its names are common ones."""
        self._namespaces.add(file)
        return f"{file}.{name}"

    def declared(self, name: str, suffix: str = "", is_value: bool = False) -> str:
        """A type of the API, or with a suffix one of its companions."""
        spelled = type_name(name) + suffix
        if file := HAND_WRITTEN.get(name) or EXTENDED.get(name):
            return self.runtime(file, spelled, is_value)
        api = self.api
        everything = (*api["structs"], *api["enums"], *api["classes"], *api["callbacks"])
        topic = next(each["topic"] for each in everything if each["name"] == name)
        return self.use(spelled, f"./{file_of(topic)}", is_value)

    def by_width(self, with_64_bits: int, with_32_bits: int) -> str:
        if with_64_bits == with_32_bits:
            return str(with_64_bits)
        return f"{self.runtime('memory', 'wide')} ? {with_64_bits} : {with_32_bits}"

    def place(self, start: str, with_64_bits: int, with_32_bits: int) -> str:
        offset = self.by_width(with_64_bits, with_32_bits)
        if offset == "0":
            return start
        return f"{start} + {offset}" if offset.isdigit() else f"{start} + ({offset})"

    def _import_lines(self) -> Iterator[str]:
        yield from (f'import * as {file} from "../{file}.js";' for file in sorted(self._namespaces))
        for path, names in sorted(self._imports.items()):
            # A file that gives only types must not be loaded, or imports would be circular.
            if not any(names.values()):
                yield f'import type {{ {", ".join(sorted(names))} }} from "{path}.js";'
                continue
            listed = (name if names[name] else f"type {name}" for name in sorted(names))
            yield f'import {{ {", ".join(listed)} }} from "{path}.js";'

    def text(self) -> str:
        return spelling.source_file(self._import_lines(), *self.blocks)
