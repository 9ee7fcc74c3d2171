"""Writes the data behind bindings/tables/tables.hpp."""

import json
from collections.abc import Iterable

from generator import c_names as c
from generator import model
from generator.model import Api, Callback, Function, Struct, Type


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _doc(text: str) -> str:
    return f"KARAT_DOC({_literal(text)})"


class Tables:
    """Collects definitions, each after those that it points to."""

    def __init__(self, api: Api) -> None:
        self.api = api
        self.lines: list[str] = []
        self.types: dict[str, str] = {}

    def define(self, declaration: str, value: str) -> str:
        name = f"item_{len(self.lines)}"
        self.lines.append(f"{declaration.format(name)} = {value};")
        return name

    def list_of(self, element: str, items: Iterable[str]) -> str:
        body = "".join(f"\n    {item}," for item in items)
        return self.define(f"constexpr {element} {{}}[]", f"{{{body}\n}}") if body else "{}"

    def type(self, c_type: str, kind: str, **members: str) -> str:
        if c_type not in self.types:
            size = (
                "0, .alignment = 1"
                if c_type == "void"
                else f"sizeof({c_type}), .alignment = alignof({c_type})"
            )
            rest = "".join(f", .{name} = {value}" for name, value in members.items())
            self.types[c_type] = "&" + self.define(
                "constexpr Type {}", f"{{.kind = Kind::{kind}, .size = {size}{rest}}}"
            )
        return self.types[c_type]

    def stored(self, type_: Type) -> str:
        c_type = c.stored_type(self.api, type_)
        if model.is_extensible(self.api, type_):
            return self.pointer_to(type_)
        if type_["kind"] == "array":
            return self.type(c_type, "Array", element=self.stored(type_["element"]))
        kinds = {"string": "Text", "bytes": "MutableBytes" if type_.get("mutable") else "Bytes"}
        # A named type has been defined already.
        return self.type(c_type, kinds.get(type_["kind"], type_["kind"].capitalize()))

    def pointer_to(self, struct: Type) -> str:
        name = c.type_name(struct["name"])
        return self.type(f"const {name}*", "StructPointer", element=self.types[name])

    def output(self, type_: Type) -> str:
        if c.returns_pointer(self.api, type_):
            return self.pointer_to(type_)
        is_view = c.output_type(self.api, type_) == "karat_TextView"
        return self.type("karat_TextView", "TextView") if is_view else self.stored(type_)

    def named(self, declaration: model.Declaration, kind: str, **members: str) -> str:
        name, doc = declaration["name"], declaration["doc"]
        return self.type(c.type_name(name), kind, name=_literal(name), doc=_doc(doc), **members)

    def value(self, type_: Type, value: model.Value) -> str:
        declaration = f"{c.stored_type(self.api, type_)} const {{}}"
        return "&" + self.define(declaration, c.initialiser(self.api, type_, value))

    def enum(self, enum: model.Enum) -> str:
        values = (
            f"{{{_literal(each['name'])}, {_literal(each['text'])}, {_doc(each['doc'])}}}"
            for each in enum["values"]
        )
        return self.named(enum, "Enum", values=self.list_of("EnumValue", values))

    def struct(self, struct: Struct) -> str:
        name = c.type_name(struct["name"])
        fields = [
            f"{{{_literal(each['name'])}, {self.stored(each['type'])}, "
            f"offsetof({name}, {each['name']}), {_doc(each['doc'])}}}"
            for each in struct["fields"]
        ]
        shorthands = [
            f"{{{self.stored(each['parameters'][0]['type'])}, {self.trampoline(each)}}}"
            for each in model.shorthands_of(self.api, struct["name"])
        ]
        return self.named(
            struct,
            "Handle" if struct["layout"] == "handle" else "Struct",
            fields=self.list_of("Field", fields),
            defaults="&"
            + self.define(f"constexpr {name} {{}}", c.struct_initialiser(self.api, struct)),
            is_plain=json.dumps(struct["layout"] in ("handle", "plain")),
            is_component=json.dumps(struct["component"]),
            shorthands=self.list_of("Shorthand", shorthands),
        )

    def callback(self, callback: Callback) -> str:
        parameters = [
            f"{{{_literal(each['name'])}, {self.output(each['type'])}}}"
            for each in callback["parameters"]
        ]
        return self.named(
            callback,
            "Callback",
            parameters=self.list_of("Parameter", parameters),
            bind=f"bind_closure<{c.type_name(callback['name'])}>",
        )

    def trampoline(self, function: Function) -> str:
        arguments = []
        for index, parameter in enumerate(function["parameters"]):
            slot = f"slot<{c.stored_type(self.api, parameter['type'])}>(arguments[{index}])"
            arguments += (
                [f"{slot}.data", f"{slot}.count"] if c.is_sequence(parameter["type"]) else [slot]
            )
        call = f"{function['symbol']}({', '.join(arguments)})"
        if function["result"]["kind"] != "void":
            call = f"slot<{c.result_type(self.api, function)}>(result) = {call}"
        parameters = "[[maybe_unused]] void* const* arguments, [[maybe_unused]] void* result"
        return f"[]({parameters}) {{ {call}; }}"

    def function(self, function: Function) -> str:
        parameters = [
            f"{{{_literal(each['name'])}, {self.stored(each['type'])}, "
            f"{self.value(each['type'], each['default']) if 'default' in each else 'nullptr'}}}"
            for each in function["parameters"]
        ]
        members = [
            *map(_literal, (function["name"], function["symbol"], function["namespace"])),
            _doc(function["doc"]),
            f"Role::{function['role'].capitalize()}",
            self.types[c.type_name(function["owner"])] if function["owner"] else "nullptr",
            self.list_of("Parameter", parameters),
            self.output(function["result"]),
            f"Ownership::{function['ownership'].capitalize()}",
            json.dumps(function["accepts_nan"]),
            self.trampoline(function),
        ]
        return "{" + ", ".join(members) + "}"

    def constant(self, constant: model.Constant) -> str:
        texts = (_literal(constant["name"]), _literal(constant["namespace"]), _doc(constant["doc"]))
        value = self.value(constant["type"], constant["value"])
        return f"{{{', '.join(texts)}, {self.stored(constant['type'])}, {value}}}"


def emit(api: Api) -> str:
    tables = Tables(api)
    types = [
        *map(tables.enum, api["enums"]),
        *(tables.named(each, "Object") for each in api["classes"]),
        *map(tables.struct, api["structs"]),
        *map(tables.callback, api["callbacks"]),
    ]
    lists = {
        "std::span<const Type* const> types": tables.list_of("const Type*", types),
        "std::span<const Function> functions": tables.list_of(
            "Function", list(map(tables.function, api["functions"]))
        ),
        "std::span<const Constant> constants": tables.list_of(
            "Constant", list(map(tables.constant, api["constants"]))
        ),
    }
    return "\n".join(
        [
            "// Generated from api.json.",
            '#include "tables/trampolines.hpp"',
            "namespace karat::tables {\nnamespace {",
            *tables.lines,
            "} // namespace",
            *(f"{accessor}() {{ return {name}; }}" for accessor, name in lists.items()),
            "} // namespace karat::tables\n",
        ]
    )
