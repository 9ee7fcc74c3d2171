// A joint as Jolt's constraints.
#pragma once

#include "providers/physics/jolt/plugin/jolt.hpp"

#include <Jolt/Core/StaticArray.h>
#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>

namespace karat::jolt {

/// A spring with limits takes two.
using Constraints = JPH::StaticArray<JPH::Ref<JPH::TwoBodyConstraint>, 2>;

/// They do not depend on where the bodies are, and are solved in order of `joint`.
Constraints make_constraints(JointId joint, const JointSettings& settings, JPH::Body& body,
                             JPH::Body& base);

void apply_motor(const Constraints& constraints, const JointSettings& settings);

} // namespace karat::jolt
