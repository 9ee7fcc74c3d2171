"""Public enums, structs and delegates."""

from collections.abc import Iterable, Iterator

from generator import model, spelling, surface
from generator.csharp import interop, syntax
from generator.csharp.syntax import block, summary
from generator.model import Api, Callback, Enum, Field, Function, Struct


def enum(enum_: Enum) -> Iterator[str]:
    values = (
        [*summary(each["doc"] or f"{each['name']}.", 1), f"{each['name']} = {each['value']},"]
        for each in enum_["values"]
    )
    head = f"public enum {syntax.type_name(enum_['name'])} : {syntax.SCALARS[enum_['underlying']]}"
    yield from summary(enum_["doc"])
    yield from block(head, spelling.spaced(values))


def delegate(callback: Callback) -> Iterator[str]:
    parameters = [
        f"{syntax.result_type(each['type'])} {syntax.parameter_name(each['name'])}"
        for each in callback["parameters"]
    ]
    yield from summary(callback["doc"], 0, [each["name"] for each in callback["parameters"]])
    head = f"public delegate void {syntax.type_name(callback['name'])}"
    yield from syntax.listed(head, parameters, ";")


def _field(api: Api, struct_: Struct, field: Field) -> Iterator[str]:
    type_, default = field["type"], field["default"]
    name = syntax.member_name(field["name"], struct_["name"])
    doc, initialiser = field["doc"], ""
    if not syntax.is_zero(api, type_, default):
        value = syntax.literal(api, type_, default)
        initialiser = f" = {value}"
        doc += f" The default is {syntax.quoted(value)}." if default else ""
    yield from summary(doc, 1)
    if struct_["component"] and model.snake_case(name) != field["name"]:
        yield f'[FieldName("{field["name"]}")]'
    yield f"public {syntax.stored_type(type_)} {name}{initialiser};"


def _positional_members(struct_: Struct) -> Iterator[Iterable[str]]:
    name, fields = syntax.type_name(struct_["name"]), struct_["fields"]
    members = [syntax.member_name(each["name"], struct_["name"]) for each in fields]
    names = [syntax.parameter_name(each["name"]) for each in fields]
    types = [syntax.stored_type(each["type"]) for each in fields]
    parameters = [f"{type_} {each}" for type_, each in zip(types, names, strict=True)]
    pairs = list(zip(members, names, strict=True))
    stores = (f"{member} = {each};" for member, each in pairs)
    yield [
        *summary("Takes every field."),
        *block(syntax.listed(f"public {name}", parameters, " : this()"), stores),
    ]
    loads = (f"{each} = {member};" for member, each in pairs)
    head = syntax.listed("public readonly void Deconstruct", [f"out {each}" for each in parameters])
    yield [*summary("Gives every field."), *block(head, loads)]
    if len(fields) > 1:
        items = ", ".join(f"fields.Item{number + 1}" for number in range(len(fields)))
        yield [
            *summary("Takes every field from a tuple."),
            f"public static implicit operator {name}(({', '.join(types)}) fields) =>",
            f"    new({items});",
        ]


def _shorthand(function: Function) -> Iterator[str]:
    (parameter,) = function["parameters"]
    name = syntax.parameter_name(parameter["name"])
    maker = f"{syntax.static_class(function['namespace'])}.{spelling.pascal(function['name'])}"
    yield from summary(function["doc"], 1, [parameter["name"]])
    yield (
        f"public static implicit operator {syntax.stored_type(function['result'])}"
        f"({syntax.stored_type(parameter['type'])} {name}) => {maker}({name});"
    )


def _handle(name: str) -> Iterator[str]:
    body = [
        *summary("Whether it is the default, which is no handle."),
        "public bool IsNull => Id == 0;",
    ]
    return block(f"public readonly partial record struct {name}(ulong Id)", body)


def struct(api: Api, struct_: Struct) -> Iterator[str]:
    if struct_["name"] == interop.NUMBER_VIEW:
        return
    name = syntax.type_name(struct_["name"])
    members: list[Iterable[str]] = [_field(api, struct_, each) for each in struct_["fields"]]
    if surface.holds_pointer(struct_):
        yield from summary(f"{struct_['doc']} Only unsafe code can follow its pointer.")
        yield from block(f"public unsafe partial struct {name}()", spelling.spaced(members))
        return
    yield from summary(struct_["doc"])
    if struct_["layout"] == "handle":
        yield from _handle(name)
        return
    if struct_["component"]:
        yield f'[Component(Name = "{struct_["name"]}")]'
    if syntax.is_positional(struct_):
        members += _positional_members(struct_)
    members += map(_shorthand, model.shorthands_of(api, struct_["name"]))
    yield from block(f"public partial record struct {name}()", spelling.spaced(members))
