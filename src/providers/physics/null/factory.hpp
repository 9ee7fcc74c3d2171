#pragma once

#include <karat/providers/physics.hpp>

#include <memory>

namespace karat {

/// Providers in which nothing moves, weighs anything or is found.
std::unique_ptr<physics::Provider<physics::Space2D>> make_null_physics_2d();
std::unique_ptr<physics::Provider<physics::Space3D>> make_null_physics_3d();

} // namespace karat
