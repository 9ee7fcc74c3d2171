"""How names, types, values and comments are written in Swift."""

import json
import re

from generator import model, spelling, surface
from generator.model import Api, Function, Parameter, Type, Value

_SCALARS = {
    "void": "Void",
    "bool": "Bool",
    "f32": "Float",
    "f64": "Double",
    "size": "Int",
    "string": "String",
    **{f"i{bits}": f"Int{bits}" for bits in (8, 16, 32, 64)},
    **{f"u{bits}": f"UInt{bits}" for bits in (8, 16, 32, 64)},
}
_KEYWORDS = re.compile(
    "as|break|case|catch|class|continue|default|defer|deinit|do|else|enum|extension|fallthrough"
    "|false|for|func|guard|if|import|in|init|inout|internal|is|let|nil|operator|private|protocol"
    "|public|repeat|return|static|struct|subscript|super|switch|throw|throws|true|try|var|where"
    "|while"
)
# Swift writes these all in one case.
_ACRONYMS = re.compile(r"(?:Cpu|Dpi|Fps|Gpu|Id|Json|Png|Ui|Url)(?![a-z])")
# A first argument with one of these names would not read well without its label.
_LEADING_LABELS = ("from", "start", "low", "left")


def _with_acronyms(name: str) -> str:
    return _ACRONYMS.sub(lambda match: match[0].upper(), name)


def type_name(name: str) -> str:
    """ComponentId gives ComponentID. The engine's String must not hide Swift's."""
    return "StoredString" if name == "String" else _with_acronyms(name)


def namespace(name: str) -> str:
    return type_name(spelling.pascal(name))


def member(name: str) -> str:
    """As a label, or after a dot."""
    return _with_acronyms(spelling.camel(name))


def identifier(name: str) -> str:
    """Where a keyword would be taken for one."""
    return f"`{member(name)}`" if _KEYWORDS.fullmatch(member(name)) else member(name)


def label(function: Function, parameter: Parameter) -> str:
    """An argument's label, or nothing. docs/swift.md states the rule."""
    name, parameters = parameter["name"], surface.arguments(function)
    is_setter = function["name"].startswith("set_")
    if "default" in parameter and not (is_setter and parameter is parameters[0]):
        return member(name)
    if re.fullmatch(r"[a-z]\d?", name):
        return ""
    if parameter is parameters[0]:
        leads = name in _LEADING_LABELS and len(parameters) > 1
        return member(name) if leads or function["role"] == "constructor" else ""
    if name == "position" and set(function["name"].split("_")).isdisjoint(("at", "to")):
        return "at"
    required = [each for each in parameters if "default" not in each]
    is_named = name == "value" or function["name"].endswith(f"_{name}")
    is_new_value = is_named and parameter is required[-1]
    return "to" if is_setter and is_new_value else member(name)


def swift_type(type_: Type) -> str:
    match type_["kind"]:
        case "bytes":
            return "[UInt8]"
        case "array":
            return f"[{swift_type(type_['element'])}]"
        case "struct" if model.is_typed_list(type_):
            return f"ListOf<{swift_type(type_['element'])}>"
        case kind:
            return _SCALARS.get(kind) or type_name(type_["name"])


def element_of(sequence: Type) -> Type:
    return {"kind": "u8"} if sequence["kind"] == "bytes" else sequence["element"]


def literal(api: Api, type_: Type, value: Value) -> str:
    """A struct names only the fields that differ from its defaults."""
    match type_["kind"]:
        case "enum":
            return f".{member(str(value))}"
        case "callback":
            return "nil"
        case "array" | "bytes":
            assert isinstance(value, list)
            element = element_of(type_)
            return f"[{', '.join(literal(api, element, each) for each in value)}]"
        case "struct" if model.is_typed_list(type_):
            return "ListOf()"
        case "struct":
            assert isinstance(value, dict)
            struct = model.struct_of(api, type_)
            if struct["layout"] == "handle" and not value["id"]:
                return ".null"
            given = (
                f"{member(field['name'])}: {literal(api, field['type'], value[field['name']])}"
                for field in struct["fields"]
                if value[field["name"]] != field["default"]
            )
            return f"{swift_type(type_)}({', '.join(given)})"
        case _:
            return json.dumps(value, ensure_ascii=False)


def comment(doc: str, depth: int = 0) -> list[str]:
    return spelling.line_comment(spelling.respelled(doc, member), "///", depth)


def listed(head: str, items: list[str], tail: str, depth: int) -> list[str]:
    """`head(items)tail`, with an item on each line if they do not fit on one."""
    line = f"{head}({', '.join(items)}){tail}"
    if len(line) + 4 * depth <= spelling.WIDTH or not items:
        return [line]
    separated = [*(f"{item}," for item in items[:-1]), items[-1]]
    return [f"{head}(", *spelling.indented(separated), f"){tail}"]


def block(head: list[str], body: list[str]) -> list[str]:
    """Braces after a head of several lines."""
    return [*head[:-1], *spelling.braced(head[-1], body)]
