// Works out which of a stage's systems can run at the same time.
#pragma once

#include "ecs/system.hpp"

#include <memory>
#include <vector>

namespace karat {

/// Parallel systems of which no two conflict.
struct Wave {
    std::vector<System*> anywhere;
    std::vector<System*> on_main_thread;
};

/// One system that runs alone, or neighbouring parallel systems of one set.
struct Step {
    /// In order. Shared, so that a system outlives its own replacement or removal.
    std::vector<std::shared_ptr<System>> systems;
    /// Empty for a system that runs alone.
    std::vector<Wave> waves;
};

/// `systems` is in running order.
std::vector<Step> plan_stage(const std::vector<std::shared_ptr<System>>& systems);

} // namespace karat
