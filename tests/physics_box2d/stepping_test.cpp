#include "providers/physics/box2d/stepping.hpp"

#include "providers/physics/box2d/arena.hpp"

#include <box2d/b2_body.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_contact.h>
#include <box2d/b2_edge_shape.h>
#include <box2d/b2_polygon_shape.h>
#include <gtest/gtest.h>

#include <deque>
#include <functional>
#include <vector>

namespace karat::test {
namespace {

void expect_no_contact_lost(b2World& world) {
    int count = 0;
    for (b2Contact* contact = world.GetContactList(); contact != nullptr;
         contact = contact->GetNext()) {
        ++count;
    }
    ASSERT_EQ(count, world.GetContactCount());
}

/// Hurls bodies into a funnel of bare edges, and takes the oldest out. Returns where they have
/// been.
std::vector<float> hurl_into_funnel(const std::function<void(b2World&)>& step) {
    box2d::Arena arena;
    const box2d::Arena::Use use(arena);
    b2World world({0, 10});
    world.SetAllowSleeping(false);
    b2BodyDef definition;
    b2Body* funnel = world.CreateBody(&definition);
    for (const float side : {-20.0F, 20.0F}) {
        b2EdgeShape edge;
        edge.SetTwoSided({side, -20}, {0, 0});
        funnel->CreateFixture(&edge, 0);
    }
    b2PolygonShape crate;
    crate.SetAsBox(0.2F, 0.1F);
    b2CircleShape pellet;
    pellet.m_radius = 0.15F;

    std::deque<b2Body*> bodies;
    std::vector<float> trail;
    for (int tick = 0; tick < 150; ++tick) {
        definition.type = b2_dynamicBody;
        definition.position = {static_cast<float>(tick * 7 % 11) / 5 - 1, -4};
        definition.linearVelocity = {0, 40};
        definition.bullet = tick % 9 == 0;
        bodies.push_back(world.CreateBody(&definition));
        bodies.back()->CreateFixture(tick % 2 == 0 ? static_cast<b2Shape*>(&crate) : &pellet, 1);
        if (bodies.size() > 80) {
            world.DestroyBody(bodies.front());
            bodies.pop_front();
        }
        step(world);
        expect_no_contact_lost(world);
        for (const b2Body* body : bodies) {
            trail.insert(trail.end(), {body->GetPosition().x, body->GetPosition().y});
        }
    }
    return trail;
}

TEST(Box2DStepping, GivesTheSameBitsAsBox2DsOwn) {
    const auto own = [](b2World& world) { world.Step(1.0F / 60, 8, 3); };
    const auto karats = [](b2World& world) { box2d::step_world(world, 1.0F / 60, 8, 3); };
    const auto without_impacts = [&](b2World& world) {
        world.SetContinuousPhysics(false);
        own(world);
    };
    const std::vector<float> expected = hurl_into_funnel(own);
    EXPECT_TRUE(hurl_into_funnel(karats) == expected);
    EXPECT_FALSE(hurl_into_funnel(without_impacts) == expected);
}

} // namespace
} // namespace karat::test
