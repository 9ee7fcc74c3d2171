// After each impact, Box2D searches all of its contacts for the next. A heap has hundreds of
// impacts with the ground in a step, and nearly all its contacts are between ordinary bodies, which
// have none. So those are kept at the back of the list, and the search is shown only the front.
#include "providers/physics/box2d/stepping.hpp"

#include "providers/physics/box2d/insides.hpp"

#include <box2d/b2_body.h>
#include <box2d/b2_fixture.h>

namespace karat::box2d {
namespace {

bool can_have_impact(const b2Contact& contact) {
    const auto is_swept_against = [](const b2Body* body) {
        return body->GetType() != b2_dynamicBody || body->IsBullet();
    };
    return is_swept_against(contact.GetFixtureA()->GetBody()) ||
           is_swept_against(contact.GetFixtureB()->GetBody());
}

/// A run of contacts that are linked to each other.
struct ContactRun {
    b2Contact* first = nullptr;
    b2Contact* last = nullptr;

    /// Links a contact to its end. That contact keeps whatever follows it.
    void append(b2Contact* contact) {
        (last != nullptr ? ContactInsides::next(*last) : first) = contact;
        if (contact != nullptr) {
            ContactInsides::previous(*contact) = last;
            last = contact;
        }
    }
};

/// Leaves the world only the contacts that can have an impact, in their order. Returns the rest.
b2Contact* set_others_aside(b2World& world) {
    ContactRun kept;
    ContactRun others;
    // Box2D puts new contacts first, so those that were set aside before are all at the back.
    b2Contact* contact = world.GetContactList();
    for (; contact != nullptr && (ContactInsides::flags(*contact) & ContactInsides::set_aside) == 0;
         contact = contact->GetNext()) {
        if (can_have_impact(*contact)) {
            kept.append(contact);
        } else {
            ContactInsides::flags(*contact) |= ContactInsides::set_aside;
            others.append(contact);
        }
    }
    kept.append(nullptr);
    others.append(contact);
    WorldInsides::first_contact(world) = kept.first;
    return others.first;
}

void put_back(b2World& world, b2Contact* others) {
    ContactRun all{.first = world.GetContactList()};
    for (b2Contact* contact = all.first; contact != nullptr; contact = contact->GetNext()) {
        all.last = contact;
    }
    all.append(others);
    WorldInsides::first_contact(world) = all.first;
}

} // namespace

void step_world(b2World& world, float seconds, std::int32_t velocity_iterations,
                std::int32_t position_iterations) {
    world.SetContinuousPhysics(false);
    world.Step(seconds, velocity_iterations, position_iterations);

    // This adds contacts, but destroys none.
    b2Contact* others = set_others_aside(world);
    WorldInsides::solve_impacts(world, {.dt = seconds, .velocityIterations = velocity_iterations});
    put_back(world, others);
}

} // namespace karat::box2d
