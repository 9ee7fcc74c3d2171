#pragma once

#include "ecs/commands.hpp"
#include "ecs/types.hpp"

#include <karat/activity.hpp>
#include <karat/schedule.hpp>

#include <algorithm>
#include <exception>

namespace karat {

constexpr bool is_tick_stage(Stage stage) {
    return stage >= Stage::PreTick && stage <= Stage::PostTick;
}

struct System {
    SystemDef def;
    SystemFunction function;
    std::uint64_t name_hash = 0;
    /// Whether it uses a type that is tied to the game's thread.
    bool needs_main_thread = false;
    /// For one that is tied to scenes: the one for which it runs. Empty while it sits out.
    InScene running_for;
    // For a parallel system, until its group has finished.
    CommandQueue commands;
    std::exception_ptr failure;

    [[nodiscard]] bool sits_out() const { return !def.scene.empty() && running_for.scene.id == 0; }
    [[nodiscard]] bool writes(ComponentId id) const {
        return std::ranges::find(def.access.writes, id) != def.access.writes.end();
    }
    [[nodiscard]] bool uses(ComponentId id) const {
        return writes(id) || std::ranges::find(def.access.reads, id) != def.access.reads.end();
    }
};

} // namespace karat
