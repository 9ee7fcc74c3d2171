"""Constants, enum classes, data classes and the interfaces of callbacks."""

from collections.abc import Iterator

from generator import model, spelling, surface
from generator.kotlin import names
from generator.kotlin.names import Comments
from generator.model import Api, Callback, Constant, Enum, Struct
from generator.spelling import braced, indented, spaced

# A mutable class with more fields has setters for Java, and no constructor for each count.
_MOST_OVERLOADED_FIELDS = 5


class Values:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._comment = Comments(api)
        self._passed_in = surface.structs_passed_in(api)

    def constant(self, constant: Constant) -> Iterator[str]:
        yield from self._comment(constant["doc"])
        value = names.literal(self._api, constant["type"], constant["value"])
        type_ = names.type_name(constant["type"])
        yield f"public const val {spelling.upper(constant['name'])}: {type_} = {value}"

    def enum(self, enum: Enum) -> Iterator[str]:
        yield from self._comment(enum["doc"])
        entries = (
            line
            for value in enum["values"]
            for line in (*self._comment(value["doc"], 1), f"{spelling.upper(value['name'])},")
        )
        yield from braced(f"public enum class {enum['name']}", entries)

    def callback(self, callback: Callback) -> Iterator[str]:
        yield from self._comment(callback["doc"])
        parameters = ", ".join(
            f"{names.member(each['name'])}: {names.signature_type(each['type'])}"
            for each in callback["parameters"]
        )
        invoke = f"public operator fun invoke({parameters})"
        yield from braced(f"public fun interface {callback['name']}", [invoke])

    def struct(self, struct: Struct) -> Iterator[str]:
        name = names.class_name(struct["name"])
        yield from self._comment(struct["doc"])
        if struct["layout"] == "handle":
            yield from _handle(name)
            return
        is_definition = struct["layout"] != "plain" and struct["name"] in self._passed_in
        is_mutable = struct["component"] or is_definition
        is_small = len(struct["fields"]) <= _MOST_OVERLOADED_FIELDS
        has_overloads = is_small or (struct["layout"] == "plain" and not is_mutable)
        yield f"public data class {name}{' @JvmOverloads constructor' if has_overloads else ''}("
        for field in struct["fields"]:
            type_ = model.script_type(struct, field)
            yield from indented(self._comment(field["doc"], 1))
            yield (
                f"    public {'var' if is_mutable else 'val'} {names.member(field['name'])}: "
                f"{names.type_name(type_)} = {names.literal(self._api, type_, field['default'])},"
            )
        end = ") : Component" if struct["component"] else ")"
        body = list(spaced([*self._other_constructors(struct), *_equality_of_bytes(struct)]))
        yield from braced(end, body) if body else [end]

    def _other_constructors(self, struct: Struct) -> Iterator[list[str]]:
        fields = [names.member(field["name"]) for field in struct["fields"]]
        is_floats = all(field["type"]["kind"] == "f32" for field in struct["fields"])
        if is_floats and struct["layout"] == "plain" and not struct["component"]:
            yield [
                "/** From numbers of any type. */",
                f"public constructor({', '.join(f'{field}: Number' for field in fields)}) :",
                f"    this({', '.join(f'{field}.toFloat()' for field in fields)})",
            ]
        first_type = struct["fields"][0]["type"]
        shorthands = model.shorthands_of(self._api, struct["name"])
        for function in shorthands:
            (parameter,) = function["parameters"]
            if parameter["type"] != first_type:
                name, type_ = names.member(parameter["name"]), parameter["type"]
                made = f"{names.function_name(function['name'])}({name})"
                yield [
                    *self._comment(function["doc"], 1),
                    f"public constructor({name}: {names.signature_type(type_)}) : this({made})",
                ]
        if shorthands:
            copied = ", ".join(f"made.{field}" for field in fields)
            yield [f"private constructor(made: {struct['name']}) : this({copied})"]


def _handle(name: str) -> Iterator[str]:
    constants = [
        "/** The null handle. */",
        "@JvmField",
        f"public val NONE: {name} = {name}(0)",
    ]
    body = spaced(
        [
            ["/** Whether it is [NONE]. */", "public val isNone: Boolean get() = id == 0L"],
            braced("public companion object", constants),
        ]
    )
    yield from braced(f"public data class {name}(public val id: Long)", body)


def _equality_of_bytes(struct: Struct) -> Iterator[list[str]]:
    """A data class would compare a ByteArray by identity."""
    if all(field["type"]["kind"] != "bytes" for field in struct["fields"]):
        return
    parts = (
        names.member(field["name"]) + (".asList()" if field["type"]["kind"] == "bytes" else "")
        for field in struct["fields"]
    )
    name = struct["name"]
    yield list(names.listed("private fun contents(): List<Any> = listOf", parts, "", 1))
    yield [
        "override fun equals(other: Any?): Boolean =",
        f"    other is {name} && contents() == other.contents()",
    ]
    yield ["override fun hashCode(): Int = contents().hashCode()"]
