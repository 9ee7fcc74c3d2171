// Casts and overlaps, as Provider describes them.
#pragma once

#include "providers/physics/jolt/plugin/scene.hpp"

#include <vector>

namespace karat::jolt {

void cast(const Host& host, const Scene& scene, const Geometry& shape, JPH::Vec3Arg motion,
          const physics::PieceFilter& filter, bool nearest, std::vector<Found>& found);

void overlap(const Host& host, const Scene& scene, const Geometry& shape, float margin,
             const physics::PieceFilter& filter, std::vector<Found>& found);

} // namespace karat::jolt
