"""How names, types, values and comments are written in Kotlin."""

import json
import re
import struct as packing
from collections.abc import Iterable, Iterator

from generator import model, spelling
from generator.model import Api, Struct, Type, Value

# Kotlin's unsigned types would give Java mangled names, so u32 and u64 keep their bits.
SCALARS = {
    "void": "Unit",
    "bool": "Boolean",
    "i8": "Byte",
    "i16": "Short",
    **dict.fromkeys(("i32", "u8", "u16", "u32", "size"), "Int"),
    **dict.fromkeys(("i64", "u64"), "Long"),
    "f32": "Float",
    "f64": "Double",
}
_RENAMED = {"String": "StringHandle", "List": "ListHandle", "Map": "MapHandle"}
_KEYWORDS = {
    *("as", "break", "class", "continue", "do", "else", "false", "for", "fun", "if", "in", "is"),
    *("interface", "null", "object", "package", "return", "super", "this", "throw", "true", "try"),
    *("typealias", "typeof", "val", "var", "when", "while"),
}
# Those that C++ allows as names.
JAVA_KEYWORDS = {
    *("abstract", "assert", "boolean", "byte", "extends", "final", "finally", "implements"),
    *("import", "instanceof", "native", "synchronized", "throws", "transient"),
}


def class_name(name: str) -> str:
    return _RENAMED.get(name, name)


def member(name: str) -> str:
    spelled = spelling.camel(name)
    return f"`{spelled}`" if spelled in _KEYWORDS else spelled


def function_name(name: str) -> str:
    return spelling.camel(f"get_{name}" if name in _KEYWORDS else name)


def type_name(type_: Type) -> str:
    """As a field has it. An array is a List, so that data classes compare by contents."""
    match type_["kind"]:
        case "string":
            return "String"
        case "bytes":
            return "ByteArray"
        case "array":
            return f"List<{type_name(type_['element'])}>"
        case kind:
            return SCALARS.get(kind) or class_name(type_["name"])


def primitive_array(type_: Type) -> str | None:
    """The element, if a parameter or result of this type is a FloatArray or the like."""
    kind = type_["element"]["kind"] if type_["kind"] == "array" else None
    return SCALARS[kind] if kind in ("i32", "u32", "i64", "u64", *model.FLOATS) else None


def signature_type(type_: Type) -> str:
    element = primitive_array(type_)
    return f"{element}Array" if element else type_name(type_)


def _float(value: float) -> str:
    """With the fewest digits that give the same bits."""
    texts = (repr(float(f"{value:.{digits}g}")) for digits in range(1, 10))
    bits = packing.pack("f", value)
    return next(text for text in texts if packing.pack("f", float(text)) == bits)


def _number(kind: str, value: float) -> str:
    if kind in model.FLOATS:
        return _float(value).removesuffix(".0") + "f" if kind == "f32" else repr(float(value))
    if SCALARS[kind] == "Long":
        return f"{value - 2**64 if value >= 2**63 else value}L"
    if value >= 2**31:
        return f"0x{value:X}.toInt()"
    return "Int.MIN_VALUE" if value == -(2**31) else str(value)


def _struct_literal(api: Api, struct: Struct, values: Value) -> str:
    name = class_name(struct["name"])
    if struct["layout"] == "handle":
        return f"{name}.NONE"
    assert isinstance(values, dict)
    given = (field for field in struct["fields"] if values[field["name"]] != field["default"])
    arguments = (
        f"{member(field['name'])} = "
        + literal(api, model.script_type(struct, field), values[field["name"]])
        for field in given
    )
    return f"{name}({', '.join(arguments)})"


def literal(api: Api, type_: Type, value: Value) -> str:
    match type_["kind"]:
        case "struct":
            return _struct_literal(api, model.struct_of(api, type_), value)
        case "enum":
            return f"{type_['name']}.{spelling.upper(str(value))}"
        case "string":
            return json.dumps(value if isinstance(value, str) else "").replace("$", "\\$")
        case "bytes":
            return "ByteArray(0)"
        case "array":
            items = value if isinstance(value, list) else []
            return f"listOf({', '.join(literal(api, type_['element'], item) for item in items)})"
        case "bool" | "callback":
            return json.dumps(value)
        case kind:
            assert isinstance(value, int | float)
            return _number(kind, value)


class Comments:
    """Writes KDoc, with the names that it quotes as Kotlin has them."""

    def __init__(self, api: Api) -> None:
        values = {value["name"] for enum in api["enums"] for value in enum["values"]}
        types = {each["name"] for each in (*api["structs"], *api["classes"], *api["enums"])}
        self._enum_values = values - types
        self._constants = {spelling.camel(each["name"]) for each in api["constants"]}

    def __call__(self, doc: str, depth: int = 0) -> list[str]:
        def upper(match: re.Match[str]) -> str:
            is_upper = match[2] in self._enum_values or match[2] in self._constants
            return f"`{match[1]}{spelling.upper(match[2])}`" if is_upper else match[0]

        doc = re.sub(r"`((?:\w+\.)?)(\w+)`", upper, spelling.respelled(doc, spelling.camel))
        return spelling.block_comment(doc, depth)


def listed(head: str, items: Iterable[str], tail: str, depth: int = 0) -> Iterator[str]:
    """A parenthesised list: on one line if it fits, and otherwise with an item on each."""
    items = list(items)
    line = f"{head}({', '.join(items)}){tail}"
    if len(line) + 4 * depth <= spelling.WIDTH:
        yield line
    else:
        yield from (f"{head}(", *spelling.indented(f"{item}," for item in items), f"){tail}")
