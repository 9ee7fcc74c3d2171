"""The C side of each call. cgo sees only one table, so it compiles in seconds."""

from collections.abc import Iterator

from generator import c_names as c
from generator import frames, spelling
from generator.go.calls import number_name
from generator.go.syntax import block, braced
from generator.model import Api, Callback, Function, Parameter


def _frame(members: list[str]) -> str:
    return f"struct {{ {' '.join(f'{member};' for member in members)} }}"


def _callback(api: Api, callback: Callback) -> Iterator[str]:
    name, parameters = callback["name"], callback["parameters"]
    members = [f"{c.output_type(api, each['type'])} {each['name']}" for each in parameters]
    values = ", ".join(each["name"] for each in parameters)
    body = [f"{_frame(members)} frame_ = {{{values}}};"] if members else []
    body.append(f"karatGoInvoke((uintptr_t)user, {'&frame_' if members else 'NULL'});")
    yield from braced(f"static void invoke_{name}({', '.join(['void* user', *members])})", body)


def _member(api: Api, parameter: Parameter) -> str:
    type_ = parameter["type"]
    stored = "void*" if type_["kind"] == "callback" else c.stored_type(api, type_)
    return f"{stored} {parameter['name']}"


def _argument(parameter: Parameter) -> str:
    member, type_ = f"frame->{parameter['name']}", parameter["type"]
    if type_["kind"] == "callback":
        return f"CALLBACK({type_['name']}, {member})"
    return f"{member}.data, {member}.count" if c.is_sequence(type_) else member


def _function(api: Api, function: Function) -> Iterator[str]:
    members = [_member(api, each) for each in function["parameters"]]
    call = f"{function['symbol']}({', '.join(map(_argument, function['parameters']))});"
    if function["result"]["kind"] != "void":
        members.insert(0, f"{c.output_type(api, function['result'])} {frames.RESULT}")
        call = f"frame->{frames.RESULT} = {call}"
    body = [f"{_frame(members)}* frame = memory;", call] if members else [call]
    return braced(f"static void call_{function['symbol']}(void* memory)", body)


_PRELUDE = """\
#include <karat.h>

void karatGoInvoke(uintptr_t closure, void* frame);
void karatGoRelease(uintptr_t closure);

static void release(void* user) {
\tkaratGoRelease((uintptr_t)user);
}

#define CALLBACK(Name, user) \\
\t((user) ? (karat_##Name){invoke_##Name, (user), release} : (karat_##Name){NULL, NULL, NULL})"""


def emit(api: Api) -> str:
    functions = api["functions"]
    table = (f"call_{function['symbol']}," for function in functions)
    preamble = spelling.spaced(
        [
            _PRELUDE.splitlines(),
            *(_callback(api, callback) for callback in api["callbacks"]),
            *(_function(api, function) for function in functions),
            braced("void (*const karat_go_functions[])(void*) =", table, "};"),
        ]
    )
    first, *others = map(number_name, functions)
    return spelling.source_file(
        ["package native"],
        ["/*", *preamble, "*/", 'import "C"'],
        [
            "// The functions' places in the table.",
            *block("const (", [f"{first} Function = iota", *others], ")"),
        ],
    )
