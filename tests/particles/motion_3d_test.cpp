// Where 3D particles are born, and where they go.
#include "particles/rig.hpp"
#include "support/errors.hpp"

#include <algorithm>

namespace karat::test {
namespace {

using Motion3D = ParticleRig;

/// How far the centres go from the origin along each axis.
Vec3 extent_of(const std::vector<Billboard>& billboards) {
    Vec3 most;
    for (const Billboard& billboard : billboards) {
        const auto [x, y, z] = billboard.centre;
        most = {std::max(most.x, std::abs(x)), std::max(most.y, std::abs(y)),
                std::max(most.z, std::abs(z))};
    }
    return most;
}

template <typename Predicate>
double share_of(const std::vector<Billboard>& billboards, Predicate holds) {
    return static_cast<double>(std::ranges::count_if(billboards, holds, &Billboard::centre)) /
           static_cast<double>(billboards.size());
}

ParticleEffectDef filling(EmitterShape shape, Vec3 area) {
    ParticleEffectDef def = puff(5000);
    def.shape = shape;
    def.area = area;
    return def;
}

auto within(float radius) {
    return [=](Vec3 point) { return math::length3(point) <= radius; };
}

TEST_F(Motion3D, ThePathIsTheSameAtAnyFrameRate) {
    ParticleEffectDef def = puff(1, 4);
    def.acceleration = {1, -2, 3};
    def.drag = 2;
    const Asset effect = make(def);
    const float travel = (1 - std::exp(-2.0F)) / 2;
    const Vec3 expected = Vec3{1, 2 + (4 * travel), 3} + (def.acceleration * ((1 - travel) / 2));
    for (const int frames : {1, 7, 21, 60}) {
        particles.clear();
        particles.play_3d(effect, {1, 2, 3});
        for (int index = 0; index < frames; ++index) {
            frame(1.0 / frames);
        }
        EXPECT_TRUE(is_near(look().at(0).centre, expected)) << frames;
    }
}

TEST_F(Motion3D, BoxesAndSpheresAreFilledEvenly) {
    EXPECT_TRUE(
        is_near(extent_of(played(filling(EmitterShape::Box, {2, 4, 6}))), {1, 2, 3}, 0.02F));
    EXPECT_TRUE(
        is_near(extent_of(played(filling(EmitterShape::Sphere, {2, 4, 6}))), {1, 2, 3}, 0.2F));
    EXPECT_NEAR(share_of(played(filling(EmitterShape::Box, {2, 2, 2})), within(1)), math::pi / 6,
                0.03);
    EXPECT_EQ(share_of(played(filling(EmitterShape::Sphere, {2, 2, 2})), within(1.001F)), 1);
    EXPECT_NEAR(share_of(billboards, within(0.5F)), 0.125, 0.02);
}

TEST_F(Motion3D, DiscsAndRingsLieOnTheGround) {
    EXPECT_TRUE(
        is_near(extent_of(played(filling(EmitterShape::Disc, {2, 9, 6}))), {1, 0, 3}, 0.1F));
    EXPECT_TRUE(is_near(extent_of(played(filling(EmitterShape::Ring, {2, 2, 0}))), {1, 0, 1}));
    EXPECT_EQ(share_of(billboards, within(0.99F)), 0);
}

TEST_F(Motion3D, AConeIsFilledEvenlyAndTurnsWithItsEmitter) {
    ParticleEffectDef def = puff(5000, 1);
    def.cone = std::acos(0.5F);
    played(def, {.rotation = turn({1, 0, 0}, quarter_turn)});
    EXPECT_EQ(share_of(billboards, [](Vec3 point) { return point.z > 0.499F; }), 1);
    EXPECT_NEAR(share_of(billboards, [](Vec3 point) { return point.z > 0.75F; }), 0.5, 0.03);
    EXPECT_NEAR(share_of(billboards, [](Vec3 point) { return point.x > 0 && point.y > 0; }), 0.25,
                0.03);

    def.cone = ParticleEffectDef().cone;
    EXPECT_NEAR(share_of(played(def), [](Vec3 point) { return point.y < -0.5F; }), 0.25, 0.03);
}

TEST_F(Motion3D, RadialParticlesLeaveTheCentre) {
    ParticleEffectDef def = filling(EmitterShape::Ring, {2, 0, 2});
    def.radial = true;
    def.speed = {3, 3};
    EXPECT_TRUE(is_near(extent_of(played(def)), {4, 0, 4}));
    EXPECT_EQ(share_of(billboards, within(3.99F)), 0);
}

TEST_F(Motion3D, OnlyLocalParticlesGoWithTheirEntity) {
    for (const ParticleSpace space : {ParticleSpace::World, ParticleSpace::Local}) {
        ParticleEffectDef def = puff(1, 1);
        def.space = space;
        particles.clear();
        EntityRef entity = emit(def, {.x = 1});
        frame(1);
        entity.add(Transform3D{.x = 5,
                               .rotation = turn({1, 0, 0}, quarter_turn),
                               .scale_x = 2,
                               .scale_y = 2,
                               .scale_z = 2});
        frame(1);
        const bool is_local = space == ParticleSpace::Local;
        EXPECT_TRUE(is_near(look().at(0).centre, is_local ? Vec3{5, 0, 4} : Vec3{1, 2, 0}));
        EXPECT_TRUE(is_near(billboards[0].right, {is_local ? 1 : 0.5F, 0, 0}));
        entity.despawn();
    }
}

TEST_F(Motion3D, AFastChildLeavesAnEvenTrail) {
    EntityRef ship = world.spawn(Transform3D());
    world.set_parent(emit({.rate = 10, .life = {9, 9}}, {.y = 2}), ship);
    frame(0);
    ship.add(Transform3D{.z = -10});
    frame(1);
    ASSERT_EQ(look().size(), 10U);
    for (std::size_t index = 0; index < 10; ++index) {
        EXPECT_TRUE(is_near(billboards[index].centre, {0, 2, static_cast<float>(index) - 10}));
    }
}

TEST_F(Motion3D, AnEmitterGlidesBetweenTicks) {
    ParticleEffectDef def = puff();
    def.space = ParticleSpace::Local;
    EntityRef entity = emit(def);
    Schedule schedule(world, jobs);
    schedule.add_system({.name = "move"}, [&](double) { entity.get<Transform3D>().z -= 4; });
    world.impl().interpolation.wanted = true;
    schedule.run_tick(1);
    frame(0.001, 0.25F);
    EXPECT_TRUE(is_near(look().at(0).centre, {0, 0, -1}));
}

TEST_F(Motion3D, SurvivorsKeepTheirDepthWhenOthersDie) {
    ParticleEffectDef def = puff(200, 1);
    def.life = {0.5F, 3};
    def.cone = 3;
    played(def);
    frame(1);
    EXPECT_NEAR(static_cast<double>(look().size()), 80, 25);
    EXPECT_EQ(share_of(billboards, within(1.999F)), 0);
    EXPECT_EQ(share_of(billboards, within(2.001F)), 1);
}

TEST_F(Motion3D, PrewarmingPausingAndHiding) {
    EntityRef entity =
        emit({.rate = 1, .prewarm = true, .life = {3.5F, 3.5F}, .speed = {1, 1}, .cone = 0});
    frame();
    ASSERT_EQ(look().size(), 3U);
    const Vec3 oldest = billboards[0].centre;
    EXPECT_TRUE(is_near(oldest, {0, 2.5F, 0}, 0.01F));
    entity.add(Paused());
    frame(0.25);
    EXPECT_EQ(look().at(0).centre, oldest);
    entity.remove<Paused>();
    entity.add(Hidden());
    frame(0.25);
    EXPECT_TRUE(look().empty());
    entity.remove<Hidden>();
    frame(0);
    EXPECT_TRUE(is_near(look().at(0).centre, oldest + Vec3{0, 0.25F, 0}));
}

TEST_F(Motion3D, BadPlacesAreRefused) {
    const Asset effect = make(puff());
    const auto refuses = [&](Vec3 position, const ParticleOptions3D& options,
                             std::string_view words) {
        return fails_with([&] { particles.play_3d(effect, position, options); },
                          ErrorCode::InvalidArgument, {words});
    };
    EXPECT_TRUE(refuses({0, 0, NAN}, {}, "position"));
    EXPECT_TRUE(refuses({}, {.rotation = {.w = INFINITY}}, "rotation"));
    EXPECT_TRUE(refuses({}, {.rotation = {.w = 0}}, "all zeros"));
    EXPECT_TRUE(refuses({}, {.scale = NAN}, "scale"));
    emit(puff(), {.z = NAN});
    frame();
    EXPECT_EQ(particles.stats().emitters, 0);
}

} // namespace
} // namespace karat::test
