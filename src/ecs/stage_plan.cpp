#include "ecs/stage_plan.hpp"

#include <algorithm>

namespace karat {

namespace {

bool writes_what_other_uses(const System& system, const System& other) {
    return std::ranges::any_of(system.def.access.writes,
                               [&](ComponentId id) { return other.uses(id); });
}

bool conflict(const System& a, const System& b) {
    return (a.def.access.spawns && b.def.access.spawns) ||
           (a.def.access.random && b.def.access.random) || writes_what_other_uses(a, b) ||
           writes_what_other_uses(b, a);
}

/// Puts a system in the wave after the last one that holds an earlier system it conflicts with.
void add_to_waves(std::vector<Wave>& waves, System& system) {
    const auto conflicts = [&](const System* other) { return conflict(system, *other); };
    std::size_t index = waves.size();
    while (index > 0 && std::ranges::none_of(waves[index - 1].anywhere, conflicts) &&
           std::ranges::none_of(waves[index - 1].on_main_thread, conflicts)) {
        --index;
    }
    Wave& wave = index == waves.size() ? waves.emplace_back() : waves[index];
    (system.needs_main_thread ? wave.on_main_thread : wave.anywhere).push_back(&system);
}

} // namespace

std::vector<Step> plan_stage(const std::vector<std::shared_ptr<System>>& systems) {
    std::vector<Step> steps;
    const System* previous = nullptr;
    for (const std::shared_ptr<System>& system : systems) {
        const bool joins = previous != nullptr && previous->def.parallel && system->def.parallel &&
                           previous->def.set == system->def.set;
        Step& step = joins ? steps.back() : steps.emplace_back();
        step.systems.push_back(system);
        if (system->def.parallel) {
            add_to_waves(step.waves, *system);
        }
        previous = system.get();
    }
    return steps;
}

} // namespace karat
