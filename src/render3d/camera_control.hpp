#pragma once

#include <karat/input.hpp>
#include <karat/schedule.hpp>
#include <karat/window.hpp>
#include <karat/world.hpp>

namespace karat::render3d {

/// Adds the systems behind OrbitCamera and FlyCamera. They steer in ticks, so runs still replay.
void add_camera_control(World& world, Schedule& schedule, Input& input, const Window& window);

} // namespace karat::render3d
