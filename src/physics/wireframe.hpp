// Lines that show what physics sees.
#pragma once

#include "physics/bodies.hpp"
#include "physics/joints.hpp"

#include <span>
#include <vector>

namespace karat::physics {

template <typename S>
std::vector<WireLineOf<S>> make_wireframe(const Bodies<S>& bodies, const Joints<S>& joints,
                                          std::span<const ContactOf<S>> contacts, float metre);

} // namespace karat::physics
