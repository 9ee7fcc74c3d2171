"""Writes the generated half of the Swift SDK, a file for each topic."""

from collections import defaultdict
from collections.abc import Iterable

from generator import surface
from generator.model import Api
from generator.spelling import braced, source_file, spaced
from generator.swift import calls, docs, names, sugar, values

FOLDER = "sdks/swift/Sources/Karat/generated"

type Blocks = list[Iterable[str]]


def _types(api: Api, topics: dict[str, Blocks]) -> None:
    passed_in, passed_out = surface.structs_passed_in(api), surface.structs_passed_out(api)
    for enum in api["enums"]:
        topics[enum["topic"]].append(values.enum(enum))
    for struct in api["structs"]:
        # The runtime has these, in forms that keep their memory alive.
        if not surface.holds_pointer(struct):
            topics[struct["topic"]].append(values.struct(api, struct, passed_in, passed_out))
    for callback in api["callbacks"]:
        topics[callback["topic"]].append(values.callback(api, callback))
    for each in surface.classes(api):
        topics[each.topic].append(calls.class_(api, each))


def _free_members(api: Api, topics: dict[str, Blocks]) -> None:
    members: dict[tuple[str, str], Blocks] = defaultdict(list)
    for constant in api["constants"]:
        members[constant["topic"], constant["namespace"]].append(values.constant(api, constant))
    for namespace, functions in surface.free_functions(api).items():
        for function in functions:
            members[function["topic"], namespace].append(calls.function(api, function))
    for namespace in sorted({namespace for _, namespace in members} - {""}):
        doc = next((each["doc"] for each in api["topics"] if each["name"] == namespace), "")
        summary = names.comment(doc.partition("\n\n")[0])
        topics[namespace].append([*summary, f"public enum {names.namespace(namespace)} {{}}"])
    for (topic, namespace), blocks in members.items():
        lines = spaced(blocks)
        scope = f"extension {names.namespace(namespace)}"
        topics[topic].append(braced(scope, lines) if namespace else lines)


def files(api: Api) -> dict[str, str]:
    """By their paths from the repository's root."""
    api = docs.respelled(api)
    topics: dict[str, Blocks] = defaultdict(list)
    _types(api, topics)
    _free_members(api, topics)
    topics["component"] += values.field_conformances(api)
    topics["error"].append(sugar.error_codes(api))
    topics["query"].append(sugar.for_each())
    topics["ui"].append(sugar.widget_node(api))
    # No two files of a module may have one name, whatever their folders.
    return {
        f"{FOLDER}/{names.namespace(topic)}+API.swift": source_file(
            ["internal import CKarat"], *blocks
        )
        for topic, blocks in topics.items()
    }
