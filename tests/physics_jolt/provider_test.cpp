#include "physics_jolt/rig.hpp"

#include "support/errors.hpp"

#include <karat/random.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

namespace karat::test {
namespace {

TEST(Jolt, ACrowdInOnePlaceLosesNoContact) {
    constexpr int bodies = 300; // They have more pairs than a new world has room for.
    Rig rig;
    rig.settings.velocity_iterations = 2;
    Random random(1);
    for (int index = 0; index < bodies; ++index) {
        rig.add(dynamic, {static_cast<float>(random.range(0, 0.5)), 0, 0}, ball(1));
    }
    rig.step();
    EXPECT_EQ(rig.began.size(), bodies * (bodies - 1) / 2);
}

TEST(Jolt, RoomGrowsWithTheTrianglesThatBodiesLieOn) {
    Rig rig;
    rig.settings.velocity_iterations = 2;
    const std::vector<Vec3> ground = floor_triangles(10);
    rig.add(still, {}, {.form = Form::Mesh, .points = ground});
    // With two parts, a slab has a manifold for each of 800 triangles. Slabs meet only the ground.
    const std::vector<Piece> slab{
        {box({9.9F, 0.1F, 9.9F}), {.entity = {2}, .layers = 2, .mask = 1}},
        {ball(0.1F, {0, 1, 0}), {.entity = {3}, .layers = 2, .mask = 1}}};
    constexpr int slabs = 48;
    for (int count = 1; count <= slabs; ++count) {
        rig.add(dynamic, {0, 0.098F, 0}, slab);
        rig.step(count % 16 == 0 ? 1 : 0);
    }
    EXPECT_EQ(rig.began.size(), slabs);
    EXPECT_TRUE(rig.ended.empty());
}

TEST(Jolt, BodiesThatAreAlikeKeepTheirOwnMassAndSurface) {
    Rig rig;
    constexpr physics::BodySettings by_density{.kind = BodyKind::Dynamic, .mass = 0};
    const Geometry cube = box({0.5F, 0.5F, 0.5F});
    rig.add(still, {}, cube, {}, {.density = 3});
    for (const float density : {3.0F, 7.0F, 3.0F}) {
        const Vec3 position{2 * static_cast<float>(rig.states.size()), 0, 0};
        const BodyId body = rig.add(by_density, position, cube, {}, {.density = density});
        EXPECT_FLOAT_EQ(rig.provider->mass(body).kilograms, density);
        EXPECT_EQ(rig.overlap({.pose = {position}}, 0).at(0).entity.id, body + 1);
    }
}

TEST(Jolt, BodiesComeAndGoWithoutLimitBetweenSteps) {
    Rig rig;
    rig.add(still, {0, -1, 0}, box({5, 1, 5}));
    const BodyId body = rig.add(dynamic, {0, 0.5F, 0}, ball(0.5F));
    rig.step(2);
    const Piece piece{box({0.5F, 0.1F, 0.5F}), {.entity = {9}}};
    // Jolt tells a body from the ones before it by one byte.
    for (int round = 0; round < 256 * 40; ++round) {
        rig.provider->remove_body(body);
        rig.provider->add_body(body, dynamic, {{0, 0.5F, 0}}, {}, {&piece, 1});
    }
    rig.step();
    EXPECT_EQ(rig.began.size(), 1);
    EXPECT_EQ(rig.ended.size(), 1);
    EXPECT_NEAR(rig.velocity(body).y, -10.0F / 60, 1e-5);
}

TEST(Jolt, NothingBumpsOnTheInnerEdgesOfAMesh) {
    const std::vector<Vec3> ground = floor_triangles(10);
    for (const Geometry& shape : {box({0.3F, 0.3F, 0.3F}), ball(0.3F)}) {
        Rig rig;
        rig.add(still, {}, {.form = Form::Mesh, .points = ground}, {}, {});
        const BodyId body = rig.add(bullet, {-9, 0.298F, -3.1F}, shape, {17, 0, 5}, {});
        for (int tick = 0; tick < 60; ++tick) {
            rig.step();
            ASSERT_NEAR(rig.velocity(body).y, 0, 0.02) << tick;
        }
        EXPECT_NEAR(rig.position(body).x, 8, 0.02);
        EXPECT_EQ(rig.began.size(), 1);
        EXPECT_TRUE(rig.ended.empty());
    }
}

TEST(Jolt, TwoBulletsMeetHeadOn) {
    Rig rig;
    rig.settings.gravity = {};
    const BodyId left = rig.add(bullet, {-7, 0, 0}, ball(0.05F), {900, 0, 0});
    const BodyId right = rig.add(bullet, {7, 0, 0}, ball(0.05F), {-900, 0, 0});
    rig.step(3);
    EXPECT_NEAR(rig.position(left).x, -0.05, 0.01);
    EXPECT_NEAR(rig.position(right).x, 0.05, 0.01);
    ASSERT_EQ(rig.began.size(), 1);
    EXPECT_NEAR(rig.began[0].speed, 1800, 0.1);
}

TEST(Jolt, ATinyBodyHasItsTrueInertia) {
    Rig rig;
    const BodyId bead = rig.add({.kind = BodyKind::Dynamic, .mass = 0.001F}, {}, ball(0.01F));
    constexpr float inertia = 0.4F * 0.001F * 0.01F * 0.01F;
    EXPECT_NEAR(rig.provider->apply_impulse(bead, {{}, {inertia, 0, 0}}).angular.x, 1, 1e-3);
}

TEST(Jolt, QueriesAreExactToATenthOfAMillimetre) {
    const std::vector<Vec3> ground = floor_triangles(30);
    const std::array<Geometry, 3> floors{box({50, 1, 50}, {0, -1, 0}),
                                         box({500, 0.5F, 500}, {0, -0.5F, 0}),
                                         Geometry{.form = Form::Mesh, .points = ground}};
    const std::array<Geometry, 3> probes{box({0.4F, 0.9F, 0.4F}), ball(0.9F), capsule(0.3F, 0.6F)};
    Random random(4);
    const auto number = [&](double most) { return static_cast<float>(random.range(-most, most)); };
    for (std::size_t kind = 0; kind < 9; ++kind) {
        SCOPED_TRACE(kind);
        Rig rig;
        rig.add(still, {}, floors.at(kind / 3));
        Geometry probe = probes.at(kind % 3);
        for (int trial = 0; trial < 100; ++trial) {
            probe.pose.position = {number(25), 0.901F, number(25)};
            ASSERT_TRUE(rig.cast(probe, {number(1), 0, number(1)}).empty());
            ASSERT_TRUE(rig.overlap(probe, 0.0008F).empty());

            const auto hits = rig.cast(probe, {number(0.1), -0.005F, number(0.1)});
            ASSERT_FALSE(hits.empty());
            const Found hit = std::ranges::min(hits, {}, &Found::fraction);
            ASSERT_NEAR(hit.fraction, 0.2, 0.02);
            ASSERT_NEAR(hit.normal.y, 1, 1e-6);

            for (const float depth : {-0.001F, 0.0F, 0.001F, 0.1F}) {
                probe.pose.position.y = 0.9F - depth;
                const auto near = rig.overlap(probe, 0.002F);
                ASSERT_FALSE(near.empty()) << depth;
                const Found deepest = std::ranges::max(near, {}, &Found::depth);
                ASSERT_NEAR(deepest.depth, depth, 1e-4);
                ASSERT_NEAR(deepest.normal.y, 1, 1e-6) << depth;
            }
        }
    }
}

TEST(Jolt, QueriesFindTheSharpCornerOfADynamicBox) {
    Rig rig;
    rig.add(dynamic, {}, box({1, 1, 1}));
    EXPECT_EQ(rig.overlap({.pose = {{0.999F, 0.999F, 0.999F}}}, 0).size(), 1);
    EXPECT_TRUE(rig.overlap({.pose = {{1.001F, 0.999F, 0.999F}}}, 0).empty());
}

TEST(Jolt, BadShapesAreRefusedWithAReason) {
    Rig rig;
    const auto refuses = [&](const Geometry& shape, std::string_view why) {
        return fails_with([&] { rig.add(still, {}, shape); }, ErrorCode::InvalidArgument, {why});
    };
    const std::vector<Vec3> flat{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}};
    const std::vector<std::uint32_t> line{0, 1, 2};
    const std::vector<std::uint32_t> beyond{0, 1, 4};
    EXPECT_TRUE(refuses({.form = Form::Hull, .points = flat}, "one plane"));
    EXPECT_TRUE(refuses({.form = Form::Hull}, "at least 4 points"));
    EXPECT_TRUE(refuses({.form = Form::Mesh, .points = flat}, "three corners"));
    EXPECT_TRUE(refuses({.form = Form::Mesh, .points = flat, .indices = line}, "an area"));
    EXPECT_TRUE(refuses({.form = Form::Mesh, .points = flat, .indices = beyond}, "index 4"));
    EXPECT_TRUE(refuses(ball(1e30F), "radius"));
    EXPECT_TRUE(refuses(box({1, 0, 1}), "side"));
    rig.add(still, {}, ball(1));
    EXPECT_EQ(rig.overlap(ball(5), 0).size(), 1);
}

} // namespace
} // namespace karat::test
