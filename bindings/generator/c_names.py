"""How types and values are written in C."""

import json

from generator import model
from generator.model import Api, Function, Parameter, Struct, Type, Value, snake_case

SCALARS = {
    "void": "void",
    "bool": "bool",
    "f32": "float",
    "f64": "double",
    "size": "size_t",
    "pointer": "void*",
    **{f"i{bits}": f"int{bits}_t" for bits in (8, 16, 32, 64)},
    **{f"u{bits}": f"uint{bits}_t" for bits in (8, 16, 32, 64)},
}


def type_name(name: str) -> str:
    return f"karat_{name}"


def constant_name(*parts: str) -> str:
    return "_".join(["karat", *(snake_case(part) for part in parts if part)]).upper()


def default_function(struct: Struct) -> str:
    return f"karat_{snake_case(struct['name'])}_default"


def struct_size(struct: Struct) -> str:
    """The macro for the bytes that this version's fields take."""
    return constant_name(struct["name"], "struct_size")


def array_elements(api: Api) -> list[Type]:
    """The element type of each kind of array, once."""
    arrays = (type_ for type_ in model.all_types(api) if type_["kind"] == "array")
    return list({stored_type(api, array): array["element"] for array in arrays}.values())


def stored_type(api: Api, type_: Type) -> str:
    """As a field, an element or a whole argument."""
    match type_["kind"]:
        case "string":
            return "const char*"
        case "bytes":
            return "karat_MutableBytes" if type_.get("mutable") else "karat_Bytes"
        case "array":
            element = type_["element"]
            name = "Text" if element["kind"] == "string" else element["kind"].upper()
            return type_name(f"{element.get('name', name)}Array")
        case "struct" if model.is_extensible(api, type_):
            return f"const {type_name(type_['name'])}*"
        case kind:
            return SCALARS.get(kind) or type_name(type_["name"])


def returns_pointer(api: Api, type_: Type) -> bool:
    return type_["kind"] == "struct" and model.needs_storage(api, type_)


def output_type(api: Api, type_: Type) -> str:
    """As a result, or an argument of a callback."""
    if type_["kind"] == "string" and not type_.get("owns"):
        return "karat_TextView"
    if returns_pointer(api, type_):
        return f"const {type_name(type_['name'])}*"
    return stored_type(api, type_)


def result_type(api: Api, function: Function) -> str:
    """A function with no result says whether it succeeded."""
    return "bool" if function["result"]["kind"] == "void" else output_type(api, function["result"])


def is_sequence(type_: Type) -> bool:
    return type_["kind"] in ("array", "bytes")


def _parameter(api: Api, parameter: Parameter) -> str:
    name, type_ = parameter["name"], parameter["type"]
    if not is_sequence(type_):
        return f"{stored_type(api, type_)} {name}"
    return f"{data_pointer(api, type_)} {name}, size_t {name}_count"


def data_pointer(api: Api, sequence: Type) -> str:
    if sequence["kind"] == "bytes":
        return "void*" if sequence.get("mutable") else "const void*"
    element = stored_type(api, sequence["element"])
    return f"{element} const*" if element.endswith("*") else f"const {element}*"


def signature(api: Api, function: Function) -> str:
    parameters = ", ".join(_parameter(api, each) for each in function["parameters"]) or "void"
    return f"{result_type(api, function)} {function['symbol']}({parameters})"


def struct_initialiser(api: Api, struct: Struct, values: Value = None) -> str:
    """Without `values`, the struct's defaults."""
    items = [struct_size(struct)] if struct["layout"] == "extensible" else []
    for field in struct["fields"]:
        value = values[field["name"]] if isinstance(values, dict) else field["default"]
        items.append(initialiser(api, field["type"], value))
    return "{" + ", ".join(items) + "}"


def initialiser(api: Api, type_: Type, value: Value) -> str:
    """For something of `stored_type`. An extensible struct's default is a null pointer."""
    kind = type_["kind"]
    if kind == "pointer" or model.is_extensible(api, type_):
        return "NULL"
    if kind == "struct":
        return struct_initialiser(api, model.struct_of(api, type_), value)
    if kind == "enum":
        return constant_name(type_["name"], str(value))
    if kind == "callback":
        return "{NULL, NULL, NULL}"
    if is_sequence(type_):
        return "{NULL, 0}"
    suffixes = {"f32": "f", "u64": "u"}
    return "INT32_MIN" if value == -(2**31) else json.dumps(value) + suffixes.get(kind, "")
