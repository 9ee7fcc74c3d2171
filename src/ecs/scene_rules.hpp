// What the schedule and the features need to know of the scene stack, which lies above them.
#pragma once

#include <karat/schedule.hpp>
#include <karat/values.hpp>

#include <cstdint>

namespace karat {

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
};

} // namespace karat
