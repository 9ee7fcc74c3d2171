"""Writes the generated part of the C# SDK. The rest is in sdks/csharp."""

from collections.abc import Iterable, Iterator

from generator import spelling, surface
from generator.csharp import declarations, interop, members, queries, sugar
from generator.model import Api, Declaration


def _file(namespace: str, blocks: Iterable[Iterable[str]]) -> str:
    return spelling.source_file(["#nullable enable"], [f"namespace {namespace};"], *blocks)


def _within[T: Declaration](topic: str, all_: Iterable[T]) -> list[T]:
    return [each for each in all_ if each["topic"] == topic]


def _public(api: Api, topic: str) -> Iterator[Iterable[str]]:
    yield from map(declarations.enum, _within(topic, api["enums"]))
    yield from (declarations.struct(api, each) for each in _within(topic, api["structs"]))
    yield from map(declarations.delegate, _within(topic, api["callbacks"]))
    yield from (members.class_(api, each) for each in surface.classes(api) if each.topic == topic)
    constants = _within(topic, api["constants"])
    functions = [each for each in _within(topic, api["functions"]) if each["role"] == "function"]
    yield from members.static_classes(api, constants, functions)


def _internal(api: Api, topic: str) -> Iterator[Iterable[str]]:
    yield interop.imports(api, _within(topic, api["functions"]))
    yield from (interop.mirror(api, each) for each in _within(topic, api["structs"]))
    yield from (interop.trampoline(api, each) for each in _within(topic, api["callbacks"]))


def files(api: Api) -> dict[str, str]:
    """By their paths in the project's folder."""
    made = {}
    for topic in (each["name"] for each in api["topics"]):
        name = spelling.pascal(topic)
        made[f"Generated/{name}.g.cs"] = _file("Karat", _public(api, topic))
        made[f"Generated/Interop/{name}.g.cs"] = _file("Karat.Interop", _internal(api, topic))
    short_forms = {
        "Queries": queries.types(),
        "Each": queries.each(),
        "Spawning": [sugar.spawning()],
        "Scene": [sugar.scene_moments(api)],
        "WidgetRef": [sugar.widgets(api)],
        "FieldTypes": [sugar.field_types(api)],
        "Summaries": members.static_class_summaries(api),
    }
    for name, blocks in short_forms.items():
        made[f"Generated/ShortForms/{name}.g.cs"] = _file("Karat", blocks)
    return made
