"""karat.h, as Rust declares it."""

from collections import defaultdict
from collections.abc import Iterator

from generator import c_layout, model, spelling
from generator import c_names as c
from generator.model import Api, Callback, Constant, Enum, Function, Struct, Type, Value
from generator.rust import syntax
from generator.rust.syntax import doc, identifier

_C_STRUCT = ["#[repr(C)]", "#[derive(Clone, Copy, Debug)]"]


def _stored_type(api: Api, type_: Type) -> str:
    """As a field or an element."""
    match type_["kind"]:
        case "bool":
            return "karat_Bool"
        case "pointer":
            return "*mut c_void"
        case "string":
            return "*const c_char"
        case "array":
            return f"karat_Array<{_stored_type(api, type_['element'])}>"
        case "struct" if model.is_extensible(api, type_):
            return f"*const {c.type_name(type_['name'])}"
        case kind:
            return syntax.SCALARS.get(kind) or c.stored_type(api, type_)


def _argument_type(api: Api, type_: Type) -> str:
    return "bool" if type_["kind"] == "bool" else _stored_type(api, type_)


def output_type(api: Api, type_: Type) -> str:
    """As a result, or an argument of a callback."""
    if c.output_type(api, type_) == "karat_TextView":
        return "karat_TextView"
    if c.returns_pointer(api, type_):
        return f"*const {c.type_name(type_['name'])}"
    return _argument_type(api, type_)


def _value(api: Api, type_: Type, value: Value) -> str:
    match type_["kind"]:
        case "pointer":
            return "null_mut()"
        case "struct" if model.is_extensible(api, type_):
            return "null()"
        case "struct":
            fields = _field_values(api, model.struct_of(api, type_), value)
            return syntax.short_literal(c.type_name(type_["name"]), fields)
        case "enum":
            return c.constant_name(type_["name"], str(value))
        case "string":
            return f'c"{value}".as_ptr()'
        case "array" | "bytes":
            return "Default::default()"
        case "bool":
            return "1" if value else "0"
        case kind:
            return syntax.scalar(kind, value)


def _field_values(api: Api, struct: Struct, values: Value = None) -> dict[str, str]:
    given = values if isinstance(values, dict) else {}
    return {
        field["name"]: _value(api, field["type"], given.get(field["name"], field["default"]))
        for field in struct["fields"]
    }


def _constant(api: Api, constant: Constant) -> list[str]:
    name, type_ = c.constant_name(constant["namespace"], constant["name"]), constant["type"]
    value = _value(api, type_, constant["value"])
    return [*doc(constant["doc"]), f"pub const {name}: {_stored_type(api, type_)} = {value};"]


def _enum(enum: Enum) -> Iterator[str]:
    name = c.type_name(enum["name"])
    yield from doc(enum["doc"])
    yield f"pub type {name} = {enum['underlying']};"
    for value in enum["values"]:
        yield from doc(value["doc"] or f"`{value['text']}`.")
        constant = c.constant_name(enum["name"], value["name"])
        yield f"pub const {constant}: {name} = {value['value']};"


def _record(name: str, text: str, fields: list[tuple[str, str, str]]) -> list[str]:
    """Each field is a name, a type and a comment."""
    body = (
        line
        for field, type_, comment in fields
        for line in (*doc(comment, 1), f"pub {identifier(field)}: {type_},")
    )
    return [*doc(text), *_C_STRUCT, *spelling.braced(f"pub struct {c.type_name(name)}", body)]


def _struct(api: Api, struct: Struct) -> Iterator[str]:
    name, abi = c.type_name(struct["name"]), c_layout.Abi(api)
    fields = [
        (field["name"], _stored_type(api, field["type"]), field["doc"])
        for field in struct["fields"]
    ]
    defaults = _field_values(api, struct)
    if struct["layout"] == "extensible":
        fields.insert(0, ("struct_size", "u64", "Set by `default`."))
        defaults = {"struct_size": c.struct_size(struct)} | defaults
        yield f"/// The `struct_size` of this version's [`{name}`]."
        yield f"pub const {c.struct_size(struct)}: u64 = {abi.struct_size(struct)};"
    yield from _record(struct["name"], struct["doc"], fields)
    yield f"const _: () = assert!(size_of::<{name}>() == {abi.struct(struct).size});"
    yield from syntax.default_impl(name, defaults)


def _callback(api: Api, callback: Callback) -> list[str]:
    parameters = "".join(
        f", {identifier(each['name'])}: {output_type(api, each['type'])}"
        for each in callback["parameters"]
    )
    function = 'Option<unsafe extern "C" fn(user: *mut c_void{})>'
    fields = [
        ("call", function.format(parameters), "It must not unwind."),
        ("user", "*mut c_void", "What both functions are given."),
        ("release", function.format(""), "Runs once, when `call` is not needed again."),
    ]
    return _record(callback["name"], callback["doc"], fields)


def _parameters(api: Api, function: Function) -> Iterator[str]:
    for parameter in function["parameters"]:
        name, type_ = parameter["name"], parameter["type"]
        if c.is_sequence(type_):
            element = _stored_type(api, type_["element"]) if "element" in type_ else "u8"
            yield f"{identifier(name)}: *{'mut' if type_.get('mutable') else 'const'} {element}"
            yield f"{name}_count: usize"
        else:
            yield f"{'this' if name == 'self' else identifier(name)}: {_argument_type(api, type_)}"


def _function(api: Api, function: Function) -> Iterator[str]:
    result = function["result"]
    yield from doc(function["doc"], 1)
    returned = "bool" if result["kind"] == "void" else output_type(api, result)
    head = f"pub fn {function['symbol']}("
    yield from syntax.listed(head, _parameters(api, function), f") -> {returned};")


def files(api: Api) -> dict[str, str]:
    topics: dict[str, list[list[str]]] = defaultdict(list)
    for constant in api["constants"]:
        topics[constant["topic"]].append(_constant(api, constant))
    for enum in api["enums"]:
        topics[enum["topic"]].append(list(_enum(enum)))
    for each in api["classes"]:
        handle = [("id", "u64", "Opaque; 0 is null.")]
        topics[each["topic"]].append(_record(each["name"], each["doc"], handle))
    for struct in api["structs"]:
        topics[struct["topic"]].append(list(_struct(api, struct)))
    for callback in api["callbacks"]:
        topics[callback["topic"]].append(_callback(api, callback))
    functions: dict[str, list[str]] = defaultdict(list)
    for function in api["functions"]:
        functions[function["topic"]] += _function(api, function)
    for topic, lines in functions.items():
        topics[topic].append(list(spelling.braced('unsafe extern "C"', lines)))
    return syntax.modules(topics, "use crate::*;")
