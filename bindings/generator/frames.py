"""Call frames: a call's result and arguments as one C struct. See bindings/frames/frames.h."""

from generator import c_layout
from generator.c_layout import Abi, Record
from generator.model import Api, Callback, Function, Parameter, Type

# The member of a function's frame that holds the result. It comes first, unless it is void.
RESULT = "result_"

_POINTER: Type = {"kind": "pointer"}
_VOID: Type = {"kind": "void"}


def _library_function(name: str, result: Type, *parameters: Parameter) -> Function:
    return {
        "name": name,
        "doc": "",
        "topic": "",
        "symbol": f"karat_{name}",
        "role": "function",
        "owner": "",
        "namespace": "",
        "parameters": list(parameters),
        "result": result,
        "ownership": "borrowed",
        "accepts_nan": False,
    }


_ERROR: Type = {"kind": "struct", "name": "ErrorInfo"}
_C_STRING: Type = {"kind": "string", "owns": True}

# The functions that karat.h has besides those of api.json.
LIBRARY = [
    _library_function("version", _C_STRING),
    _library_function("last_error", _ERROR),
    _library_function("last_error_text", _C_STRING),
    _library_function("clear_error", _VOID),
    _library_function("raise", _VOID, {"name": "error", "type": _ERROR}),
    _library_function("free", _VOID, {"name": "memory", "type": _POINTER}),
]


def functions(api: Api) -> list[Function]:
    """A function's number is its place in this list."""
    return [*LIBRARY, *api["functions"]]


def numbers(api: Api) -> dict[str, int]:
    """By symbol."""
    return {function["symbol"]: number for number, function in enumerate(functions(api))}


def argument_type(parameter: Parameter) -> Type:
    """A callback is the number by which the host knows its closure, or 0 for none."""
    return {"kind": "u32"} if parameter["type"]["kind"] == "callback" else parameter["type"]


def of_function(abi: Abi, function: Function) -> Record:
    result = function["result"]
    members = [] if result["kind"] == "void" else [(RESULT, abi.output(result))]
    members += ((each["name"], abi.stored(argument_type(each))) for each in function["parameters"])
    return c_layout.record(members)


def of_callback(abi: Abi, callback: Callback) -> Record:
    parameters = callback["parameters"]
    return c_layout.record((each["name"], abi.output(each["type"])) for each in parameters)
