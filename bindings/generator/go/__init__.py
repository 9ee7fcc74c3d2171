"""Writes the generated part of the Go SDK, already as gofmt would have it."""

from collections.abc import Iterable, Iterator

from generator import spelling, surface
from generator.go import calls, declarations, functions, layouts, native
from generator.go.comments import Comments
from generator.go.syntax import block
from generator.model import Api

PACKAGE = "sdks/go/karat"
NATIVE_PACKAGE = "sdks/go/internal/native"
NATIVE_IMPORT = "karat-engine/internal/native"


def _file(blocks: Iterable[Iterable[str]]) -> str:
    lines = list(spelling.spaced(blocks))
    code = "\n".join(line for line in lines if not line.lstrip().startswith("//"))
    groups = [
        [f'"{path}"' for path in paths if f"{path.rpartition('/')[2]}." in code]
        for paths in (["reflect", "unsafe"], [NATIVE_IMPORT])
    ]
    imports = block("import (", spelling.spaced(groups), ")") if any(groups) else ()
    return spelling.source_file(["package karat"], imports, lines)


def _topic(api: Api, comments: Comments, topic: str) -> Iterator[Iterable[str]]:
    for constant in api["constants"]:
        if constant["topic"] == topic:
            yield declarations.constant(api, comments, constant)
    for enum in api["enums"]:
        if enum["topic"] == topic:
            yield from declarations.enum(comments, enum)
    for struct in api["structs"]:
        if struct["topic"] == topic:
            yield from declarations.struct(api, comments, struct)
    for callback in api["callbacks"]:
        if callback["topic"] == topic:
            yield declarations.callback(comments, callback)
    for class_ in surface.classes(api):
        if class_.topic == topic:
            yield from functions.class_(api, comments, class_)
    for function in api["functions"]:
        if function["role"] == "function" and function["topic"] == topic:
            yield functions.free_function(api, comments, function)


def files(api: Api) -> dict[str, str]:
    """By their paths from the root of the checkout."""
    comments = Comments(api)
    parts = {each["name"]: list(_topic(api, comments, each["name"])) for each in api["topics"]}
    parts["namespaces"] = list(functions.namespaces(api))
    parts["c_calls"] = [calls.raw_function(api, each) for each in api["functions"]]
    parts["c_layouts"] = list(layouts.conversions(api))
    found = {f"{PACKAGE}/{name}_gen.go": _file(blocks) for name, blocks in parts.items() if blocks}
    return found | {f"{NATIVE_PACKAGE}/functions_gen.go": native.emit(api)}
