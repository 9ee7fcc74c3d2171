"""Calls and layouts without objects, with which the runtime moves components without garbage."""

from collections.abc import Iterator

from generator import frames, model, spelling, surface
from generator.c_layout import Abi
from generator.kotlin import names
from generator.kotlin.transfer import Transfer, place
from generator.model import Api, Function, Struct, Type
from generator.spelling import braced, spaced

_WORLD = (
    *("spawn", "spawn_batch", "add_component", "read_component", "write_component"),
    *("set_resource", "read_resource", "write_resource", "send_event", "read_events"),
)
_QUERY_RUN = ("create", "next", "entities", "column", "keep_column", "keep_entities", "destroy")
_SYMBOLS = {
    *(f"karat_world_{name}" for name in _WORLD),
    *(f"karat_query_run_{name}" for name in _QUERY_RUN),
    "karat_kept_memory_destroy",
}


def _flattened(abi: Abi, name: str, type_: Type, offset: int) -> Iterator[tuple[str, str]]:
    """The parameters that stand for a value, each with the statement that stores it."""
    at, kind = place("pos", offset), type_["kind"]
    struct = model.struct_of(abi.api, type_) if kind == "struct" else None
    if kind == "object" or (struct and struct["layout"] == "handle"):
        yield f"{name}: Long", f"mem.putLong({at}, {name})"
    elif kind in ("array", "bytes"):
        yield f"{name}At: Int, {name}Count: Int", f"mem.putSpan({at}, {name}At, {name}Count)"
    elif struct:
        offsets = abi.struct(struct).offsets
        for field in struct["fields"]:
            start = offset + offsets[field["name"]]
            yield from _flattened(abi, names.member(field["name"]), field["type"], start)
    else:
        yield f"{name}: {names.type_name(type_)}", Transfer(abi).put(type_, at, name)


def _call(abi: Abi, function: Function, number: int) -> Iterator[str]:
    frame = frames.of_function(abi, function)
    parts = [
        part
        for each in function["parameters"]
        for part in _flattened(
            abi, names.member(each["name"]), each["type"], frame.offsets[each["name"]]
        )
    ]
    name = spelling.camel(function["symbol"].removeprefix("karat_"))
    parameters = ", ".join(["mem: Stack", *(parameter for parameter, _ in parts)])
    body = [f"val pos = mem.push({frame.size})", *(store for _, store in parts)]
    return braced(
        f"fun {name}({parameters}): Int", [*body, f"mem.call({number}, pos)", "return pos"]
    )


def _layout(abi: Abi, struct: Struct) -> Iterator[str]:
    record = abi.struct(struct)
    numbers = {"size": record.size} | record.offsets
    constants = (f"const val {name.upper()}: Int = {number}" for name, number in numbers.items())
    return braced(f"internal object {struct['name']}Layout", constants)


def blocks(api: Api) -> Iterator[Iterator[str]]:
    abi, numbers = Abi(api), frames.numbers(api)
    for struct in api["structs"]:
        if surface.holds_pointer(struct) or struct["name"] == "ComponentData":
            yield _layout(abi, struct)
    library = (
        f"const val {each['name'].upper()}: Int = {numbers[each['symbol']]}"
        for each in frames.LIBRARY
    )
    yield braced("internal object Library", library)
    calls = (
        _call(abi, each, numbers[each["symbol"]])
        for each in api["functions"]
        if each["symbol"] in _SYMBOLS
    )
    comment = "/** Each call leaves its frame on the stack, and returns where its result is. */"
    yield iter([comment, *braced("internal object Raw", spaced(calls))])
