"""Reads the public headers with libclang."""

import re
import subprocess
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from clang import cindex
from clang.cindex import AccessSpecifier, Cursor, CursorKind

from generator import model
from generator.cursors import UnbindableError, doc_of, file_of, is_marked, place_of, required_doc
from generator.model import Api, Declaration, Function, Parameter, Struct, Type, snake_case
from generator.read_types import read_type
from generator.read_values import initialiser_of, read_value

# C++ sugar by its nature, or no declaration at all.
UNBOUND_KINDS = (
    CursorKind.ANNOTATE_ATTR,
    CursorKind.CLASS_TEMPLATE,
    CursorKind.CONCEPT_DECL,
    CursorKind.CONVERSION_FUNCTION,
    CursorKind.CXX_ACCESS_SPEC_DECL,
    CursorKind.DESTRUCTOR,
    CursorKind.FRIEND_DECL,
    CursorKind.FUNCTION_TEMPLATE,
    CursorKind.STATIC_ASSERT,
)
TYPE_KINDS = {
    CursorKind.CLASS_DECL: "object",
    CursorKind.ENUM_DECL: "enum",
    CursorKind.STRUCT_DECL: "struct",
    CursorKind.TYPE_ALIAS_DECL: "callback",
}
# What KARAT_COMPONENT defines.
COMPONENT_FUNCTION = "karat_describe"


def _is_bound(cursor: Cursor) -> bool:
    if cursor.kind in UNBOUND_KINDS or is_marked(cursor, "cpp_only"):
        return False
    if cursor.kind in TYPE_KINDS and not cursor.is_definition():
        return False
    if cursor.kind == CursorKind.CONSTRUCTOR and (
        cursor.is_copy_constructor() or cursor.is_move_constructor()
    ):
        return False
    is_operator = re.match(r"operator\W", cursor.spelling)
    is_hidden = cursor.access_specifier in (AccessSpecifier.PRIVATE, AccessSpecifier.PROTECTED)
    # A member that is defined outside its class has been seen inside it.
    is_repeat = cursor.semantic_parent != cursor.lexical_parent and cursor.canonical != cursor
    return not (is_operator or is_hidden or is_repeat or cursor.spelling == "detail")


def _members(cursor: Cursor) -> list[Cursor]:
    return [child for child in cursor.get_children() if _is_bound(child)]


def _declarations(namespace: Cursor, path: str = "") -> Iterator[tuple[str, Cursor]]:
    for member in _members(namespace):
        if member.kind == CursorKind.NAMESPACE:
            yield from _declarations(member, member.spelling)
        else:
            yield path, member


def _declaration(cursor: Cursor) -> Declaration:
    return {"name": cursor.spelling, "doc": required_doc(cursor), "topic": file_of(cursor).stem}


