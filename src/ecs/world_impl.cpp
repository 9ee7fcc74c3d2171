#include "ecs/world_impl.hpp"

#include "core/fail.hpp"
#include "core/hash.hpp"
#include "ecs/field.hpp"
#include "ecs/relayout.hpp"

#include <cstring>
#include <utility>

namespace karat {

namespace {

System*& this_threads_system() {
    thread_local System* system = nullptr;
    return system;
}

void mark_values(ValueStore& store, const ComponentType& type, const std::byte* values,
                 std::size_t count) {
    for (std::size_t field = 0; field < type.info.offsets.size(); ++field) {
        if (!holds_value(type.info.def.fields[field].type)) {
            continue;
        }
        for (std::size_t row = 0; row < count; ++row) {
            std::uint64_t id = 0;
            std::memcpy(&id, values + (row * type.info.size) + type.info.offsets[field], sizeof id);
            store.mark(id);
        }
    }
}

} // namespace

World::Impl::Impl(std::uint64_t seed) : random(seed) {
    for (const auto& type : store.types.all()) {
        singletons.emplace_back(type->info.size);
        type->native = true;
    }
    current_scene_ = &singletons[store.in_scene_type->index];
}

const InScene* World::Impl::find_owning_scene() const {
    const System* system = current_system();
    return system != nullptr && !system->def.scene.empty()
               ? &system->running_for
               : reinterpret_cast<const InScene*>(current_scene_->resource.data());
}

ComponentType& World::Impl::declare(const ComponentDef& def) {
    ComponentType* known = store.types.find(def.name);
    if (known == nullptr || known->provisional) {
        require_not_parallel(fmt::format("declare {}", def.name));
    }
    if (known != nullptr && known->provisional) {
        redescribe_provisional(*this, *known, def);
        known->provisional = false;
    }
    ComponentType& type = store.types.declare(def);
    if (type.index == singletons.size()) {
        singletons.emplace_back(type.info.size);
    }
    return type;
}

System* World::Impl::current_system() const {
    return in_parallel ? this_threads_system() : exclusive_system;
}

System* World::Impl::enter_parallel_system(System* system) {
    return std::exchange(this_threads_system(), system);
}

System& World::Impl::parallel_system() const {
    System* system = current_system();
    if (system == nullptr) {
        fail(ErrorCode::AccessViolation,
             "a job used the world while parallel systems were running");
    }
    return *system;
}

void World::Impl::close_query_runs() {
    if (open_runs > 0) {
        open_runs = 0;
        ++run_epoch;
        commands.flush(structure());
    }
}

void World::Impl::end_parallel() {
    in_parallel = false;
    // Runs that they left open were never counted in `open_runs`.
    ++run_epoch;
    queries.start_tracking();
}

void World::Impl::check_declared(const ComponentType& type, Use use) const {
    const System& system = parallel_system();
    const bool writing = use == Use::Write;
    if (writing ? !system.writes(type.id) : !system.uses(type.id)) {
        const std::string_view verb = writing ? "writes" : "reads";
        fail(ErrorCode::AccessViolation,
             fmt::format("the parallel system '{}' {} {} without declaring it", system.def.name,
                         verb, type.name()),
             fmt::format("add it to the system's access.{}", verb));
    }
}

void World::Impl::check_declared(bool SystemAccess::* flag, std::string_view name) const {
    if (!(parallel_system().def.access.*flag)) {
        fail(ErrorCode::AccessViolation, fmt::format("the parallel system '{}' needs access.{}",
                                                     parallel_system().def.name, name));
    }
}

void World::Impl::require_not_parallel(std::string_view action) const {
    if (in_parallel) {
        fail(ErrorCode::AccessViolation,
             fmt::format("the parallel system '{}' cannot {}", parallel_system().def.name, action),
             "do it during set-up, or in a system that is not parallel");
    }
}

Cursor World::Impl::cursor_for(std::uint64_t subject) const {
    // The worlds of a game may be read by each other's systems.
    const System* system = has_frames ? this_threads_system() : current_system();
    const bool simulates = in_tick || (system != nullptr && is_tick_stage(system->def.stage));
    return {.key = hash_bytes(detail::bytes_of(subject), system != nullptr ? system->name_hash : 0),
            .presentation = !simulates && (has_frames || system != nullptr)};
}

CommandQueue& World::Impl::queue() {
    return in_parallel ? parallel_system().commands : commands;
}

void World::Impl::submit(const Change& change) {
    if (defers()) {
        queue().push(change);
    } else {
        structure().apply(change);
    }
}

void World::Impl::fail_not_alive(Entity entity) {
    if (!entity) {
        fail_stale_handle("entity", 0);
    }
    fail(ErrorCode::StaleHandle,
         fmt::format("entity {}v{} was despawned, or is not from this world",
                     handle_index(entity.id), handle_generation(entity.id)),
         "check world.alive() before using an entity that may be gone");
}

void World::Impl::begin_tick(bool is_resimulation, Jobs& jobs) {
    value_store.set_pinning(false);
    propagate();
    interpolation.begin_tick(jobs);
    in_tick = true;
    skips_paused = true;
    resimulating = is_resimulation;
}

void World::Impl::end_tick(bool finished) {
    in_tick = false;
    skips_paused = false;
    resimulating = false;
    propagate();
    interpolation.end_tick();
    if (!finished) {
        return;
    }
    ++tick;
    for (Singletons& singleton : singletons) {
        singleton.events.end_tick();
        if (!has_frames) {
            singleton.events.end_frame();
        }
    }
    if (value_store.wants_collection()) {
        collect_values();
    }
}

void World::Impl::end_frame() {
    for (const auto& type : store.types.all()) {
        EventQueue& events = singletons[type->index].events;
        events.end_frame();
        if (type->info.def.presentation) {
            // They must expire while the simulation is paused, too.
            events.end_tick();
        }
    }
}

void World::Impl::propagate() {
    propagation_2d.run(propagated);
    propagation_3d.run(propagated);
    propagated = store.advance_clock();
}

void World::Impl::collect_values() {
    for (const Table* table : store.sorted_tables()) {
        for (const Column& column : table->columns()) {
            mark_values(value_store, *column.type, column.at(0), table->size());
        }
    }
    for (const auto& type : store.types.all()) {
        const Singletons& singleton = singletons[type->index];
        const ColumnView events = singleton.events.from(0);
        mark_values(value_store, *type, events.data, events.count);
        mark_values(value_store, *type, singleton.resource.data(), singleton.has_resource ? 1 : 0);
        mark_values(value_store, *type, type->info.def.defaults.data(), 1);
    }
    value_store.sweep();
}

} // namespace karat
