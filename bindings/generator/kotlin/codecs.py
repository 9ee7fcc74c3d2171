"""What reads and writes structs, components and the arguments of callbacks."""

from collections.abc import Iterator

from generator import frames, model, spelling, surface
from generator.c_layout import Abi
from generator.kotlin import names
from generator.kotlin.transfer import Transfer, place
from generator.model import Api, Callback, Field, Struct, Type
from generator.spelling import braced, spaced

_POOLED = ("String", "List", "Map")


def _is_pooled(struct: Struct, field: Field) -> bool:
    """Whether it is a component's text or list, whose contents the world's Values hold."""
    return model.script_type(struct, field) != field["type"]


def _on_receiver(code: str) -> str:
    return code.replace("mem.", "")


class Codecs:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._abi = Abi(api)
        self._transfer = Transfer(self._abi)
        field_types = surface.field_types(api)
        self._fixed = {name: each for name, each in field_types.items() if name not in _POOLED}
        self._written = surface.structs_passed_in(api) | field_types.keys()
        self._read = surface.structs_passed_out(api) | field_types.keys()

    def struct(self, struct: Struct) -> Iterator[Iterator[str]]:
        is_written, is_read = struct["name"] in self._written, struct["name"] in self._read
        if (is_written or is_read) and any(_is_pooled(struct, each) for each in struct["fields"]):
            raise ValueError(f"{struct['name']} has text or lists, so Kotlin needs its world")
        if is_written:
            yield self._writer(struct)
        if is_read:
            yield self._reader(struct)
        if struct["component"]:
            yield self._component(struct)

    def _receiver(self, struct: Struct) -> str:
        """Only the stack has room for what a struct points to."""
        return "Memory" if struct["layout"] in ("handle", "plain") else "Stack"

    def _places(self, struct: Struct, base: str) -> Iterator[tuple[Field, str]]:
        offsets = self._abi.struct(struct).offsets
        return ((field, place(base, offsets[field["name"]])) for field in struct["fields"])

    def _writer(self, struct: Struct) -> Iterator[str]:
        name, body, base = names.class_name(struct["name"]), [], "at"
        if struct["layout"] == "extensible":
            body, base = [f"val start = pushStruct(at, {self._abi.struct_size(struct)})"], "start"
        body += (
            _on_receiver(
                self._transfer.put(each["type"], at, f"value.{names.member(each['name'])}")
            )
            for each, at in self._places(struct, base)
        )
        return braced(
            f"internal fun {self._receiver(struct)}.put{name}(at: Int, value: {name})", body
        )

    def _reader(self, struct: Struct) -> Iterator[str]:
        name, body, base = names.class_name(struct["name"]), [], "at"
        if struct["layout"] == "extensible":
            body, base = [f"val start = follow(at, {self._abi.struct_size(struct)})"], "start"
        fields = self._places(struct, base)
        values = (_on_receiver(self._transfer.get(field["type"], at)) for field, at in fields)
        body += names.listed(f"return {name}", values, "", 1)
        return braced(f"internal fun {self._receiver(struct)}.get{name}(at: Int): {name}", body)

    def _kind(self, type_: Type) -> str:
        if type_["kind"] == "array":
            return f"ListKind({self._kind(type_['element'])})"
        if type_["kind"] == "string":
            return "TextKind"
        return f"FixedKind({self._transfer.field_type(type_)})"

    def _field_def(self, field: Field) -> str:
        types = [field["type"], *filter(None, [field["type"].get("element")])]
        return f'FieldDef("{field["name"]}", {", ".join(map(self._transfer.field_type, types))})'

    def _component(self, struct: Struct) -> Iterator[str]:
        name, loads, stores = struct["name"], [], []
        for field, at in self._places(struct, "at"):
            value, type_ = f"value.{names.member(field['name'])}", model.script_type(struct, field)
            if _is_pooled(struct, field):
                loads.append(f"{value} = {self._kind(type_)}.readAs(mem, {at}, values)")
                stores.append(f"{self._kind(type_)}.write(mem, {at}, {value}, values)")
            else:
                loads.append(f"{value} = {self._transfer.get(type_, at)}")
                stores.append(self._transfer.put(type_, at, value))
        parameters = f"(mem: Memory, at: Int, value: {name}, values: Values)"
        fields = map(self._field_def, struct["fields"])
        members = [
            names.listed("override val fields: List<FieldDef> get() = listOf", fields, "", 1),
            [f"override fun defaults(): {name} = {name}()"],
            braced(f"override fun load{parameters}", loads),
            braced(f"override fun write{parameters}", stores),
        ]
        size = self._abi.struct(struct).size
        return braced(f"internal object {name}Codec : EngineCodec<{name}>({size})", spaced(members))

    def callback(self, callback: Callback) -> Iterator[str]:
        frame = frames.of_callback(self._abi, callback)
        arguments = [
            self._transfer.get_output(each["type"], place("at", frame.offsets[each["name"]]))
            for each in callback["parameters"]
        ]
        given = "mem, at" if arguments else "_, _"
        name = callback["name"]
        body = [
            "if (callback == null) return 0",
            f"return Closures.add({frame.size}) {{ {given} -> callback({', '.join(arguments)}) }}",
        ]
        return braced(f"internal fun add{name}(callback: {name}?): Int", body)

    def tables(self) -> Iterator[Iterator[str]]:
        """What the runtime needs to handle components and their fields by type."""
        components = (each["name"] for each in self._api["structs"] if each["component"])
        yield braced(
            "internal fun engineCodecOf(type: Class<*>): EngineCodec<*>? = when (type.name)",
            [*(f'"karat.{name}" -> {name}Codec' for name in components), "else -> null"],
        )
        fixed = {f"FieldType.{spelling.upper(name)}": each for name, each in self._fixed.items()}
        others = 'else -> error("$type is not stored in place")'
        signed = {label: each for label, each in fixed.items() if each["kind"][0] != "u"}
        yield braced(
            "internal fun fieldTypeOf(type: Class<*>): FieldType? = when (type.kotlin)",
            [
                *(f"{names.type_name(each)}::class -> {label}" for label, each in signed.items()),
                "else -> null",
            ],
        )
        reads = (f"{label} -> {self._transfer.get(each, 'at')}" for label, each in fixed.items())
        yield braced(
            "internal fun Memory.getField(type: FieldType, at: Int): Any = when (type)",
            [*map(_on_receiver, reads), others],
        )
        writes = (
            f"{label} -> {self._transfer.put(each, 'at', f'value as {names.type_name(each)}')}"
            for label, each in fixed.items()
        )
        yield braced(
            "internal fun Memory.putField(type: FieldType, at: Int, value: Any) = when (type)",
            [*map(_on_receiver, writes), others],
        )
