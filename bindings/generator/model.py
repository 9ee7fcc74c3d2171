"""The shape of api.json, and the questions that every emitter asks of it."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NotRequired, TypedDict

FORMAT = 1

INTEGERS = ("i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64", "size")
FLOATS = ("f32", "f64")
SCALARS = ("bool", *INTEGERS, *FLOATS)

# An enum's default is the name of a value. A struct's has every field.
type Value = bool | int | float | str | list[Value] | dict[str, Value] | None


class Type(TypedDict):
    # One of SCALARS, or void, enum, struct, object, callback, string, bytes, array or pointer.
    kind: str
    # Of an enum, struct, object or callback.
    name: NotRequired[str]
    # Of an array, or of a List that C++ declares as a ListOf.
    element: NotRequired["Type"]
    # Bytes that may be written.
    mutable: NotRequired[bool]
    # A string, bytes, array or object that C++ holds by value, as opposed to a view or reference.
    owns: NotRequired[bool]


class Declaration(TypedDict):
    name: str
    doc: str
    # The header that declares it.
    topic: str


class Topic(TypedDict):
    name: str
    doc: str


class Constant(Declaration):
    namespace: str
    type: Type
    value: Value


class EnumValue(TypedDict):
    name: str
    # How scripts and files spell it, such as "left_shift".
    text: str
    value: int
    doc: str


class Enum(Declaration):
    underlying: str
    values: list[EnumValue]


class Field(TypedDict):
    name: str
    type: Type
    default: Value
    doc: str


class Struct(Declaration):
    # A handle is one opaque `id`. Handles and plain structs have the same bytes in C and C++. A
    # record holds strings or arrays. Only an extensible struct may ever gain fields.
    layout: Literal["handle", "plain", "record", "extensible"]
    component: bool
    fields: list[Field]


class Parameter(TypedDict):
    name: str
    type: Type
    default: NotRequired[Value]


class Callback(Declaration):
    parameters: list[Parameter]


class Function(Declaration):
    # Its name in C.
    symbol: str
    role: Literal["function", "method", "constructor", "destructor"]
    # A method's or destructor's first parameter is `self`, an object of this class.
    owner: str
    namespace: str
    parameters: list[Parameter]
    result: Type
    # "value" needs no care. "borrowed" belongs to the engine. "caller" must be given to karat_free,
    # or to its destructor if it is an object.
    ownership: Literal["value", "borrowed", "caller"]
    accepts_nan: bool
    # A method that takes nothing, and is const or lends an object: a property, where there are any.
    getter: NotRequired[bool]
    # Scripts may write its one argument wherever its result is wanted.
    shorthand: NotRequired[bool]


class Api(TypedDict):
    format: int
    version: str
    topics: list[Topic]
    constants: list[Constant]
    enums: list[Enum]
    # Each comes after those that it holds.
    structs: list[Struct]
    classes: list[Declaration]
    callbacks: list[Callback]
    functions: list[Function]


def load(path: Path) -> Api:
    api: Api = json.loads(path.read_text(encoding="utf-8-sig"))
    return api


def _json_lines(value: object, depth: int) -> str:
    """Spreads the outer levels only, so that each field and parameter is one line of a diff."""
    is_spread = (isinstance(value, list) and depth <= 3) or (isinstance(value, dict) and depth <= 2)
    if not value or not is_spread:
        return json.dumps(value, ensure_ascii=False)
    indent = "\n" + " " * depth
    if isinstance(value, dict):
        members = (
            f'{indent} "{key}": {_json_lines(item, depth + 1)}' for key, item in value.items()
        )
        return "{" + ",".join(members) + indent + "}"
    assert isinstance(value, list)
    return (
        "[" + ",".join(f"{indent} {_json_lines(item, depth + 1)}" for item in value) + indent + "]"
    )


def dump(api: Api) -> str:
    return _json_lines(api, 0) + "\n"


def snake_case(name: str) -> str:
    """Transform2D gives transform_2d, and Vec2 gives vec2."""
    name = re.sub(r"(?<=[a-z])(\dD)(?![a-z])", lambda match: "_" + match[1].lower(), name)
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])", "_", name).lower()


def struct_of(api: Api, type_: Type) -> Struct:
    return next(struct for struct in api["structs"] if struct["name"] == type_["name"])


def enum_of(api: Api, type_: Type) -> Enum:
    return next(enum for enum in api["enums"] if enum["name"] == type_["name"])


def shorthands_of(api: Api, name: str) -> list[Function]:
    """The functions that make the struct of this name from a number, a string or a list."""
    functions = api["functions"]
    return [each for each in functions if each.get("shorthand") and each["result"]["name"] == name]


def is_typed_list(type_: Type) -> bool:
    """Whether it is a List that says what its items are."""
    return type_["kind"] == "struct" and "element" in type_


def _contents(type_: Type) -> Type:
    if is_typed_list(type_):
        return {"kind": "array", "element": _contents(type_["element"])}
    return {"kind": "string"} if type_.get("name") == "String" else type_


def script_type(struct: Struct, field: Field) -> Type:
    """Scripts read and write a component's String and ListOf as their own text and list."""
    return _contents(field["type"]) if struct["component"] else field["type"]


def is_extensible(api: Api, type_: Type) -> bool:
    return type_["kind"] == "struct" and struct_of(api, type_)["layout"] == "extensible"


def has_same_bytes(api: Api, type_: Type) -> bool:
    """Whether C and C++ can share a value of this type as it is."""
    if type_["kind"] == "struct":
        return struct_of(api, type_)["layout"] in ("handle", "plain")
    return type_["kind"] in (*SCALARS, "enum", "pointer")


def needs_storage(api: Api, type_: Type) -> bool:
    """Whether a result of this type needs memory of its own in C."""
    if type_["kind"] == "struct":
        fields = (field["type"] for field in struct_of(api, type_)["fields"])
        return is_extensible(api, type_) or any(
            field["kind"] == "string" or needs_storage(api, field) for field in fields
        )
    if type_["kind"] == "array" and not has_same_bytes(api, type_["element"]):
        return True
    return type_.get("owns", False)


def all_types(api: Api) -> Iterator[Type]:
    for struct in api["structs"]:
        yield from (field["type"] for field in struct["fields"])
    for callback in api["callbacks"]:
        yield from (parameter["type"] for parameter in callback["parameters"])
    for function in api["functions"]:
        yield from (parameter["type"] for parameter in function["parameters"])
        yield function["result"]


def describe(type_: Type) -> str:
    """A type as the reference and messages write it."""
    if type_["kind"] == "array":
        return f"array of {describe(type_['element'])}"
    if is_typed_list(type_):
        return f"List of {describe(type_['element'])}"
    return ("mutable " if type_.get("mutable") else "") + type_.get("name", type_["kind"])
