// Jolt finds where two shapes meet by iteration. For two with sharp edges that all but touch, its
// depth can be a millimetre out and its normal many degrees. Most meetings are on a face, though,
// and there both can be worked out exactly.
#pragma once

#include "providers/physics/jolt/plugin/jolt.hpp"

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexShape.h>
#include <Jolt/Physics/Collision/TransformedShape.h>

#include <optional>

namespace karat::jolt {

struct Separation {
    JPH::Vec3 normal; ///< Out of the body.
    float gap = 0;    ///< Along it. Negative is an overlap.
};

/// A face of either shape that parts the two as well as `hit` says, if there is one. `hit` has its
/// faces. It and `probe_centre`, which is where the probe was then, are relative to `origin`.
std::optional<Separation> find_face_contact(const JPH::ConvexShape& probe,
                                            JPH::Mat44Arg probe_centre,
                                            const JPH::TransformedShape& body, JPH::Vec3Arg origin,
                                            const JPH::CollideShapeResult& hit);

} // namespace karat::jolt
