#pragma once

#include <karat/jobs.hpp>
#include <karat/providers/physics.hpp>

#include <memory>

namespace karat {

/// Throws Unsupported if the processor lacks AVX2, or if the plugin cannot be opened.
std::unique_ptr<physics::Provider<physics::Space3D>> make_jolt_physics(Jobs& jobs);

} // namespace karat
