"""Writes the generated half of the TypeScript SDK, which goes in its src/generated."""

from collections.abc import Iterable, Iterator

from generator import frames, spelling, surface
from generator.model import Api
from generator.typescript import classes, declarations, functions
from generator.typescript.module import HAND_WRITTEN, Module, file_of, namespace_file

# What the hand-written runtime calls with plain ids and addresses, besides frames.LIBRARY.
RAW = (
    "karat_world_read_component",
    "karat_world_write_component",
    "karat_world_read_resource",
    "karat_world_write_resource",
    "karat_world_read_events",
    "karat_query_run_create",
    "karat_query_run_next",
    "karat_query_run_entities",
    "karat_query_run_column",
    "karat_query_run_keep_column",
    "karat_query_run_keep_entities",
    "karat_query_run_destroy",
    "karat_kept_memory_destroy",
)


def _free_declarations(module: Module, namespace: str, topic: str | None) -> list[Iterable[str]]:
    constants = [each for each in module.api["constants"] if each["namespace"] == namespace]
    free = surface.free_functions(module.api).get(namespace, [])
    return [
        *(declarations.constant(module, e) for e in constants if topic in (None, e["topic"])),
        *(functions.free(module, each) for each in free if topic in (None, each["topic"])),
    ]


def _topic(module: Module, topic: str) -> Iterator[Iterable[str]]:
    api = module.api
    yield from (declarations.enum(module, e) for e in api["enums"] if e["topic"] == topic)
    for struct in api["structs"]:
        if struct["topic"] == topic and struct["name"] not in HAND_WRITTEN:
            yield declarations.struct(module, struct)
    yield from (declarations.callback(module, e) for e in api["callbacks"] if e["topic"] == topic)
    yield from _free_declarations(module, "", topic)
    yield from (classes.emit(module, e) for e in surface.classes(api) if e.topic == topic)


def _raw(api: Api) -> Module:
    module = Module(api, "raw")
    wanted = {*RAW, *(each["symbol"] for each in frames.LIBRARY)}
    chosen = (each for each in frames.functions(api) if each["symbol"] in wanted)
    module.add(functions.raw(module, each) for each in chosen)
    return module


def _index(topics: list[Module], namespaces: list[str]) -> str:
    lines = [
        f'export * as {spelling.camel(name)} from "./{namespace_file(name)}.js";'
        for name in namespaces
    ]
    for module in topics:
        if module.exports:
            names = (f"{name}," for name in module.exports)
            lines += spelling.braced("export", names, "  ", f'}} from "./{module.name}.js";')
    return spelling.source_file(lines)


def files(api: Api) -> dict[str, str]:
    topics = [Module(api, file_of(topic["name"])) for topic in api["topics"]]
    for module, topic in zip(topics, api["topics"], strict=True):
        module.add(_topic(module, topic["name"]))

    names = {*surface.free_functions(api), *(each["namespace"] for each in api["constants"])}
    namespaces = {name: Module(api, namespace_file(name)) for name in sorted(names - {""})}
    for name, module in namespaces.items():
        module.add(_free_declarations(module, name, None))

    modules = [*topics, *namespaces.values(), _raw(api)]
    sources = {f"{module.name}.ts": module.text() for module in modules if module.blocks}
    return sources | {"index.ts": _index(topics, list(namespaces))}
