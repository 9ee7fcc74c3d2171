#include "layouts.hpp"

#include "errors.hpp"

#include <algorithm>
#include <array>
#include <memory>

namespace karat::lua {

namespace {

constexpr int stack_for_a_layout = 12;

constexpr Type scalar(Kind kind, std::size_t size, const char* name) {
    return {.kind = kind, .size = size, .alignment = size, .name = name};
}

/// In the order of FieldType.
constexpr std::array scalars{
    scalar(Kind::Bool, 1, "bool"), scalar(Kind::I8, 1, "i8"),   scalar(Kind::I16, 2, "i16"),
    scalar(Kind::I32, 4, "i32"),   scalar(Kind::I64, 8, "i64"), scalar(Kind::U8, 1, "u8"),
    scalar(Kind::U16, 2, "u16"),   scalar(Kind::U32, 4, "u32"), scalar(Kind::U64, 8, "u64"),
    scalar(Kind::F32, 4, "f32"),   scalar(Kind::F64, 8, "f64")};
static_assert(scalars.size() == KARAT_FIELD_TYPE_F64 + 1);

/// An array that lives as long as the Lua state.
template <typename T>
std::span<T> make_lasting(lua_State* lua, std::size_t count) {
    auto* items = static_cast<T*>(lua_newuserdatauv(lua, count * sizeof(T), 0));
    lua_rawsetp(lua, LUA_REGISTRYINDEX, items);
    std::uninitialized_value_construct_n(items, count);
    return {items, count};
}

/// It ends in a null character.
const char* lasting_copy(lua_State* lua, std::string_view bytes) {
    const std::span copy = make_lasting<char>(lua, bytes.size() + 1);
    std::ranges::copy(bytes, copy.begin());
    return copy.data();
}

const Type* stored_type(lua_State* lua, const karat_FieldDef& def);

/// The other field types are named after the API's structs and handles.
const Type* type_of(lua_State* lua, karat_FieldType type) {
    if (type < scalars.size()) {
        return &scalars[type];
    }
    if (type == KARAT_FIELD_TYPE_STRING) {
        return stored_type(lua, {.type = type, .element = KARAT_FIELD_TYPE_U8});
    }
    return tables::find_type(tables::find_type("FieldType")->values[type].name);
}

const Type* stored_type(lua_State* lua, const karat_FieldDef& def) {
    StoredType& type = make_lasting<StoredType>(lua, 1)[0];
    type.kind = Kind::Handle;
    type.size = type.alignment = sizeof(std::uint64_t);
    type.name = tables::find_type("FieldType")->values[def.type].text;
    type.def = {.type = def.type, .element = def.element, .key = def.key};
    type.element = type_of(lua, def.element);
    type.key = type_of(lua, def.key);
    return &type;
}

/// From the list of names on top of the stack.
const Type* enum_type(lua_State* lua) {
    const std::span values = make_lasting<tables::EnumValue>(lua, lua_rawlen(lua, -1));
    lua_Integer number = 0;
    for (tables::EnumValue& value : values) {
        lua_rawgeti(lua, -1, ++number);
        value.name = value.text = lasting_copy(lua, to_text(lua, -1));
        lua_pop(lua, 1);
    }
    Type& type = make_lasting<Type>(lua, 1)[0];
    type = scalar(Kind::Enum, 1, "enum");
    type.values = values;
    return &type;
}

/// The engine's components keep the enums of their structs, such as a Sprite's blend mode.
const Type* engine_enum(const char* component, std::string_view field_name) {
    const Type* type = tables::find_type(component);
    if (type == nullptr || !type->is_component) {
        return nullptr;
    }
    const auto field = std::ranges::find(type->fields, field_name, &tables::Field::name);
    return field != type->fields.end() && field->type->kind == Kind::Enum ? field->type : nullptr;
}

const Type* field_type(lua_State* lua, const char* component, const karat_FieldDef& def,
                       int enums) {
    const bool has_names = lua_getfield(lua, enums, def.name) == LUA_TTABLE;
    const Type* type = has_names ? enum_type(lua) : engine_enum(component, def.name);
    lua_pop(lua, 1);
    if (type != nullptr && type->size == karat_field_size(def.type)) {
        return type;
    }
    const bool is_collection =
        def.type == KARAT_FIELD_TYPE_LIST || def.type == KARAT_FIELD_TYPE_MAP;
    return is_collection ? stored_type(lua, def) : type_of(lua, def.type);
}

std::span<const karat_FieldDef> fields_of(const karat_ComponentInfo& info) {
    return {info.def->fields.data, info.def->fields.count};
}

std::string_view defaults_of(const karat_ComponentInfo& info) {
    return {static_cast<const char*>(info.def->defaults.data), info.def->defaults.count};
}

/// Pushes a string that two components share only if their layouts are equal.
void push_signature(lua_State* lua, const karat_ComponentInfo& info, int enums) {
    lua_pushstring(lua, info.def->name);
    for (const karat_FieldDef& def : fields_of(info)) {
        lua_pushfstring(lua, "\n%s %d %d %d", def.name, def.type, def.element, def.key);
        lua_concat(lua, 2);
        if (lua_getfield(lua, enums, def.name) == LUA_TTABLE) {
            lua_insert(lua, -2);
            for (lua_Integer number = 1; lua_rawgeti(lua, -2, number) == LUA_TSTRING; ++number) {
                lua_pushliteral(lua, "\t");
                lua_concat(lua, 3);
            }
            lua_remove(lua, -3);
        }
        lua_pop(lua, 1);
    }
    lua_pushlstring(lua, defaults_of(info).data(), defaults_of(info).size());
    lua_concat(lua, 2);
}

Layout& make_layout(lua_State* lua, const karat_ComponentInfo& info, int enums) {
    const std::span defs = fields_of(info);
    const std::span fields = make_lasting<tables::Field>(lua, defs.size());
    for (std::size_t index = 0; index < defs.size(); ++index) {
        fields[index] = {.name = lasting_copy(lua, defs[index].name),
                         .type = field_type(lua, info.def->name, defs[index], enums),
                         .offset = info.offsets.data[index]};
    }
    const Type* engine_type = tables::find_type(info.def->name);
    Layout& layout = make_lasting<Layout>(lua, 1)[0];
    layout.type = {.kind = Kind::Struct,
                   .size = info.size,
                   .name = lasting_copy(lua, info.def->name),
                   .fields = fields,
                   .defaults = lasting_copy(lua, defaults_of(info)),
                   // A script's fields have no order, so they cannot be given by position.
                   .is_plain = engine_type != nullptr && engine_type->is_component,
                   .is_component = true};
    return layout;
}

} // namespace

const Layout& layout_of(lua_State* lua, const karat_ComponentInfo& info, int enums) {
    luaL_checkstack(lua, stack_for_a_layout, nullptr);
    push_registry_table(lua, &key_of<Layout>);
    push_signature(lua, info, enums);
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, -3) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_pushlightuserdata(lua, &make_layout(lua, info, enums));
        lua_pushvalue(lua, -2);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, -5);
    }
    const auto* layout = static_cast<const Layout*>(lua_touserdata(lua, -1));
    lua_pop(lua, 3);
    return *layout;
}

void require_size(lua_State* lua, const Type& type, std::size_t size) {
    if (size != type.size) [[unlikely]] {
        fail_redeclared(lua, type);
    }
}

void fail_redeclared(lua_State* lua, const Type& type) {
    fail(lua, KARAT_ERROR_CODE_STALE_HANDLE,
         lua_pushfstring(lua, "%s has been declared anew since this was made", type.name),
         "do not keep a component across a reload");
}

} // namespace karat::lua
