// Casts and overlaps: Box2D's tree finds the candidates, and their true outlines decide.
#pragma once

#include "providers/physics/box2d/outline.hpp"
#include "providers/physics/box2d/units.hpp"

#include <box2d/b2_world.h>

#include <vector>

namespace karat::box2d {

struct Query {
    const b2World& world;
    const Units& units;
    const physics::PieceFilter& filter;
    Outline shape; ///< In the world.

    void cast(Point motion, bool nearest, std::vector<physics::Found<Space>>& found) const;
    void overlap(double margin, std::vector<physics::Found<Space>>& found) const;
};

} // namespace karat::box2d
