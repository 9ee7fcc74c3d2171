"""Writes the functions behind bindings/frames/frames.h."""

from collections.abc import Callable, Iterator
from functools import partial

from generator import c_names as c
from generator import frames, spelling
from generator.c_layout import Abi, Record
from generator.model import Api, Callback, Function, Parameter
from generator.spelling import braced


def _layout_checks(api: Api, name: str, layout: Callable[[Abi], Record]) -> Iterator[str]:
    """So the compiler of each platform confirms the offsets that the SDKs are generated with."""
    wide, narrow = layout(Abi(api, 8)), layout(Abi(api, 4))
    for member, offset in wide.offsets.items():
        expected = f"by_width({offset}, {narrow.offsets[member]})"
        yield f"static_assert(offsetof({name}, {member}) == {expected});"
    if wide.offsets:
        yield f"static_assert(sizeof({name}) == by_width({wide.size}, {narrow.size}));"


def _callback(api: Api, callback: Callback) -> Iterator[str]:
    parameters = callback["parameters"]
    members = [f"{c.output_type(api, each['type'])} {each['name']}" for each in parameters]
    body = [
        *braced("struct Frame", (f"{member};" for member in members), tail="};"),
        *_layout_checks(api, "Frame", partial(frames.of_callback, callback=callback)),
        f"const Frame packed{{{', '.join(each['name'] for each in parameters)}}};",
        "karat_frames_invoke(closure_of(user), &packed);",
    ]
    signature = ", ".join(["void* user", *members])
    yield from braced(f"void invoke_{callback['name']}({signature})", body)


def _argument(parameter: Parameter) -> str:
    member, type_ = f"frame.{parameter['name']}", parameter["type"]
    if type_["kind"] == "callback":
        return f"callback_of<{c.type_name(type_['name'])}>({member}, invoke_{type_['name']})"
    return f"{member}.data, {member}.count" if c.is_sequence(type_) else member


def _function(api: Api, function: Function) -> Iterator[str]:
    members = [
        f"{c.stored_type(api, frames.argument_type(each))} {each['name']};"
        for each in function["parameters"]
    ]
    call = f"{function['symbol']}({', '.join(map(_argument, function['parameters']))});"
    if function["result"]["kind"] != "void":
        members.insert(0, f"{c.output_type(api, function['result'])} {frames.RESULT};")
        call = f"frame.{frames.RESULT} = {call}"
    body = [
        *braced("struct Frame", members, tail="};"),
        *_layout_checks(api, "Frame", partial(frames.of_function, function=function)),
        "[[maybe_unused]] Frame& frame = *static_cast<Frame*>(memory);",
        call,
    ]
    yield from braced(f"void call_{function['symbol']}(void* memory)", body)


def emit(api: Api) -> str:
    functions = frames.functions(api)
    table = (f"call_{function['symbol']}," for function in functions)
    return spelling.source_file(
        ['#include "frames/closures.hpp"', "#include <karat.h>", "#include <iterator>"],
        ["using namespace karat::frames;", "namespace {"],
        *(
            _layout_checks(api, c.type_name(struct["name"]), partial(Abi.struct, struct=struct))
            for struct in api["structs"]
        ),
        *(_callback(api, callback) for callback in api["callbacks"]),
        *(_function(api, function) for function in functions),
        braced("constexpr void (*calls[])(void*) =", table, tail="};"),
        ["} // namespace"],
        braced(
            "bool karat_frames_call(uint32_t function, void* frame)",
            [
                "if (function >= std::size(calls)) {",
                "    return false;",
                "}",
                "calls[function](frame);",
                "return karat_last_error() == nullptr;",
            ],
        ),
    )
