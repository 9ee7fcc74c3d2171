"""Works out default arguments, member initialisers and constants."""

import ctypes
from collections.abc import Callable
from functools import cache
from typing import Any

from clang import cindex
from clang.cindex import Cursor, CursorKind

from generator import model
from generator.cursors import UnbindableError
from generator.model import Api, Type, Value

EVALUATED_FLOAT = 2


@cache
def _libclang(name: str, argument: type, result: type | None) -> Callable[..., Any]:
    """The Python package does not wrap the evaluator."""
    function: Any = getattr(cindex.conf.lib, name)
    function.argtypes = [argument]
    function.restype = result
    return function  # type: ignore[no-any-return]


def _evaluate(expression: Cursor) -> int | float:
    result = _libclang("clang_Cursor_Evaluate", Cursor, ctypes.c_void_p)(expression)

    def ask(question: str, answer: type | None) -> Any:
        return _libclang(f"clang_EvalResult_{question}", ctypes.c_void_p, answer)(result)

    if not result:
        raise UnbindableError("a default must be a constant")
    if ask("getKind", ctypes.c_int) == EVALUATED_FLOAT:
        value = ask("getAsDouble", ctypes.c_double)
    elif ask("isUnsignedInt", ctypes.c_uint):
        value = ask("getAsUnsigned", ctypes.c_ulonglong)
    else:
        value = ask("getAsLongLong", ctypes.c_longlong)
    ask("dispose", None)
    return value  # type: ignore[no-any-return]


def initialiser_of(declaration: Cursor) -> Cursor | None:
    return next((child for child in declaration.get_children() if child.kind.is_expression()), None)


def _find(expression: Cursor, kind: CursorKind) -> Cursor | None:
    return next((node for node in expression.walk_preorder() if node.kind == kind), None)


def _is_empty(expression: Cursor) -> bool:
    """Whether it is `{}`, or a constructor that the source does not even mention."""
    empty = (CursorKind.CALL_EXPR, CursorKind.INIT_LIST_EXPR, CursorKind.UNEXPOSED_EXPR)
    return all(node.kind in empty for node in expression.walk_preorder())


def _named_constant(expression: Cursor) -> Cursor | None:
    """The variable that the expression is a copy of, if it is no more than that."""
    while len(children := list(expression.get_children())) == 1:
        if children[0].type.get_declaration() != expression.type.get_declaration():
            return None
        expression = children[0]
    is_name = expression.kind == CursorKind.DECL_REF_EXPR
    return expression.referenced if is_name else None


def _items(expression: Cursor, field_count: int) -> list[Cursor] | None:
    """What is in an aggregate's braces, or is given to a constructor that sets every field."""
    if _find(expression, CursorKind.MEMBER_REF):
        return None
    if braces := _find(expression, CursorKind.INIT_LIST_EXPR):
        return list(braces.get_children())
    call = _find(expression, CursorKind.CALL_EXPR)
    if call is None or call.referenced is None or call.referenced.kind != CursorKind.CONSTRUCTOR:
        return None
    arguments = list(call.get_arguments())
    return arguments if len(arguments) == field_count else None


def _struct(api: Api, type_: Type, expression: Cursor | None) -> Value:
    fields = model.struct_of(api, type_)["fields"]
    value = {field["name"]: field["default"] for field in fields}
    if expression is None:
        return value
    if (constant := _named_constant(expression)) is not None:
        return read_value(api, type_, initialiser_of(constant))
    items = _items(expression, len(fields))
    if items is None:
        raise UnbindableError(f"write a default {type_['name']} as its fields in braces, in order")
    for field, item in zip(fields, items, strict=False):
        value[field["name"]] = read_value(api, field["type"], item)
    return value


def _scalar(api: Api, type_: Type, number: int | float) -> Value:
    if type_["kind"] == "enum":
        return model.enum_of(api, type_)["values"][int(number)]["name"]
    if type_["kind"] == "bool":
        return bool(number)
    # Seven digits give 0.1 for 0.1F, and are kept only if they are still the same float.
    short = float(f"{number:.7g}")
    if type_["kind"] == "f32" and ctypes.c_float(short).value == number:
        return short
    return float(number) if type_["kind"] in model.FLOATS else number


def read_value(api: Api, type_: Type, expression: Cursor | None) -> Value:
    """Without an expression, the type's zero or its struct's defaults."""
    if expression is not None and _is_empty(expression):
        expression = None
    kind = type_["kind"]
    if kind == "struct":
        return _struct(api, type_, expression)
    if kind in (*model.SCALARS, "enum"):
        return _scalar(api, type_, 0 if expression is None else _evaluate(expression))
    if expression is None or _find(expression, CursorKind.CXX_NULL_PTR_LITERAL_EXPR):
        empty: dict[str, Value] = {"string": "", "array": [], "bytes": []}
        return empty.get(kind)
    literal = _find(expression, CursorKind.STRING_LITERAL)
    if kind == "string" and literal is not None and "\\" not in literal.spelling:
        return str(literal.spelling)[1:-1]
    raise UnbindableError(f"a default {model.describe(type_)} must be empty or a plain literal")
