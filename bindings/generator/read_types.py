"""From C++ types to those of api.json."""

from clang import cindex
from clang.cindex import TypeKind

from generator.cursors import UnbindableError
from generator.model import Type

# By spelling, since the canonical type of these differs from platform to platform.
SCALARS = {
    "void": "void",
    "bool": "bool",
    "float": "f32",
    "double": "f64",
    "std::size_t": "size",
    **{f"std::int{bits}_t": f"i{bits}" for bits in (8, 16, 32, 64)},
    **{f"std::uint{bits}_t": f"u{bits}" for bits in (8, 16, 32, 64)},
}


def _bare(type_: cindex.Type) -> str:
    return str(type_.spelling).removeprefix("const ")


def _sequence(type_: cindex.Type, owns: bool, kinds: dict[str, str]) -> Type:
    element = type_.get_template_argument_type(0)
    mutable = not owns and not element.is_const_qualified()
    result: Type = {"kind": "bytes"}
    if _bare(element) != "std::byte":
        result = {"kind": "array", "element": read_type(element, kinds)}
        nested = result["element"]["kind"] in ("array", "bytes", "object", "callback", "bool")
        if mutable or nested or "element" in result["element"]:
            raise UnbindableError(f"other languages have no {type_.spelling}")
    if mutable:
        result["mutable"] = True
    if owns:
        result["owns"] = True
    return result


def _typed_list(type_: cindex.Type, kinds: dict[str, str]) -> Type:
    element = read_type(type_.get_template_argument_type(0), kinds)
    if element["kind"] not in (*SCALARS.values(), "struct") or "element" in element:
        raise UnbindableError(f"other languages have no {type_.spelling}")
    return {"kind": "struct", "name": "List", "element": element}


def read_type(type_: cindex.Type, kinds: dict[str, str]) -> Type:
    """`kinds` says whether each bound name is an enum, struct, object or callback."""
    is_reference = type_.kind == TypeKind.LVALUEREFERENCE
    referred = type_.get_pointee() if is_reference else type_
    name = _bare(referred).removeprefix("karat::")
    if kinds.get(name) == "object":
        result: Type = {"kind": "object", "name": name}
        return result if is_reference else result | {"owns": True}
    if is_reference and not referred.is_const_qualified():
        raise UnbindableError(f"{type_.spelling} is an out parameter; return the value instead")
    if name in kinds:
        return {"kind": kinds[name], "name": name}
    if name in SCALARS:
        return {"kind": SCALARS[name]}
    match name.partition("<")[0]:
        case "std::string":
            return {"kind": "string", "owns": True}
        case "std::string_view":
            return {"kind": "string"}
        case "std::byte *":
            return {"kind": "pointer"}
        case "ListOf":
            return _typed_list(referred, kinds)
        case "std::span" | "std::vector" as template:
            return _sequence(referred, template == "std::vector", kinds)
    raise UnbindableError(f"other languages have no {type_.spelling}")
