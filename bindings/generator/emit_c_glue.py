"""Writes the C ABI's functions, on top of the helpers in bindings/c."""

from collections.abc import Iterator

from generator import c_names as c
from generator import model
from generator.model import Api, Callback, Function, Parameter, Struct, Type


def _cpp_type(type_: Type) -> str:
    if type_["kind"] == "string":
        return "std::string"
    return (
        "std::byte"
        if type_["kind"] == "bytes"
        else type_.get("name", c.SCALARS.get(type_["kind"], ""))
    )


def _sequence_from_c(api: Api, type_: Type, data: str, count: str, where: str) -> str:
    element = type_.get("element", type_)
    arguments = f"{data}, {count}, {where}"
    if type_["kind"] == "array":
        check = _from_c(api, element, "item", "at", "required_text")
        arguments += (
            f", [](const auto& item, [[maybe_unused]] const Where& at) {{ return {check}; }}"
        )
    helper = "copy_in" if model.needs_storage(api, type_) else "view_in"
    return f"{helper}<{_cpp_type(element)}>({arguments})"


def _from_c(api: Api, type_: Type, value: str, where: str, text: str = "optional_text") -> str:
    """The checked C++ form of `value`, which has the type's stored C form."""
    match type_["kind"]:
        case "f32" | "f64":
            return f"not_nan({value}, {where})"
        case "enum":
            count = len(model.enum_of(api, type_)["values"])
            return f'enum_in<{type_["name"]}>({value}, {count}, "{type_["name"]}", {where})'
        case "struct" if model.is_typed_list(type_):
            return f"{{from_c({value}, {where})}}"
        case "struct":
            return f"from_c({value}, {where})"
        case "string":
            view = f"{text}({value}, {where})"
            return f"std::string({view})" if type_.get("owns") else view
        case "array" | "bytes":
            return _sequence_from_c(api, type_, f"{value}.data", f"{value}.count", where)
        case "pointer":
            return f"static_cast<std::byte*>({value})"
    return value


def _to_c(api: Api, type_: Type, value: str) -> str:
    """The stored C form of `value`. It may use a Storage named `storage`."""
    stored = c.stored_type(api, type_)
    match type_["kind"]:
        case "enum":
            return f"static_cast<{stored}>({value})"
        case "struct" if model.has_same_bytes(api, type_):
            return f"std::bit_cast<{stored}>({value})"
        case "struct":
            converted = f"to_c({value}, storage)"
            return f"storage.keep({converted})" if model.is_extensible(api, type_) else converted
        case "string":
            return f"storage.text({value})"
        case "array" if not model.has_same_bytes(api, type_["element"]):
            item = _to_c(api, type_["element"], "item")
            return f"storage.convert<{stored}>({value}, [&](const auto& item) {{ return {item}; }})"
        case "array" | "bytes":
            return (
                f"storage.own<{stored}>({value})"
                if type_.get("owns")
                else f"view_out<{stored}>({value})"
            )
    return value


def _struct_from_c(api: Api, struct: Struct) -> Iterator[str]:
    name, c_name = struct["name"], c.type_name(struct["name"])
    is_extensible = struct["layout"] == "extensible"
    parameter = f"const {c_name}* given" if is_extensible else f"const {c_name}& in"
    yield f"[[maybe_unused]] {name} from_c({parameter}, [[maybe_unused]] const Where& where) {{"
    if is_extensible:
        yield f"    const {c_name} in = completed(given, {c.default_function(struct)}(), where);"
    yield "    return {"
    for field in struct["fields"]:
        value = _from_c(
            api, field["type"], f"in.{field['name']}", f'where.field("{field["name"]}")'
        )
        yield f"        {value},"
    yield "    };\n}"


def _struct(api: Api, struct: Struct) -> Iterator[str]:
    name, c_name = struct["name"], c.type_name(struct["name"])
    yield from _struct_from_c(api, struct)
    if struct["layout"] in ("handle", "plain"):
        yield f"static_assert(sizeof({name}) == sizeof({c_name}));"
        for member in (field["name"] for field in struct["fields"]):
            yield f"static_assert(offsetof({name}, {member}) == offsetof({c_name}, {member}));"
        return
    yield f"[[maybe_unused]] {c_name} to_c({name} in, [[maybe_unused]] Storage& storage) {{"
    yield f"    {c_name} out = {c.default_function(struct)}();"
    for field in struct["fields"]:
        value = _to_c(api, field["type"], f"std::move(in.{field['name']})")
        yield f"    out.{field['name']} = {value};"
    yield "    return out;\n}"


def _output(api: Api, type_: Type, value: str) -> str:
    if c.output_type(api, type_) == "karat_TextView":
        return f"view_out<karat_TextView>({value})"
    if c.returns_pointer(api, type_):
        return f"storage.keep(to_c({value}, storage))"
    return _to_c(api, type_, value)


