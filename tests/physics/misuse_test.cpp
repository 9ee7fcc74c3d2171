// Bad numbers and entities are named in an error, and physics goes on once they are put right.
#include "physics/lab.hpp"
#include "support/errors.hpp"

#include <cmath>
#include <functional>
#include <limits>
#include <utility>

namespace karat::test {
namespace {

CONFORMANCE_SUITE(Misuse, nullptr);
CONFORMANCE_SUITE(Extremes, &PhysicsCapabilities::simulates);

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr float infinite = std::numeric_limits<float>::infinity();

/// Each value must stop a tick with its word, and leave physics working once it is gone.
template <typename T>
void expect_refused(Lab& lab, const std::vector<std::pair<T, const char*>>& cases) {
    const Entity witness = lab.add_body({9, 9});
    for (const auto& [value, word] : cases) {
        const Entity entity = lab.add_body({});
        lab.put(entity, value);
        EXPECT_TRUE(fails_with([&] { lab.tick(); }, ErrorCode::InvalidArgument, {"entity", word}))
            << word;
        lab.world.despawn(entity);
        const float before = lab.position(witness).y;
        lab.tick();
        EXPECT_EQ(lab.position(witness).y < before, lab.backend.promised.simulates) << word;
    }
}

TEST_P(Misuse, ABadBodyIsNamed) {
    expect_refused<Body3D>(*this, {{{.kind = static_cast<BodyKind>(9)}, "kind"},
                                   {{.velocity = {not_a_number, 0}}, "velocity"},
                                   {{.angular_velocity = {0, 0, infinite}}, "angular_velocity"},
                                   {{.mass = -1}, "mass"},
                                   {{.gravity_scale = not_a_number}, "gravity_scale"},
                                   {{.linear_damping = -1}, "linear_damping"},
                                   {{.force = {0, infinite}}, "force"},
                                   {{.torque = {0, 0, not_a_number}}, "torque"}});
}

TEST_P(Misuse, ABadColliderIsNamed) {
    expect_refused<Collider3D>(
        *this, {{{.shape = static_cast<Shape3D>(9)}, "shape"},
                {box(0, 1), "width"},
                {box(1, not_a_number), "height"},
                {ball(-1), "radius"},
                {capsule(1, 0), "height"},
                {{.shape = Shape3D::Hull}, "points"},
                {polygon({{0, 0}, {1, 1}, {2, 2}}), backend.flat ? "area" : "plane"},
                {polygon({{0, 0}, {1, not_a_number}, {2, 0}}), "points"},
                {terrain({{0, 0}, {1, 0}}), "dynamic"},
                {{.offset = {infinite, 0}}, "offset"},
                {{.density = 0}, "density"},
                {{.friction = -1}, "friction"},
                {{.restitution = not_a_number}, "restitution"}});
}

TEST_P(Misuse, AShapeThatCannotBeBuiltIsNamed) {
    Collider3D hollow_sensor = terrain({{0, 0}, {1, 0}});
    hollow_sensor.sensor = true;
    std::vector<std::pair<Collider3D, const char*>> cases{{hollow_sensor, "sensor"}};
    if (backend.flat) {
        cases.emplace_back(polygon({{0, 0}, {1, 1}, {1, 0}, {0, 1}}), "crosses itself");
        cases.emplace_back(terrain({{1, 1}, {1, 1}}), "all the same");
    } else {
        Collider3D mesh = terrain({{0, 0}, {1, 0}});
        mesh.indices = world.values().list<std::uint32_t>(std::vector<std::uint32_t>{0, 1, 4});
        cases.emplace_back(mesh, "index 4");
        mesh.indices = {};
        cases.emplace_back(mesh, "each triangle takes 3");
    }
    expect_refused(*this, cases);
}

TEST_P(Misuse, OnlyADynamicBodyCanBePushed) {
    const Entity lift = add_body({}, {.kind = BodyKind::Kinematic});
    EXPECT_TRUE(fails_with([&] { apply_impulse(lift, {1, 0}); }, ErrorCode::InvalidArgument,
                           {"not dynamic", "velocity"}));
    const Entity wall = add({}, box(1, 1));
    EXPECT_TRUE(fails_with([&] { apply_force(wall, {1, 0}); }, ErrorCode::NotFound, {"Body"}));
}

TEST_P(Misuse, AParallelSystemMayNotQuery) {
    schedule.add_system({.name = "scout", .parallel = true}, [&](double) { cast_ray({}, {1, 0}); });
    EXPECT_TRUE(fails_with([&] { tick(); }, ErrorCode::AccessViolation, {"scout", "physics"}));
}

TEST_P(Misuse, ABadJointIsNamed) {
    expect_refused<Joint3D>(*this, {{{.kind = static_cast<JointKind>(9)}, "kind"},
                                    {{.anchor = {not_a_number, 0}}, "anchor"},
                                    {{.kind = JointKind::Prismatic, .axis = {}}, "axis"},
                                    {{.length = -1}, "length"},
                                    {{.limited = true, .min = 2, .max = 1}, "max"},
                                    {{.motor_force = -1}, "motor_force"},
                                    {{.frequency = infinite}, "frequency"}});
}

TEST_P(Misuse, ABadTransformIsNamedUntilItIsPutRight) {
    const Entity crate = add_body({});
    tick();
    set_position(crate, {not_a_number, 0});
    for (int attempt = 0; attempt < 2; ++attempt) {
        EXPECT_TRUE(
            fails_with([&] { tick(); }, ErrorCode::InvalidArgument, {"Transform", "position"}));
    }
    set_position(crate, {4, 0});
    tick();
    EXPECT_TRUE(near(position(crate), {4, 0}, 0.02F));
}

TEST_P(Misuse, BadArgumentsAreRefusedAndChangeNothing) {
    const Entity crate = add_body({});
    tick();
    const std::uint64_t before = world.hash();
    const Vec3 bad{not_a_number, 0};
    const std::vector<std::function<void()>> calls{
        [&] { set_gravity(bad); },
        [&] { set_settings({.velocity_iterations = 0}); },
        [&] { set_settings({.position_iterations = 1000}); },
        [&] { set_settings({.substeps = 0}); },
        [&] { apply_force(crate, bad); },
        [&] { apply_force_at(crate, {1, 0}, bad); },
        [&] { apply_impulse(crate, {infinite, 0}); },
        [&] { apply_impulse_at(crate, {1, 0}, bad); },
        [&] { apply_angular_impulse(crate, not_a_number); },
        [&] { teleport(crate, bad); },
        [&] { cast_ray(bad, {}); },
        [&] { cast_ray_all({}, bad); },
        [&] { cast_shape(box(1, 1), {}, bad); },
        [&] { cast_shape(ball(0), {}, {1, 0}); },
        [&] { overlap_point(bad); },
        [&] { overlap_shape(box(1, 1), bad); },
        [&] { overlap_shape(terrain({{0, 0}, {1, 0}}), {}); }};
    for (std::size_t index = 0; index < calls.size(); ++index) {
        EXPECT_TRUE(fails_with(calls[index], ErrorCode::InvalidArgument)) << index;
    }
    EXPECT_EQ(world.hash(), before);
}

TEST_P(Misuse, AStaleEntityIsRefusedAndNeverTakenForItsSuccessor) {
    const Entity gone = add_body({});
    tick();
    world.despawn(gone);
    const Entity successor = add_body({}, {.gravity_scale = 0});
    EXPECT_TRUE(fails_with([&] { apply_impulse(gone, {1, 0}); }, ErrorCode::StaleHandle));
    EXPECT_TRUE(fails_with([&] { apply_force(gone, {1, 0}); }, ErrorCode::StaleHandle));
    EXPECT_TRUE(fails_with([&] { teleport(gone, {1, 0}); }, ErrorCode::StaleHandle));
    add_joint({.body = gone, .base_anchor = {5, 0}, .length = 1});
    tick(5);
    EXPECT_EQ(position(successor), Vec3{});
    EXPECT_FALSE(touching(gone, successor));
    EXPECT_EQ(cast_ray({-2, 0}, {}, {.ignore = gone}).found, backend.promised.simulates);
}

TEST_P(Extremes, ScalingToNothingHidesAColliderForAWhile) {
    const Entity crate = add({}, box(1, 1));
    set_scale(crate, {});
    tick();
    EXPECT_EQ(overlap_shape(box(2, 2), {}), Entities{});
    set_scale(crate, {1, 1, 1});
    EXPECT_EQ(overlap_shape(box(2, 2), {}), Entities{crate});
}

TEST_P(Extremes, OddScenesStayFinite) {
    add_floor();
    Entities odd{
        add_body({0, 0.5F}, {.mass = 1e-5F}),
        add_body({0, 1.5F}, {.mass = 1e8F}),
        add_body({5, 1}, {}, ball(0.001F)),
        add_body({10, 1}, {.velocity = {1e6F, -1e6F}, .angular_velocity = clockwise * 1e6F}),
        add_body({1e5F, 1e5F}),
        add_body({20, 0.5F})};
    add_body({20, 2}, {.kind = BodyKind::Kinematic, .velocity = {0, -2}}, box(4, 1));
    for (int copy = 0; copy < 6; ++copy) {
        odd.push_back(add_body({-10, 1}, {}, copy % 2 == 0 ? ball(0.5F) : box(1, 1)));
    }
    add_joint({.body = odd.back(), .base = odd[6]});
    run(1.5F);
    for (const Entity each : odd) {
        EXPECT_TRUE(std::isfinite(position(each).x + position(each).y + angle(each) + spin(each)));
    }
}

} // namespace
} // namespace karat::test
