#pragma once

#include <box2d/b2_world.h>

#include <cstdint>

namespace karat::box2d {

/// Does what b2World::Step does, much sooner in a heap. The world's bodies must never change their
/// type, or whether they are bullets.
void step_world(b2World& world, float seconds, std::int32_t velocity_iterations,
                std::int32_t position_iterations);

} // namespace karat::box2d
