// Events, sensors, layers and masks.
#include "physics/lab.hpp"

#include <algorithm>
#include <cmath>

namespace karat::test {
namespace {

CONFORMANCE_SUITE(Contacts, &PhysicsCapabilities::simulates);

TEST_P(Contacts, EnterWithTheirPlaceAndSpeedAndExitOnce) {
    const Entity floor = add_floor();
    const Entity dropped = add_body({3, 2.3F}, {}, ball(0.5F));
    run(0.5F);
    EXPECT_EQ(story(dropped, floor), "");
    EXPECT_FALSE(touching(dropped, floor));
    run(1);
    ASSERT_EQ(story(dropped, floor), "+");
    const Contact3D landing = events[0];
    EXPECT_FALSE(landing.sensor);
    EXPECT_TRUE(near(landing.point, {3, 0}, 0.1F));
    EXPECT_TRUE(near(landing.normal, {0, landing.a == floor ? 1.0F : -1.0F}, 1e-3F));
    EXPECT_NEAR(landing.speed, std::sqrt(2 * gravity * 1.8F), 2 * gravity * dt);
    EXPECT_TRUE(touching(floor, dropped));
    apply_impulse(dropped, {0, 8});
    run(0.5F);
    EXPECT_EQ(story(dropped, floor), "+-");
    EXPECT_FALSE(touching(dropped, floor));
}

TEST_P(Contacts, EachBounceEntersAndExits) {
    const Entity floor = add_floor({.restitution = 1});
    const Entity rubber = add_body({0, 1.75F}, {}, ball(0.5F));
    run(3);
    EXPECT_EQ(story(rubber, floor), "+-+-+-");
}

TEST_P(Contacts, StayInEveryTickForThoseThatAsk) {
    const Entity floor = add_floor();
    const Entity loud = add_body({0, 0.5F}, {}, {.stay_events = true});
    const Entity quiet = add_body({3, 0.5F});
    run(2);
    EXPECT_EQ(story(quiet, floor), "+");
    events.clear();
    tick(5);
    EXPECT_EQ(story(loud, floor), "=====");
    EXPECT_TRUE(near(events.back().point, {0, 0}, 0.75F));
}

TEST_P(Contacts, AreListedFromTheSideOfTheOneThatAsks) {
    const Entity floor = add_floor();
    const Entity lower = add_body({0, 0.5F});
    const Entity upper = add_body({0, 1.5F});
    run(0.3F);
    EXPECT_EQ(contacts().size(), 2);
    const std::vector<Contact3D> own = contacts(lower);
    ASSERT_EQ(own.size(), 2);
    EXPECT_NE(own[0].b, own[1].b);
    for (const Contact3D& contact : own) {
        EXPECT_EQ(contact.a, lower);
        EXPECT_EQ(contact.phase, ContactPhase::Stay);
        EXPECT_TRUE(near(contact.normal, {0, contact.b == upper ? 1.0F : -1.0F}, 0.01F));
    }
    EXPECT_FALSE(touching(upper, floor));
}

TEST_P(Contacts, ExitWhenOneIsDespawnedEvenIfAnotherTakesItsPlace) {
    const Entity floor = add_floor();
    const Entity zone = add({0, 1}, {.sensor = true});
    const Entity first = add_body({0, 0.5F});
    run(1);
    world.despawn(first);
    const Entity second = add_body({0, 0.5F});
    run(0.2F);
    for (const Entity other : {floor, zone}) {
        EXPECT_EQ(story(first, other), "+-");
        EXPECT_EQ(story(second, other), "+");
    }
}

TEST_P(Contacts, OutlastAChangeToABodyThatStillTouches) {
    const Entity floor = add_floor();
    const Entity crate = add_body({0, 0.5F});
    run(0.2F);
    put(crate, Body3D{.mass = 5});
    run(0.2F);
    put(floor, Collider3D{.width = 10, .depth = 10, .friction = 1});
    run(0.2F);
    EXPECT_EQ(story(crate, floor), "+");
}

TEST_P(Contacts, ASensorReportsWhatPassesAndStopsNothing) {
    const Entity faller = add_body({0, 3});
    const Entity zone = add({}, {.width = 4, .height = 2, .sensor = true});
    const Entity drone =
        add_body({-4, 0}, {.kind = BodyKind::Kinematic, .velocity = {3, 0}}, box(0.2F, 0.2F));
    run(0.5F);
    EXPECT_EQ(story(zone, faller), "");
    run(0.2F);
    ASSERT_EQ(story(zone, faller), "+");
    EXPECT_EQ(heard(zone, faller)[0].a, zone);
    EXPECT_TRUE(heard(zone, faller)[0].sensor);
    EXPECT_TRUE(touching(faller, zone));
    run(1.8F);
    EXPECT_EQ(story(zone, faller), "+-");
    EXPECT_EQ(story(zone, drone), "+-");
    EXPECT_NEAR(velocity(faller).y, -2.5 * gravity, 0.01);
}

TEST_P(Contacts, ASensorOnABodyFeelsTheLevelButNotItsOwnBody) {
    const Entity floor = add_floor();
    const Entity hero = add_body({0, 2});
    const Entity feet = add({0, -0.5F}, {.width = 0.5F, .height = 0.4F, .sensor = true});
    world.set_parent(feet, hero);
    run(2);
    EXPECT_NEAR(position(hero).y, 0.5, resting);
    EXPECT_EQ(story(feet, floor), "+");
    EXPECT_EQ(story(feet, hero), "");
}

TEST_P(Contacts, AStaticSensorReportsOtherSensorsButNotTheLevel) {
    const Entity floor = add_floor();
    const Entity coin = add({}, {.sensor = true});
    const Entity magnet = add({0.5F, 0}, {.sensor = true});
    run(0.2F);
    EXPECT_EQ(story(coin, floor), "");
    EXPECT_EQ(story(coin, magnet), "+");
    set_position(magnet, {5, 0});
    run(0.2F);
    EXPECT_EQ(story(coin, magnet), "+-");
}

// Physics looks from the sensors or from the moving bodies, whichever are fewer.
TEST_P(Contacts, SensorsAgreeWithAQueryHoweverManyBodiesMove) {
    Random random(3);
    const auto anywhere = [&](float reach) {
        return Vec3{static_cast<float>(random.range(-reach, reach)),
                    static_cast<float>(random.range(-reach, reach))};
    };
    Entities zones(12);
    std::ranges::generate(
        zones, [&] { return add(anywhere(4), {.width = 2, .height = 2, .sensor = true}); });
    Entities drones(24);
    std::ranges::generate(drones, [&] { return add_body(anywhere(4), {BodyKind::Kinematic}); });
    std::size_t overlaps = 0;
    for (std::size_t round = 0; round < 30; ++round) {
        const std::size_t moving = round % 3 * round % drones.size();
        for (std::size_t index = 0; index < drones.size(); ++index) {
            set_velocity(drones[index], index < moving ? anywhere(40) : Vec3{});
        }
        tick();
        for (const Entity zone : zones) {
            Entities sensed = drones;
            std::erase_if(sensed, [&](Entity drone) { return !touching(zone, drone); });
            ASSERT_EQ(sensed, overlap_shape(box(2, 2), position(zone))) << round;
            overlaps += sensed.size();
        }
    }
    EXPECT_GT(overlaps, 300);
}

TEST_P(Contacts, NeedEachToBeInTheOthersMask) {
    const std::uint32_t ground = 1U << 31U;
    add_floor({.layers = ground, .mask = 0b0110});
    const Entity zone =
        add({0, 1}, {.width = 30, .layers = ground, .mask = 0b0110, .sensor = true});
    const Entity both = add_body({0, 2}, {}, {.layers = 0b0011, .mask = ground});
    const Entity unseen = add_body({3, 2}, {}, {.layers = 0b1000});
    const Entity blind = add_body({6, 2}, {}, {.layers = 0b0100, .mask = ~ground});
    run(1);
    EXPECT_NEAR(position(both).y, 0.5, resting);
    EXPECT_EQ(story(zone, both), "+");
    for (const Entity each : {unseen, blind}) {
        EXPECT_LT(position(each).y, -2);
        EXPECT_EQ(story(zone, each), "");
    }
    put(both, Collider3D{.layers = 0b0001});
    run(1);
    EXPECT_LT(position(both).y, -2);
    EXPECT_EQ(story(zone, both), "+-");
}

} // namespace
} // namespace karat::test
