// Comes before any other header of Jolt's, and converts between its types and Karat's.
#pragma once

#include "providers/physics/jolt/host.hpp"

#include <Jolt/Jolt.h>

namespace karat::jolt {

using physics::BodyId;
using physics::JointId;
using Found = physics::Found<Space>;
using Geometry = physics::Geometry<Space>;
using JointSettings = physics::JointSettings<Space>;
using Motion = physics::Motion<Space>;
using Piece = physics::Piece<Space>;
using Pose = physics::Pose<Space>;
using StepResult = physics::StepResult<Space>;
using StepSettings = physics::StepSettings<Space>;
using Touch = physics::Touch<Space>;

/// How far resting bodies may sink into each other, in metres.
constexpr float slop = 0.005F;

inline JPH::Vec3 to_jolt(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

inline JPH::Quat to_jolt(Quat turn) {
    return JPH::Quat(turn.x, turn.y, turn.z, turn.w).Normalized();
}

inline Vec3 to_karat(JPH::Vec3Arg vector) {
    return {vector.GetX(), vector.GetY(), vector.GetZ()};
}

inline Quat to_karat(JPH::QuatArg turn) {
    return {turn.GetX(), turn.GetY(), turn.GetZ(), turn.GetW()};
}

} // namespace karat::jolt
