// The inside of a World, for the ECS's own files and for modules that read tables directly.
#pragma once

#include "ecs/commands.hpp"
#include "ecs/cursors.hpp"
#include "ecs/event_queue.hpp"
#include "ecs/hierarchy.hpp"
#include "ecs/interpolation.hpp"
#include "ecs/propagation.hpp"
#include "ecs/query_cache.hpp"
#include "ecs/scene_rules.hpp"
#include "ecs/store.hpp"
#include "ecs/system.hpp"
#include "ecs/value_store.hpp"

#include <karat/world.hpp>

#include <deque>
#include <string_view>
#include <vector>

namespace karat {

class ZoneSink;

/// What a world holds of one type apart from its entities.
struct Singletons {
    explicit Singletons(std::uint32_t size) : resource(size), events(size) {}

    SharedBytes resource;
    bool has_resource = false;
    EventQueue events;
};

enum class Use : std::uint8_t { Read, Write };

struct World::Impl {
    explicit Impl(std::uint64_t seed);

    ComponentType& declare(const ComponentDef& def);
    [[nodiscard]] Structure structure() { return {store, hierarchy, interpolation}; }

    // Systems

    /// The system that this thread is running, or null.
    [[nodiscard]] System* current_system() const;
    /// Marks this thread as running a parallel system, and returns the one that it was running.
    static System* enter_parallel_system(System* system);
    /// Ends the query runs that a system left open, and applies their changes.
    void close_query_runs();
    /// Does what had to wait for parallel systems, apart from applying their changes.
    void end_parallel();

    /// Throws if a parallel system is running that did not declare this use.
    void check_access(const ComponentType& type, Use use) const {
        if (in_parallel) [[unlikely]] {
            check_declared(type, use);
        }
    }
    /// The same for one of the flags in SystemAccess.
    void check_access(bool SystemAccess::* flag, std::string_view name) const {
        if (in_parallel) [[unlikely]] {
            check_declared(flag, name);
        }
    }
    void require_not_parallel(std::string_view action) const;
    /// The calling system's cursor for a query or event type.
    [[nodiscard]] Cursor cursor_for(std::uint64_t subject) const;

    // Structural changes

    [[nodiscard]] bool defers() const { return in_parallel || open_runs > 0; }
    [[nodiscard]] CommandQueue& queue();
    /// Applies a change now, or queues it.
    void submit(const Change& change);
    void require_alive(Entity entity) const {
        if (!store.entities.alive(entity)) [[unlikely]] {
            fail_not_alive(entity);
        }
    }

    /// The scene that owns what is made now, or null.
    [[nodiscard]] const InScene* owning_scene() const {
        return current_scene_->has_resource ? find_owning_scene() : nullptr;
    }

    // Time

    /// Whether to start a sound or a particle effect now. `key` tells one from another.
    [[nodiscard]] bool starts_effect(std::uint64_t key) const {
        return in_tick && is_new_effect ? is_new_effect(key) : !resimulating;
    }
    void begin_tick(bool is_resimulation, Jobs& jobs);
    /// A tick that threw is not counted.
    void end_tick(bool finished);
    void end_frame();
    void propagate();
    /// After the state has been replaced: ticks get these cursors, and frames start afresh.
    void restore_cursors(const std::vector<Cursor>& saved);

    Store store;
    Hierarchy hierarchy{store};
    Interpolation interpolation{store, hierarchy};
    Propagation2D propagation_2d{store, hierarchy, store.transform_2d};
    Propagation3D propagation_3d{store, hierarchy, store.transform_3d};
    QueryCache queries{store};
    ValueStore value_store;
    Values values{value_store};
    /// By type index.
    std::deque<Singletons> singletons;
    Cursors cursors;
    std::vector<StatePart> parts;
    Random random;
    std::uint64_t tick = 0;
    Stamp propagated = 0;

    /// Counts restores, after which stamps say nothing about what a cache last saw.
    std::uint64_t restore_count = 0;
    /// Whether a game draws frames of this world. Events then wait for frame systems as well.
    bool has_frames = false;
    bool in_tick = false;
    bool resimulating = false;
    /// Whether queries pass over paused entities: in a tick, except while scenes change.
    bool skips_paused = false;
    bool in_parallel = false;
    /// The running system, unless it is a parallel one.
    System* exclusive_system = nullptr;
    std::int32_t open_runs = 0;
    /// Query runs from an earlier epoch have been ended.
    std::uint64_t run_epoch = 0;
    CommandQueue commands;
    /// Set during a reload. It sees each declaration, and may change a known type to match it.
    std::function<void(ComponentType& type, const ComponentDef& def)> on_declare;
    /// Asked for a name that `find_component` does not know. It may declare that type.
    std::function<void(std::string_view name)> on_unknown_type;
    /// Set in a rollback match, where a tick that runs again may do what it did not before.
    std::function<bool(std::uint64_t key)> is_new_effect;
    /// Set on a client, whose ticks run only some of their systems.
    std::function<bool(const SystemDef& def)> ticks_run;
    /// Null in a world that has no scene stack.
    SceneRules* scene_rules = nullptr;
    /// Null unless the profiler is timing.
    ZoneSink* zones = nullptr;

private:
    [[noreturn]] static void fail_not_alive(Entity entity);
    void check_declared(const ComponentType& type, Use use) const;
    void check_declared(bool SystemAccess::* flag, std::string_view name) const;
    [[nodiscard]] System& parallel_system() const;
    void collect_values();
    [[nodiscard]] const InScene* find_owning_scene() const;

    /// Of InScene, which is a resource while any scene is loaded.
    const Singletons* current_scene_ = nullptr;
};

} // namespace karat
