// Decides which of Box2D's contacts count, and reports when those begin and end.
#pragma once

#include "providers/physics/box2d/outline.hpp"
#include "providers/physics/box2d/units.hpp"

#include <box2d/b2_contact.h>
#include <box2d/b2_world_callbacks.h>

#include <vector>

namespace karat::box2d {

struct TouchEvents {
    std::vector<physics::Touch<Space>> began;
    std::vector<physics::Touch<Space>> ended;
};

class Contacts final : public b2ContactListener, public b2ContactFilter {
public:
    Contacts(const Units& units, TouchEvents& events);

    /// Whether it was reported as begun, and has not ended.
    static bool counts(b2Contact& contact);
    [[nodiscard]] physics::Touch<Space> touch_of(b2Contact& contact) const;

    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
    void PreSolve(b2Contact* contact, const b2Manifold* previous) override;
    void EndContact(b2Contact* contact) override;

    float seconds = 0; ///< Of the substep that is running.

private:
    const Units* units_;
    TouchEvents* events_;
};

} // namespace karat::box2d