def _callback(api: Api, callback: Callback) -> Iterator[str]:
    parameters = ", ".join(f"auto {each['name']}" for each in callback["parameters"])
    arguments = ", ".join(
        _output(api, each["type"], each["name"]) for each in callback["parameters"]
    )
    yield f"[[maybe_unused]] {callback['name']} adopt({c.type_name(callback['name'])} callback) {{"
    yield "    const auto owner = own_callback(callback);"
    yield "    if (callback.call == nullptr) {\n        return {};\n    }"
    yield f"    return [owner]({parameters}) {{ owner->invoke({arguments}); }};\n}}"


def _argument(api: Api, function: Function, parameter: Parameter) -> str:
    name, type_ = parameter["name"], parameter["type"]
    where = f'Where{{"{name}"}}'
    is_optional = "default" in parameter
    if type_["kind"] == "object":
        return f"*{name}_in_use"
    if type_["kind"] == "callback":
        return f"std::move({name}_adopted)"
    if function["accepts_nan"] and type_["kind"] != "enum" and model.has_same_bytes(api, type_):
        return f"std::bit_cast<{_cpp_type(type_)}>({name})"
    if c.is_sequence(type_):
        return _sequence_from_c(api, type_, name, f"{name}_count", where)
    if model.is_extensible(api, type_) and not is_optional:
        name = f"not_null({name}, {where})"
    return _from_c(api, type_, name, where, "optional_text" if is_optional else "required_text")


def _call(api: Api, function: Function) -> str:
    is_method = function["role"] == "method"
    arguments = ", ".join(
        _argument(api, function, each) for each in function["parameters"][is_method:]
    )
    if function["role"] == "constructor":
        return f"std::make_unique<{function['owner']}>({arguments})"
    scope = "::".join(filter(None, ["::karat", function["namespace"], ""])) + "::"
    return f"{'self_in_use->' if is_method else scope}{function['name']}({arguments})"


def _body(api: Api, function: Function) -> Iterator[str]:
    if function["role"] == "destructor":
        yield f"destroy_object<{function['owner']}>(self.id);"
        yield "return true;"
        return
    objects = [each for each in function["parameters"] if each["type"]["kind"] == "object"]
    # Callbacks first, so that they are released whatever fails later.
    for each in function["parameters"]:
        if each["type"]["kind"] == "callback":
            yield f"auto {each['name']}_adopted = adopt({each['name']});"
    for each in objects:
        yield f"const InUse<{each['type']['name']}> {each['name']}_in_use({each['name']}.id);"
    yield from _call_and_return(api, function, objects)


def _call_and_return(api: Api, function: Function, objects: list[Parameter]) -> Iterator[str]:
    result, call = function["result"], _call(api, function)
    stored = c.stored_type(api, result)
    if result["kind"] == "void":
        yield f"{call};"
        yield "return true;"
    elif function["role"] == "constructor":
        # An object that is made from another may keep a reference to it.
        source = f", {objects[0]['name']}_in_use.entry()" if objects else ""
        yield f"return {stored}{{own_object({call}{source})}};"
    elif result["kind"] == "object" and result.get("owns"):
        yield f"return {stored}{{own_object(std::make_unique<{result['name']}>({call}))}};"
    elif result["kind"] == "object":
        yield f"return {stored}{{borrow_object({call}, self_in_use.entry())}};"
    elif result["kind"] == "struct" or function["ownership"] == "caller":
        converted = _output(api, result, call)
        if "storage" in converted:
            yield "Storage storage;"
        yield (
            f"return storage.hand_over({converted});"
            if function["ownership"] == "caller"
            else f"return {converted};"
        )
    else:
        yield f"return {_output(api, result, call)};"


def emit(api: Api) -> str:
    lines = [
        "// Generated from api.json.",
        '#include "c/glue.hpp"',
        "using namespace karat;\nusing namespace karat::c;",
    ]
    for name in (each["name"] for each in api["classes"]):
        lines.append(f'template <> const char* c::class_name<{name}>() {{ return "{name}"; }}')
    lines.append("namespace {")
    for struct in api["structs"]:
        lines += _struct(api, struct)
    for callback in api["callbacks"]:
        lines += _callback(api, callback)
    lines.append("} // namespace")
    for function in api["functions"]:
        lines.append(f"{c.signature(api, function)} {{")
        lines.append(f"    return guard(__func__, [&]() -> {c.result_type(api, function)} {{")
        lines += (f"        {line}" for line in _body(api, function))
        lines.append("    });\n}")
    lines.append(f'const char* karat_version(void) {{ return "{api["version"]}"; }}')
    lines.append("ErrorInfo karat::c::error_from_c(const karat_ErrorInfo* error) {")
    lines.append('    return from_c(not_null(error, Where{"error"}), Where{"error"});\n}')
    lines.append("karat_ErrorInfo karat::c::error_to_c(const ErrorInfo& error, Storage& storage) {")
    lines.append("    return to_c(error, storage);\n}")
    return "\n".join(lines) + "\n"
