"""Where C puts each value, for SDKs that read and write the C ABI's bytes themselves."""

from collections.abc import Iterable
from dataclasses import dataclass

from generator import model
from generator.model import Api, Struct, Type


@dataclass(frozen=True)
class Shape:
    size: int
    alignment: int


@dataclass(frozen=True)
class Record(Shape):
    offsets: dict[str, int]


def _rounded_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def record(members: Iterable[tuple[str, Shape]]) -> Record:
    """A C struct with these members."""
    offsets, end, alignment = {}, 0, 1
    for name, shape in members:
        offsets[name] = _rounded_up(end, shape.alignment)
        end = offsets[name] + shape.size
        alignment = max(alignment, shape.alignment)
    return Record(_rounded_up(end, alignment), alignment, offsets)


@dataclass(frozen=True)
class Abi:
    api: Api
    # 4 in WebAssembly.
    pointer_size: int = 8

    def words(self, count: int) -> Shape:
        return Shape(count * self.pointer_size, self.pointer_size)

    def stored(self, type_: Type) -> Shape:
        """Of `c_names.stored_type`."""
        match type_["kind"]:
            case "string" | "pointer" | "size":
                return self.words(1)
            case "array" | "bytes":
                return self.words(2)
            case "callback":
                return self.words(3)
            case "object":
                return Shape(8, 8)
            case "bool":
                return Shape(1, 1)
            case "enum":
                return self.stored({"kind": model.enum_of(self.api, type_)["underlying"]})
            case "struct" if model.is_extensible(self.api, type_):
                return self.words(1)
            case "struct":
                return self.struct(model.struct_of(self.api, type_))
            case number:
                size = int(number[1:]) // 8
                return Shape(size, size)

    def output(self, type_: Type) -> Shape:
        """Of `c_names.output_type`."""
        if type_["kind"] == "string" and not type_.get("owns"):
            return self.words(2)
        if type_["kind"] == "struct" and model.needs_storage(self.api, type_):
            return self.words(1)
        return self.stored(type_)

    def struct(self, struct: Struct) -> Record:
        members = [(field["name"], self.stored(field["type"])) for field in struct["fields"]]
        is_extensible = struct["layout"] == "extensible"
        return record([("struct_size", Shape(8, 8)), *members] if is_extensible else members)

    def struct_size(self, struct: Struct) -> int:
        """What an extensible struct's `struct_size` holds: its bytes, less the last padding."""
        last = struct["fields"][-1]
        return self.struct(struct).offsets[last["name"]] + self.stored(last["type"]).size
