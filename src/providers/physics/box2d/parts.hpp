// A body's pieces as Karat knows them, beside the fixtures that stand for them in Box2D.
#pragma once

#include "providers/physics/box2d/outline.hpp"
#include "providers/physics/box2d/units.hpp"

#include <box2d/b2_body.h>
#include <box2d/b2_fixture.h>

#include <span>
#include <vector>

namespace karat::box2d {

/// A convex piece, or one segment of a chain, in its body's pixels. It never changes, so snapshots
/// share it.
struct Part {
    physics::Surface surface;
    physics::BodyId body = physics::no_body;
    bool segment = false;
    Outline outline;
    Point top; ///< The piece's own -y.
    /// For a segment, the chain's points on either side of it.
    Point before;
    Point after;

    [[nodiscard]] bool is_capsule() const { return outline.count == 2 && !segment; }
};

inline const Part& part_of(b2Fixture* fixture) {
    return *fixture->GetUserData().part;
}

/// Throws for a piece that is too large.
std::vector<Part> parts_of(physics::BodyId body, std::span<const physics::Piece<Space>> pieces,
                           const Units& units);

/// Throws for a body that is too heavy. A `mass` of 0 is worked out from the densities.
b2MassData mass_of(std::span<const Part> parts, float mass, const Units& units);

/// In slops: how far a fixture's skin is outside the outline, and its core inside it.
constexpr double skin_outside = 0.5;
constexpr double core_inside = 1.5;
/// In slops: the farthest that an outline's corner sticks out of its fixture.
constexpr double deepest_corner = 8;

/// The fixtures point to `part`.
void add_fixtures(b2Body& body, const Part& part, const Units& units);

} // namespace karat::box2d
