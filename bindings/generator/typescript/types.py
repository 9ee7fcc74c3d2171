"""How the API's types and values are written in TypeScript, and which codecs carry them."""

import json
import re

from generator import model, spelling
from generator.model import Api, Struct, Type, Value
from generator.typescript.module import Module

TYPED_ARRAYS = {
    "bool": "Uint8Array",
    "i64": "BigInt64Array",
    "u64": "BigUint64Array",
    **{f"i{bits}": f"Int{bits}Array" for bits in (8, 16, 32)},
    **{f"u{bits}": f"Uint{bits}Array" for bits in (8, 16, 32)},
    **{f"f{bits}": f"Float{bits}Array" for bits in (32, 64)},
}
_LONG = ("i64", "u64")
_NUMBERS = TYPED_ARRAYS.keys() - {"bool", *_LONG}
_MOST_TUPLE_PARTS = 4


def needs_every_bit(name: str) -> bool:
    """Such a 64-bit integer is a bigint. Any other counts something, and is a number."""
    return re.search("hash|seed", name) is not None


def is_handle(api: Api, type_: Type) -> bool:
    return type_["kind"] == "struct" and model.struct_of(api, type_)["layout"] == "handle"


def tuple_kind(struct: Struct) -> str | None:
    """For a vector, a rectangle and the like, the one kind of number that it is made of."""
    kinds = {field["type"]["kind"] for field in struct["fields"]}
    is_small = struct["layout"] == "plain" and len(struct["fields"]) <= _MOST_TUPLE_PARTS
    is_uniform = len(kinds) == 1 and kinds <= _NUMBERS
    return kinds.pop() if is_small and is_uniform and not struct["component"] else None


def _part_kind(api: Api, type_: Type) -> str | None:
    return tuple_kind(model.struct_of(api, type_)) if type_["kind"] == "struct" else None


def _packed_array(api: Api, element: Type) -> str | None:
    """The typed array in which the engine gives numbers, and colours, which come as pictures."""
    if element["kind"] in _NUMBERS:
        return TYPED_ARRAYS[element["kind"]]
    return "Uint8Array" if _part_kind(api, element) == "u8" else None


def output(module: Module, type_: Type, exact: bool = False, nullable: bool = False) -> str:
    match type_["kind"]:
        case "void" | "string" as kind:
            return kind
        case "bool":
            return "boolean"
        case "bytes":
            return "Uint8Array"
        case "array":
            element = type_["element"]
            return _packed_array(module.api, element) or f"{output(module, element, exact)}[]"
        case "enum" | "struct" | "object" | "callback":
            can_be_null = nullable and is_handle(module.api, type_)
            return module.declared(type_["name"]) + (" | null" if can_be_null else "")
        case kind:
            return "bigint" if exact and kind in _LONG else "number"


def _array_input(module: Module, element: Type) -> str:
    if element["kind"] in _NUMBERS:
        return "ArrayLike<number>"
    item = input_(module, element)
    listed = f"readonly ({item})[]" if " " in item else f"readonly {item}[]"
    part = _part_kind(module.api, element)
    if part == "u8":
        return f"{listed} | Uint8Array | Uint8ClampedArray"
    return f"{listed} | {TYPED_ARRAYS[part]}" if part else listed


def input_(module: Module, type_: Type) -> str:
    match type_["kind"]:
        case "array":
            return _array_input(module, type_["element"])
        case "struct" if type_["name"] == "Color":
            return module.runtime("color", "ColorInit", is_value=False)
        case "struct" if is_handle(module.api, type_) and type_["name"] != "ComponentId":
            return f"{module.declared(type_['name'])} | null"
        case "struct":
            return module.declared(type_["name"], "Init")
        case "callback":
            return f"{module.declared(type_['name'])} | null"
        case kind:
            return "number | bigint" if kind in _LONG else output(module, type_)


def column(module: Module, type_: Type) -> str | None:
    """What a query gives for a component's field, if it is made of numbers."""
    kind = _part_kind(module.api, type_) or type_["kind"]
    if kind not in TYPED_ARRAYS:
        return None
    if type_["kind"] == "struct":
        parts = module.runtime("column", "PartColumns", is_value=False)
        return f"{parts}<{output(module, type_)}, {TYPED_ARRAYS[kind]}>"
    return f"{module.runtime('column', 'Column', is_value=False)}<{TYPED_ARRAYS[kind]}>"


def codec(module: Module, type_: Type, exact: bool = False) -> str:
    """For `c_names.stored_type`, and for a callback that is an argument."""
    match type_["kind"]:
        case "array":
            element = type_["element"]
            item = codec(module, element, exact)
            if is_handle(module.api, element):
                item = f"{module.member('codecs', 'present')}({item})"
            if packed := _packed_array(module.api, element):
                return f"{module.member('codecs', 'packed')}({item}, {packed})"
            return f"{module.member('codecs', 'array')}({item})"
        case "struct" if model.is_extensible(module.api, type_):
            return pointer_to(module, type_)
        case "enum" | "struct" | "callback":
            return module.declared(type_["name"], "Codec", is_value=True)
        case "object":
            return module.runtime("object", "objectCodec")
        case "bytes" if type_.get("mutable"):
            return module.member("codecs", "mutableBytes")
        case kind if kind in _LONG and not exact:
            return module.member("codecs", f"{kind}Number")
        case kind:
            return module.member("codecs", kind)


def pointer_to(module: Module, type_: Type) -> str:
    struct = module.declared(type_["name"], "Codec", is_value=True)
    return f"{module.member('codecs', 'pointerTo')}({struct})"


def output_codec(module: Module, type_: Type, exact: bool = False, nullable: bool = False) -> str:
    """For `c_names.output_type`."""
    if type_["kind"] == "string" and not type_.get("owns"):
        return module.member("codecs", "textView")
    if type_["kind"] == "struct" and model.needs_storage(module.api, type_):
        return pointer_to(module, type_)
    if is_handle(module.api, type_) and not nullable:
        return f"{module.member('codecs', 'present')}({codec(module, type_)})"
    return codec(module, type_, exact)


def _struct_literal(api: Api, struct: Struct, value: dict[str, Value]) -> str:
    if struct["layout"] == "handle":
        return "null"
    is_whole = tuple_kind(struct) is not None
    members = [
        f"{spelling.camel(field['name'])}: {literal(api, field['type'], value[field['name']])}"
        for field in struct["fields"]
        if is_whole or value[field["name"]] != field["default"]
    ]
    return f"{{ {', '.join(members)} }}" if members else "{}"


def literal(api: Api, type_: Type, value: Value) -> str:
    match type_["kind"]:
        case "struct":
            assert isinstance(value, dict)
            return _struct_literal(api, model.struct_of(api, type_), value)
        case "enum":
            values = model.enum_of(api, type_)["values"]
            return json.dumps(next(each["text"] for each in values if each["name"] == value))
        case "bytes":
            return "new Uint8Array()"
        case "array":
            return "[]"
        case kind if kind in _LONG and isinstance(value, int) and abs(value) >= 2**53:
            return f"{value}n"
    return json.dumps(value, ensure_ascii=False).removesuffix(".0")


def is_worth_stating(default: str) -> bool:
    return default not in ("{}", "[]", '""', "null", "new Uint8Array()")
