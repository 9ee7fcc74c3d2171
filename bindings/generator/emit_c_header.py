"""Writes karat.h."""

import textwrap
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from string import Template

from generator import c_names as c
from generator import model
from generator.model import Api, Callback, Enum, Function, Struct, Type

TEMPLATE = Path(__file__).parents[1] / "c" / "karat.h.in"
WIDTH = 100


def _comment(text: str, indent: str = "") -> str:
    lines = textwrap.wrap(text.replace("*/", "* /"), WIDTH - len(indent) - 7)
    return f"{indent}/** " + f"\n{indent} * ".join(lines) + " */\n" if lines else ""


def _enum(enum: Enum) -> str:
    values = "".join(
        _comment(value["doc"], "    ")
        + f"    {c.constant_name(enum['name'], value['name'])} = {value['value']},\n"
        for value in enum["values"]
    )
    typedef = f"typedef {c.SCALARS[enum['underlying']]} {c.type_name(enum['name'])};"
    return f"{_comment(enum['doc'])}{typedef}\nenum {{\n{values}}};"


def _record(name: str, doc: str, body: str) -> str:
    return f"{_comment(doc)}typedef struct {name} {{\n{body}}} {name};"


def _array(api: Api, element: Type) -> str:
    array: Type = {"kind": "array", "element": element}
    body = f"    {c.data_pointer(api, array)} data;\n    size_t count;\n"
    return _record(c.stored_type(api, array), f"An {model.describe(array)}.", body)


def _field_note(api: Api, type_: Type) -> str:
    if model.is_typed_list(type_):
        items = c.stored_type(api, type_["element"])
        return f" Its items are {items}; see karat_values_make_list."
    return " Null means its defaults." if model.is_extensible(api, type_) else ""


def _struct(api: Api, struct: Struct) -> Iterator[str]:
    name = c.type_name(struct["name"])
    is_extensible = struct["layout"] == "extensible"
    body = (
        f"    /** Set by {c.default_function(struct)}(). */\n    uint64_t struct_size;\n"
        if is_extensible
        else ""
    )
    for field in struct["fields"]:
        body += _comment(field["doc"] + _field_note(api, field["type"]), "    ")
        body += f"    {c.stored_type(api, field['type'])} {field['name']};\n"
    yield _record(name, struct["doc"], body)
    if is_extensible:
        # Not sizeof: a later field might fit in the padding at the end.
        last = struct["fields"][-1]
        size = f"offsetof({name}, {last['name']}) + sizeof({c.stored_type(api, last['type'])})"
        yield f"#define {c.struct_size(struct)} ({size})"
    if struct["layout"] != "handle":
        yield (
            f"static inline {name} {c.default_function(struct)}(void) {{\n"
            f"    {name} value = {c.struct_initialiser(api, struct)};\n    return value;\n}}"
        )


def _callback(api: Api, callback: Callback) -> str:
    parameters = "".join(
        f", {c.output_type(api, each['type'])} {each['name']}" for each in callback["parameters"]
    )
    body = (
        f"    void (*call)(void* user{parameters});\n    void* user;\n"
        "    /** Optional. Runs once, when `call` is not needed again, even after a failure. */\n"
        "    void (*release)(void* user);\n"
    )
    return _record(c.type_name(callback["name"]), callback["doc"], body)


def _types(api: Api) -> Iterator[str]:
    for constant in api["constants"]:
        name = c.constant_name(constant["namespace"], constant["name"])
        value = c.initialiser(api, constant["type"], constant["value"])
        value = f"({value})" if value.startswith("-") else value
        yield f"{_comment(constant['doc'])}#define {name} {value}"
    yield from map(_enum, api["enums"])
    for each in api["classes"]:
        yield _record(c.type_name(each["name"]), each["doc"], "    uint64_t id;\n")
    elements = c.array_elements(api)
    yield from (_array(api, element) for element in elements if element["kind"] != "struct")
    for struct in api["structs"]:
        yield from _struct(api, struct)
        yield from (_array(api, each) for each in elements if each.get("name") == struct["name"])
    yield from (_callback(api, callback) for callback in api["callbacks"])


def _notes(api: Api, function: Function) -> Iterator[str]:
    yield function["doc"]
    for parameter in function["parameters"]:
        name, type_ = parameter["name"], parameter["type"]
        if "default" not in parameter:
            continue
        if model.is_extensible(api, type_):
            yield f"A null `{name}` means its defaults."
        elif type_["kind"] in model.SCALARS:
            yield f"The usual `{name}` is {c.initialiser(api, type_, parameter['default'])}."
    result = function["result"]
    if function["ownership"] == "caller" and result["kind"] == "object":
        yield f"Destroy the result with karat_{model.snake_case(result['name'])}_destroy."
    elif function["ownership"] == "caller":
        yield f"Give the result{"'s `data`" if c.is_sequence(result) else ''} to karat_free."


def _functions(api: Api) -> Iterator[str]:
    def section(function: Function) -> str:
        return function["owner"] or function["topic"]

    for title, functions in groupby(sorted(api["functions"], key=section), key=section):
        yield f"/* ---- {title} ---- */"
        yield "\n".join(
            f"{_comment(' '.join(_notes(api, each)))}KARAT_API {c.signature(api, each)};"
            for each in functions
        )


def emit(api: Api) -> str:
    return Template(TEMPLATE.read_text(encoding="utf-8")).substitute(
        version=api["version"],
        types="\n\n".join(_types(api)),
        functions="\n\n".join(_functions(api)),
    )