class Reader:
    def __init__(self, version: str) -> None:
        self.kinds: dict[str, str] = {}
        self.problems: list[str] = []
        self.api: Api = {
            "format": model.FORMAT,
            "version": version,
            "topics": [],
            "constants": [],
            "enums": [],
            "structs": [],
            "classes": [],
            "callbacks": [],
            "functions": [],
        }

    def read_all(self, declarations: list[tuple[str, Cursor]]) -> None:
        # A class may be named before it is defined.
        for _, cursor in declarations:
            if cursor.kind == CursorKind.CLASS_DECL:
                self.kinds[cursor.spelling] = "object"
        for namespace, cursor in declarations:
            self.attempt(namespace, cursor)
        self.add_destructors()
        symbols = Counter(function["symbol"] for function in self.api["functions"])
        self.problems += [f"{name} is overloaded" for name, count in symbols.items() if count > 1]

    def attempt(self, namespace: str, cursor: Cursor) -> None:
        try:
            self.read(namespace, cursor)
        except UnbindableError as error:
            self.problems.append(f"{place_of(cursor)}: cannot bind {cursor.spelling}: {error}")

    def read(self, namespace: str, cursor: Cursor) -> None:
        match cursor.kind:
            case CursorKind.ENUM_DECL:
                self.read_enum(cursor)
            case CursorKind.STRUCT_DECL:
                self.read_struct(cursor)
            case CursorKind.CLASS_DECL:
                self.read_class(cursor)
            case CursorKind.TYPE_ALIAS_DECL:
                self.read_callback(cursor)
            case CursorKind.VAR_DECL if cursor.semantic_parent.kind == CursorKind.NAMESPACE:
                self.read_constant(namespace, cursor)
            case CursorKind.FUNCTION_DECL if cursor.spelling == COMPONENT_FUNCTION:
                described = next(cursor.get_arguments()).type.get_pointee()
                model.struct_of(self.api, read_type(described, self.kinds))["component"] = True
            case CursorKind.FUNCTION_DECL | CursorKind.CXX_METHOD | CursorKind.CONSTRUCTOR:
                self.read_function(namespace, cursor)
            case _:
                raise UnbindableError("other languages have no such kind of declaration")
        if cursor.kind in TYPE_KINDS:
            self.kinds[cursor.spelling] = TYPE_KINDS[cursor.kind]

    def read_constant(self, namespace: str, cursor: Cursor) -> None:
        type_ = read_type(cursor.type, self.kinds)
        if type_["kind"] not in model.SCALARS or not cursor.type.is_const_qualified():
            raise UnbindableError("only constant numbers can be bound")
        value = read_value(self.api, type_, initialiser_of(cursor))
        self.api["constants"].append(
            {**_declaration(cursor), "namespace": namespace, "type": type_, "value": value}
        )

    def read_enum(self, cursor: Cursor) -> None:
        values: list[model.EnumValue] = []
        for number, member in enumerate(_members(cursor)):
            if member.enum_value != number:
                raise UnbindableError("its values must count up from 0")
            doc = doc_of(member)
            quoted = re.match(r'"([^"]+)"', doc)
            text = quoted[1] if quoted else snake_case(member.spelling)
            values.append({"name": member.spelling, "text": text, "value": number, "doc": doc})
        underlying = read_type(cursor.enum_type, {})["kind"]
        self.api["enums"].append(
            {**_declaration(cursor), "underlying": underlying, "values": values}
        )

    def read_field(self, cursor: Cursor) -> model.Field:
        if cursor.kind != CursorKind.FIELD_DECL:
            raise UnbindableError(
                f"a struct may have only fields, and {cursor.spelling} is not one"
            )
        type_ = self.type_of(cursor.type)
        is_temporary = type_["kind"] == "array" and model.needs_storage(self.api, type_)
        if type_["kind"] in ("object", "callback") or (is_temporary and not type_.get("owns")):
            raise UnbindableError(f"a field cannot be {cursor.type.spelling}")
        default = read_value(self.api, type_, initialiser_of(cursor))
        return {
            "name": cursor.spelling,
            "type": type_,
            "default": default,
            "doc": required_doc(cursor),
        }

    def read_struct(self, cursor: Cursor) -> None:
        fields = [self.read_field(member) for member in _members(cursor)]
        struct: Struct = {
            **_declaration(cursor),
            "layout": "record",
            "component": False,
            "fields": fields,
        }
        if not fields:
            raise UnbindableError("C has no empty structs")
        if is_marked(cursor, "extensible"):
            struct["layout"] = "extensible"
        elif [(field["name"], field["type"]["kind"]) for field in fields] == [("id", "u64")]:
            struct["layout"] = "handle"
        elif all(model.has_same_bytes(self.api, field["type"]) for field in fields):
            struct["layout"] = "plain"
        self.api["structs"].append(struct)

    def read_class(self, cursor: Cursor) -> None:
        self.api["classes"].append(_declaration(cursor))
        for member in _members(cursor):
            self.attempt("", member)

    def read_callback(self, cursor: Cursor) -> None:
        if not re.match(r"std::function<void ?\(", cursor.underlying_typedef_type.spelling):
            raise UnbindableError("the only aliases that can be bound are std::function<void(...)>")
        children = cursor.get_children()
        parameters = [self.read_parameter(c) for c in children if c.kind == CursorKind.PARM_DECL]
        for parameter in parameters:
            if parameter["type"]["kind"] in ("object", "callback") or model.needs_storage(
                self.api, parameter["type"]
            ):
                raise UnbindableError(f"a callback cannot take {model.describe(parameter['type'])}")
        self.api["callbacks"].append({**_declaration(cursor), "parameters": parameters})

    def type_of(self, type_: cindex.Type) -> Type:
        result = read_type(type_, self.kinds)
        if result["kind"] == "array" and model.is_extensible(self.api, result["element"]):
            raise UnbindableError(
                "an array's stride must not change, so it cannot hold extensible structs"
            )
        return result

    def read_parameter(self, cursor: Cursor) -> Parameter:
        parameter: Parameter = {"name": cursor.spelling, "type": self.type_of(cursor.type)}
        if not cursor.spelling:
            raise UnbindableError("every parameter needs a name")
        if parameter["type"]["kind"] == "object" and parameter["type"].get("owns"):
            raise UnbindableError(f"take {cursor.spelling} by reference")
        if (default := initialiser_of(cursor)) is not None:
            parameter["default"] = read_value(self.api, parameter["type"], default)
        return parameter

    def read_function(self, namespace: str, cursor: Cursor) -> None:
        if cursor.kind == CursorKind.CXX_METHOD and cursor.is_static_method():
            raise UnbindableError("make a static method a free function")
        owner = "" if cursor.kind == CursorKind.FUNCTION_DECL else cursor.semantic_parent.spelling
        function = self.new_function(_declaration(cursor), owner, namespace)
        function["parameters"] = [self.read_parameter(each) for each in cursor.get_arguments()]
        if cursor.kind == CursorKind.CONSTRUCTOR:
            function["name"] = "create"
            function["role"] = "constructor"
            function["result"] = {"kind": "object", "name": owner, "owns": True}
        else:
            function["result"] = self.type_of(cursor.result_type)
        if cursor.kind == CursorKind.CXX_METHOD:
            function["role"] = "method"
            function["parameters"].insert(
                0, {"name": "self", "type": {"kind": "object", "name": owner}}
            )
        result = function["result"]
        if result["kind"] == "callback" or (result["kind"] == "object" and not owner):
            raise UnbindableError(f"it cannot return {model.describe(result)}")
        if self.is_getter(cursor, function):
            function["getter"] = True
        if is_marked(cursor, "shorthand"):
            self.check_shorthand(function)
            function["shorthand"] = True
        self.add_function(function)

    def check_shorthand(self, function: Function) -> None:
        result = function["result"]
        kinds = [each["type"]["kind"] for each in function["parameters"]]
        if function["owner"] or kinds not in (["f32"], ["string"], ["array"]):
            raise UnbindableError("a shorthand is a free function of one float, string or span")
        struct = model.struct_of(self.api, result) if result["kind"] == "struct" else None
        if struct is None or struct["layout"] != "plain":
            raise UnbindableError("a shorthand must return a plain struct")
        for other in model.shorthands_of(self.api, struct["name"]):
            if [other["parameters"][0]["type"]["kind"]] == kinds:
                raise UnbindableError(f"{other['name']} is already that shorthand")

    @staticmethod
    def is_getter(cursor: Cursor, function: Function) -> bool:
        result = function["result"]
        if function["role"] != "method" or len(function["parameters"]) > 1:
            return False
        if result["kind"] == "object":
            return not result.get("owns")
        return result["kind"] != "void" and bool(cursor.is_const_method())

    @staticmethod
    def new_function(declaration: Declaration, owner: str, namespace: str) -> Function:
        return {
            "name": declaration["name"],
            "doc": declaration["doc"],
            "topic": declaration["topic"],
            "symbol": "",
            "role": "function",
            "owner": owner,
            "namespace": namespace,
            "parameters": [],
            "result": {"kind": "void"},
            "ownership": "value",
            "accepts_nan": namespace == "math",
        }

    def add_function(self, function: Function) -> None:
        parts = ("karat", function["namespace"], snake_case(function["owner"]), function["name"])
        function["symbol"] = "_".join(filter(None, parts))
        result = function["result"]
        if model.needs_storage(self.api, result):
            function["ownership"] = "caller"
        elif result["kind"] != "void" and not model.has_same_bytes(self.api, result):
            function["ownership"] = "borrowed"
        self.api["functions"].append(function)

    def add_destructors(self) -> None:
        results = [function["result"] for function in self.api["functions"]]
        for each in self.api["classes"]:
            name = each["name"]
            if {"kind": "object", "name": name, "owns": True} in results:
                doc = f"Destroys a {name} that the caller owns, and all that was borrowed from it."
                function = self.new_function({**each, "name": "destroy", "doc": doc}, name, "")
                function["role"] = "destructor"
                function["parameters"] = [
                    {"name": "self", "type": {"kind": "object", "name": name}}
                ]
                self.add_function(function)


