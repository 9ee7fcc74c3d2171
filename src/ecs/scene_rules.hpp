// What the schedule and the features need to know of the scene stack, which lies above them.
#pragma once

#include <karat/query.hpp>
#include <karat/schedule.hpp>
#include <karat/values.hpp>

#include <cstdint>

namespace karat {

struct ComponentType;

struct SceneStatus {
    bool loaded = false;
    bool paused = false;
    bool hidden = false;
    /// The tick in which it was entered.
    std::uint64_t entered = 0;
};

class SceneRules {
public:
    SceneRules() = default;
    SceneRules(const SceneRules&) = delete;
    SceneRules& operator=(const SceneRules&) = delete;
    virtual ~SceneRules() = default;

    /// The scene for which a system that names some should run now, or empty if it should not.
    [[nodiscard]] virtual String scene_to_run(const SystemDef& system) const = 0;
    /// The empty name stands for what belongs to no scene, which is always loaded.
    [[nodiscard]] virtual SceneStatus status(String scene) const = 0;

    /// The events that waited for a reader while its scene was paused, followed by `fresh`.
    virtual ColumnView with_waiting_events(String scene, const ComponentType& type,
                                           std::uint64_t reader, ColumnView fresh) = 0;
    /// After a tick's systems, and before any events expire.
    virtual void end_tick() = 0;
};

} // namespace karat
