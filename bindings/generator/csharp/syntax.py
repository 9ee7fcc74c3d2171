"""How names, types, values and comments are written in C#."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from html import escape

from generator import model, spelling
from generator.model import Api, Struct, Type, Value

SCALARS = {
    "void": "void",
    "bool": "bool",
    "i8": "sbyte",
    "i16": "short",
    "i32": "int",
    "i64": "long",
    "u8": "byte",
    "u16": "ushort",
    "u32": "uint",
    "u64": "ulong",
    "f32": "float",
    "f64": "double",
    "size": "nuint",
    "pointer": "void*",
}

# Keeps a component's fields in a trimmed program.
REFLECTED = "[DynamicallyAccessedMembers(ComponentType.Members)]"

# Most programs import types with these names from .NET, so Karat's get a prefix.
_DOTNET_TYPES = """
    Action Array Attribute Buffer Console Convert Directory Environment File Index Lock Math Monitor
    Object Path Random Range Stopwatch Stream String Task Thread Timer Type Version
"""

_KEYWORDS = """
    abstract as base bool break byte case catch char checked class const continue decimal default
    delegate do double else enum event explicit extern false finally fixed float for foreach goto if
    implicit in int interface internal is lock long namespace new null object operator out override
    params private protected public readonly ref return sbyte sealed short sizeof stackalloc static
    string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using virtual
    void volatile while
"""


def type_name(name: str) -> str:
    return f"Karat{name}" if name in _DOTNET_TYPES.split() else name


def member_name(name: str, owner: str = "") -> str:
    """C# forbids a member to have the name of its type."""
    spelled = spelling.pascal(name)
    return "Value" if spelled == type_name(owner) else spelled


def parameter_name(name: str) -> str:
    spelled = spelling.camel(name)
    return f"@{spelled}" if spelled in _KEYWORDS.split() else spelled


def static_class(namespace: str) -> str:
    """Where the functions and constants of a C++ namespace are."""
    return type_name(spelling.pascal(namespace)) if namespace else "Engine"


def stored_type(type_: Type) -> str:
    """Of a field or an element."""
    match type_["kind"]:
        case "string":
            return "string"
        case "bytes":
            return "byte[]"
        case "array":
            return f"{stored_type(type_['element'])}[]"
        case "struct" if model.is_typed_list(type_):
            return f"ListOf<{stored_type(type_['element'])}>"
        case kind:
            return SCALARS.get(kind) or type_name(type_["name"])


def result_type(type_: Type) -> str:
    if type_.get("mutable"):
        return "RawBytes"
    return "int" if type_["kind"] == "size" else stored_type(type_)


def parameter_type(type_: Type) -> str:
    if type_["kind"] == "bytes":
        return "Span<byte>" if type_.get("mutable") else "ReadOnlySpan<byte>"
    if type_["kind"] == "array":
        return f"ReadOnlySpan<{stored_type(type_['element'])}>"
    return result_type(type_)


def element_of(sequence: Type) -> Type:
    """Of an array, or of bytes."""
    byte: Type = {"kind": "u8"}
    return sequence.get("element", byte)


def is_zero(api: Api, type_: Type, value: Value) -> bool:
    """Whether C#'s `default` is this value."""
    if type_["kind"] == "enum":
        return value == model.enum_of(api, type_)["values"][0]["name"]
    if isinstance(value, dict):
        fields = model.struct_of(api, type_)["fields"]
        return all(is_zero(api, field["type"], value[field["name"]]) for field in fields)
    return not value and not isinstance(value, str | list)


def is_positional(struct: Struct) -> bool:
    """Whether it is a small value, such as a vector, whose constructor takes every field."""
    return struct["layout"] == "plain" and not struct["component"] and len(struct["fields"]) <= 4


def _struct_literal(api: Api, type_: Type, values: dict[str, Value]) -> str:
    struct, name = model.struct_of(api, type_), stored_type(type_)
    changed = [field for field in struct["fields"] if values[field["name"]] != field["default"]]
    if is_positional(struct):
        items = (literal(api, field["type"], values[field["name"]]) for field in struct["fields"])
        return f"new {name}({', '.join(items)})"
    settings = (
        f"{member_name(field['name'], struct['name'])} = "
        + literal(api, field["type"], values[field["name"]])
        for field in changed
    )
    return f"new {name} {{ {', '.join(settings)} }}" if changed else f"new {name}()"


def literal(api: Api, type_: Type, value: Value) -> str:
    if isinstance(value, dict):
        return _struct_literal(api, type_, value)
    if isinstance(value, list):
        return f"[{', '.join(literal(api, element_of(type_), item) for item in value)}]"
    if type_["kind"] == "enum":
        # In full, since a member may hide the enum's name.
        return f"Karat.{type_name(type_['name'])}.{value}"
    text = json.dumps(value).removesuffix(".0")
    return text + {"f32": "f", "f64": "d"}.get(type_["kind"], "")


def quoted(code: str) -> str:
    """Code for a comment."""
    return f"`{code.replace('Karat.', '')} `"


def summary(doc: str, depth: int = 0, parameters: Collection[str] = ()) -> list[str]:
    """An XML comment, with its names as C# spells them."""

    def respell(name: str) -> str:
        if name in ("true", "false", "null"):
            return name
        return spelling.camel(name) if name in parameters else spelling.pascal(name)

    text = spelling.respelled(escape(doc, quote=False), respell)
    text = re.sub(r"`(.+?) ?`", lambda code: f"<c>{type_name(code[1])}</c>", text)
    lines = spelling.line_comment(f"<summary>{text}</summary>", "///", depth)
    if len(lines) == 1:
        return lines
    return ["/// <summary>", *spelling.line_comment(text, "///", depth), "/// </summary>"]


def block(head: str | Iterable[str], body: Iterable[str]) -> Iterator[str]:
    yield from [head] if isinstance(head, str) else head
    yield "{"
    yield from spelling.indented(body)
    yield "}"


def listed(head: str, items: list[str], tail: str = "") -> list[str]:
    """A call or a signature, with a line for each item if one line would be too long."""
    line = f"{head}({', '.join(items)}){tail}"
    if len(line) + 8 <= spelling.WIDTH or not items:
        return [line]
    return [f"{head}(", *(f"    {item}," for item in items[:-1]), f"    {items[-1]}){tail}"]
