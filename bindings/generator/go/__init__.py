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


def _blocks(api: Api) -> Iterator[tuple[str, Iterable[Iterable[str]]]]:
    """Each declaration's code, with the name of its file."""
    comments = Comments(api)
    for constant in api["constants"]:
        yield constant["topic"], [declarations.constant(api, comments, constant)]
    for enum in api["enums"]:
        yield enum["topic"], declarations.enum(comments, enum)
    for struct in api["structs"]:
        yield struct["topic"], declarations.struct(api, comments, struct)
    for callback in api["callbacks"]:
        yield callback["topic"], [declarations.callback(comments, callback)]
    for class_ in surface.classes(api):
        yield class_.topic, functions.class_(api, comments, class_)
    for function in api["functions"]:
        if function["role"] == "function":
            yield function["topic"], [functions.free_function(api, comments, function)]
        yield "c_calls", [calls.raw_function(api, function)]
    yield "c_layouts", layouts.conversions(api)
    yield "namespaces", functions.namespaces(api)


def files(api: Api) -> dict[str, str]:
    """By their paths from the root of the checkout."""
    parts: dict[str, list[Iterable[str]]] = {}
    for name, blocks in _blocks(api):
        parts.setdefault(name, []).extend(blocks)
    found = {f"{PACKAGE}/{name}_gen.go": _file(blocks) for name, blocks in parts.items()}
    return found | {f"{NATIVE_PACKAGE}/functions_gen.go": native.emit(api)}
