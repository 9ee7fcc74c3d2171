#pragma once

#include "providers/physics/box2d/outline.hpp"
#include "providers/physics/box2d/units.hpp"

#include <box2d/b2_body.h>
#include <box2d/b2_joint.h>

namespace karat::box2d {

b2Joint* create_joint(const physics::JointSettings<Space>& settings, b2Body& body, b2Body& base,
                      const Units& units);

/// Does nothing to a joint that can have no motor.
void drive_joint(b2Joint& joint, float speed, float force, const Units& units);

} // namespace karat::box2d
