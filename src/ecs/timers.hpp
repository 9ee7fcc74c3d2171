#pragma once

#include <karat/world.hpp>

namespace karat {

/// The built-in system that counts down every Timer.
void run_timers(World& world, double dt);

} // namespace karat
