#include "queries.hpp"

#include "calls.hpp"
#include "columns.hpp"

#include <memory>
#include <utility>

namespace karat::lua {

namespace {

/// A Pass's user values.
enum PassValue : std::uint8_t { WorldObject = 1, ViewMemory };

struct Pass {
    State* state = nullptr;
    karat_QueryRun run{};
    /// For each column, a view of its first row. An optional one that is absent has no data.
    std::span<View> columns;
    std::span<const karat_Entity> entities;
    /// The one in which the columns and entities were asked for.
    std::uint64_t epoch = 0;
    std::uint64_t batch_number = 0;
    std::uint32_t next_row = 0;
};

/// The entities of one batch. Its user value is the pass.
struct Entities {
    Pass* pass;
    std::uint64_t batch_number;
};

void load_batch(lua_State* lua, Pass& pass) {
    const karat_EntityArray entities = checked(lua, karat_query_run_entities(pass.run));
    pass.entities = {entities.data, entities.count};
    for (View& view : pass.columns) {
        const karat_ColumnView column =
            checked(lua, karat_query_run_column(pass.run, view.batch.term));
        if (column.data != nullptr) {
            require_size(lua, view.layout->type, column.stride);
        }
        view.writable = column.writable;
        view.batch = {pass.run, static_cast<std::byte*>(column.data), pass.state->epoch,
                      view.batch.term, static_cast<std::uint32_t>(column.count)};
    }
    pass.epoch = pass.state->epoch;
}

bool next_batch(lua_State* lua, Pass& pass) {
    refuse_in_finalizer(lua, *pass.state);
    ++pass.state->epoch;
    ++pass.batch_number;
    pass.entities = {};
    pass.next_row = 0;
    if (pass.run.id == 0 || !checked(lua, karat_query_run_next(pass.run))) {
        return false;
    }
    load_batch(lua, pass);
    return true;
}

int end_pass(lua_State* lua) {
    Pass& pass = self<Pass>(lua);
    if (const karat_QueryRun run = std::exchange(pass.run, {}); run.id != 0) {
        ++pass.state->epoch;
        ++pass.batch_number;
        pass.entities = {};
        pass.next_row = 0;
        // It fails only if the run has already ended with its world.
        karat_query_run_destroy(run);
        karat_clear_error();
    }
    return 0;
}

Pass& upvalue_pass(lua_State* lua) {
    Pass& pass = *static_cast<Pass*>(lua_touserdata(lua, lua_upvalueindex(1)));
    if (pass.columns.size() >= LUA_MINSTACK / 2) {
        luaL_checkstack(lua, static_cast<int>(pass.columns.size()) + LUA_MINSTACK, nullptr);
    }
    return pass;
}

int next_entity(lua_State* lua) {
    Pass& pass = upvalue_pass(lua);
    if (pass.next_row == pass.entities.size()) {
        if (!next_batch(lua, pass)) {
            return 0;
        }
    } else if (pass.epoch != pass.state->epoch) {
        load_batch(lua, pass);
    }
    const std::uint32_t row = pass.next_row++;
    const karat_Entity entity = pass.entities[row];
    lua_pushinteger(lua, static_cast<lua_Integer>(entity.id));
    for (const View& column : pass.columns) {
        if (column.batch.data == nullptr) {
            lua_pushnil(lua);
        } else {
            View& view = push_userdata(lua, column);
            view.entity = entity;
            view.row = row;
        }
    }
    return static_cast<int>(pass.columns.size()) + 1;
}

int next_columns(lua_State* lua) {
    Pass& pass = upvalue_pass(lua);
    if (!next_batch(lua, pass)) {
        return 0;
    }
    push_userdata(lua, Entities{&pass, pass.batch_number}, 1);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_setiuservalue(lua, -2, 1);
    for (const View& column : pass.columns) {
        if (column.batch.data == nullptr) {
            lua_pushnil(lua);
        } else {
            push_column(lua, column);
        }
    }
    return static_cast<int>(pass.columns.size()) + 1;
}

std::span<const karat_Entity> current_entities(lua_State* lua) {
    const auto& [pass, batch_number] = self<Entities>(lua);
    if (pass->batch_number != batch_number) {
        fail(lua, KARAT_ERROR_CODE_STALE_HANDLE, "these entities have outlived their batch",
             "copy those that you need into a table");
    }
    if (pass->epoch != pass->state->epoch) {
        load_batch(lua, *pass);
    }
    return pass->entities;
}

int get_entity(lua_State* lua) {
    const std::span entities = current_entities(lua);
    const lua_Unsigned row = static_cast<lua_Unsigned>(lua_tointeger(lua, 2)) - 1;
    if (row >= entities.size()) {
        return 0;
    }
    lua_pushinteger(lua, static_cast<lua_Integer>(entities[row].id));
    return 1;
}

int count_entities(lua_State* lua) {
    lua_pushinteger(lua, static_cast<lua_Integer>(current_entities(lua).size()));
    return 1;
}

/// Pushes the memory of the views.
std::span<View> read_columns(const Context& context, int terms) {
    lua_State* lua = context.lua;
    const auto term_count = static_cast<std::uint32_t>(lua_rawlen(lua, terms));
    auto* views = static_cast<View*>(lua_newuserdatauv(lua, term_count * sizeof(View), 0));
    std::size_t count = 0;
    for (std::uint32_t term = 0; term < term_count; ++term) {
        lua_rawgeti(lua, terms, lua_Integer{term} + 1);
        if (auto* component = to_userdata<Component>(lua, -1)) {
            const Layout* layout = bind(context, *component).layout;
            std::construct_at(views + count++, View{.component = component,
                                                    .layout = layout,
                                                    .type = &layout->type,
                                                    .world = context.world,
                                                    .batch = {.term = term}});
        }
        lua_pop(lua, 1);
    }
    return {views, count};
}

int start_pass(lua_State* lua, lua_CFunction next) {
    luaL_checktype(lua, 3, LUA_TTABLE);
    const karat_Query query{static_cast<std::uint64_t>(luaL_checkinteger(lua, 2))};
    Reader reader({lua, &state_of(lua)});
    refuse_in_finalizer(lua, *reader.state);
    reader.read(1, *reader.state->world_type, {"the query's world"});

    Pass& pass = push_userdata(lua, Pass{reader.state}, ViewMemory);
    const int index = lua_gettop(lua);
    lua_pushvalue(lua, 1);
    lua_setiuservalue(lua, index, WorldObject);
    pass.columns = read_columns(reader, 3);
    lua_setiuservalue(lua, index, ViewMemory);
    lua_pushvalue(lua, index);
    lua_pushcclosure(lua, next, 1);
    lua_pushnil(lua);
    lua_pushnil(lua);
    lua_pushvalue(lua, index);
    pass.run = checked(lua, karat_query_run_create(reader.world, query));
    return 4;
}

} // namespace

void define_queries(lua_State* lua) {
    constexpr luaL_Reg of_passes[] = {{"__close", end_pass}, {"__gc", end_pass}, {}};
    define_userdata<Pass>(lua, "query pass", of_passes);
    constexpr luaL_Reg of_entities[] = {{"__index", get_entity}, {"__len", count_entities}, {}};
    define_userdata<Entities>(lua, "column of entities", of_entities);
}

int query_each(lua_State* lua) {
    return start_pass(lua, next_entity);
}

int query_batches(lua_State* lua) {
    return start_pass(lua, next_columns);
}

} // namespace karat::lua
