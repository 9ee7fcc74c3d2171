#include "callbacks.hpp"

#include "push.hpp"

namespace karat::lua {

/// A userdata whose user value is the Lua function.
struct Callback : tables::Closure {
    State* state = nullptr;
    const Type* type = nullptr;
    karat_World world{};
    /// Another one among the same call's arguments.
    Callback* next = nullptr;
};

namespace {

constexpr int stack_for_a_call = 4;

int call_function(lua_State* lua) {
    const auto& callback = *static_cast<const Callback*>(lua_touserdata(lua, 1));
    const auto* arguments = static_cast<void* const*>(lua_touserdata(lua, 2));
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &callback);
    lua_getiuservalue(lua, -1, 1);
    for (const tables::Parameter& parameter : callback.type->parameters) {
        push_value({lua, callback.state, callback.world}, *parameter.type, *arguments++);
    }
    lua_call(lua, static_cast<int>(callback.type->parameters.size()), 0);
    return 0;
}

/// The message handler, which runs while the stack still shows where the error was raised.
int describe_error(lua_State* lua) {
    push_error_function(lua, "describe");
    lua_pushvalue(lua, 1);
    lua_call(lua, 1, 1);
    return 1;
}

int give_error_to_engine(lua_State* lua) {
    Reader reader({lua, &state_of(lua)});
    const void* info = reader.read(1, *tables::find_type("ErrorInfo"), {"error"});
    karat_raise(static_cast<const karat_ErrorInfo*>(info));
    return 0;
}

void raise_exhaustion() {
    karat_ErrorInfo info = karat_error_info_default();
    info.code = KARAT_ERROR_CODE_LIMIT_EXCEEDED;
    info.message = "Lua has run out of memory or stack";
    karat_raise(&info);
}

void invoke(tables::Closure* closure, void* const* arguments) noexcept {
    auto* callback = static_cast<Callback*>(closure);
    State& state = *callback->state;
    // Systems are kept on Lua's thread, but any thread may write to a log that has a listener.
    if (std::this_thread::get_id() != state.thread) {
        return;
    }
    lua_State* lua = state.main_thread;
    if (lua_checkstack(lua, stack_for_a_call) == 0) {
        raise_exhaustion();
        return;
    }
    ++state.epoch;
    const int top = lua_gettop(lua);
    lua_pushcfunction(lua, describe_error);
    lua_pushcfunction(lua, call_function);
    lua_pushlightuserdata(lua, callback);
    lua_pushlightuserdata(lua, const_cast<void**>(arguments));
    if (lua_pcall(lua, 2, 0, top + 1) != LUA_OK) {
        lua_pushcfunction(lua, give_error_to_engine);
        lua_insert(lua, -2);
        if (lua_pcall(lua, 1, 0, 0) != LUA_OK) {
            raise_exhaustion();
        }
    }
    lua_settop(lua, top);
}

void release(tables::Closure* closure) noexcept {
    const auto* callback = static_cast<Callback*>(closure);
    lua_State* lua = callback->state->main_thread;
    if (std::this_thread::get_id() == callback->state->thread && lua_checkstack(lua, 1) != 0) {
        lua_pushnil(lua);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, callback);
    }
}

} // namespace

void read_callback(Reader& reader, int index, const Type& type, void* slot, const Where& where) {
    lua_State* lua = reader.lua;
    if (lua_isnil(lua, index)) {
        std::memset(slot, 0, type.size);
        return;
    }
    if (!lua_isfunction(lua, index)) {
        fail_type(lua, index, where, "a function");
    }
    reader.callbacks = new (lua_newuserdatauv(lua, sizeof(Callback), 1))
        Callback{{invoke, release}, reader.state, &type, reader.world, reader.callbacks};
    lua_pushvalue(lua, index);
    lua_setiuservalue(lua, -2, 1);
    reader.scratch.anchor();
    type.bind(slot, reader.callbacks);
}

void hand_over_callbacks(const Reader& reader) {
    for (const Callback* each = reader.callbacks; each != nullptr; each = each->next) {
        reader.scratch.push_anchors();
        lua_rawgetp(reader.lua, -1, each);
        lua_rawsetp(reader.lua, LUA_REGISTRYINDEX, each);
        lua_pop(reader.lua, 1);
    }
}

} // namespace karat::lua