def _topic(header: Path) -> model.Topic:
    lines = header.read_text(encoding="utf-8-sig").splitlines()
    opening = takewhile(lambda line: line.startswith("//"), lines)
    return {"name": header.stem, "doc": "\n".join(line[3:] for line in opening)}


def _parse(include: Path, headers: list[Path], compiler: str) -> cindex.TranslationUnit:
    # libclang does not know where the compiler's own headers and standard library are.
    probe = [compiler, "-E", "-v", "-xc++", "-"]
    report = subprocess.run(probe, input="", capture_output=True, text=True, check=True).stderr
    folders = report.partition("<...> search starts here:\n")[2].partition("End of search")[0]
    options = [f"-isystem{folder.strip()}" for folder in folders.splitlines()]
    source = "".join(f'#include "{header}"\n' for header in headers)
    unit = cindex.Index.create().parse(
        "api.cpp",
        ["-std=c++20", "-nostdinc", f"-I{include}", *options],
        unsaved_files=[("api.cpp", source)],
    )
    errors = [str(each) for each in unit.diagnostics if each.severity >= cindex.Diagnostic.Error]
    if errors:
        raise UnbindableError("\n".join(errors))
    return unit


def read(include: Path, version: str, compiler: str = "clang++") -> Api:
    """Reads every header in `include`/karat."""
    headers = sorted(include.glob("karat/**/*.hpp"))
    unit = _parse(include, headers, compiler)
    reader = Reader(version)
    reader.read_all(
        [
            declaration
            for cursor in unit.cursor.get_children()
            if cursor.kind == CursorKind.NAMESPACE and cursor.spelling == "karat"
            for declaration in _declarations(cursor)
        ]
    )
    if reader.problems:
        advice = "Change each declaration, or mark it KARAT_CPP_ONLY if it is only C++ sugar."
        raise UnbindableError("\n".join([*reader.problems, advice]))
    api = reader.api
    declared = [*api["constants"], *api["enums"], *api["structs"], *api["functions"]]
    topics = {declaration["topic"] for declaration in declared}
    by_name = {header.stem: header for header in sorted(headers, key=lambda h: -len(h.parts))}
    api["topics"] = [_topic(by_name[name]) for name in sorted(topics)]
    return api
