// What a 3D camera is given to draw.
#include "particles/rig.hpp"
#include "support/allocations.hpp"

#include <karat/graphics.hpp>

#include <algorithm>

namespace karat::test {
namespace {

using ParticleBillboards = ParticleRig;

TEST_F(ParticleBillboards, TheyFaceTheCameraAndSpinClockwise) {
    const BillboardView from_the_right =
        perspective_view({20, 0, 0}, turn({0, 1, 0}, quarter_turn));
    ParticleEffectDef def = puff();
    def.spin = {quarter_turn, quarter_turn};
    played(def);
    EXPECT_TRUE(is_near(look(from_the_right).at(0).right, {0, -0.5F, 0}));
    EXPECT_TRUE(is_near(billboards[0].up, {0, 0, -0.5F}));
    played(puff());
    EXPECT_TRUE(is_near(look(from_the_right).at(0).right, {0, 0, -0.5F}));
    EXPECT_TRUE(is_near(billboards[0].up, {0, 0.5F, 0}));
}

TEST_F(ParticleBillboards, TheyHaveTheLookOfTheirEffect) {
    ParticleEffectDef def = puff(2);
    def.life = {2, 2};
    def.size_over_life = {{0, 1}, {1, 3}};
    def.color_over_life = {{0, rgb(0xFFFF00)}, {1, rgb(0x00FF00)}};
    def.texture = Graphics(renderer).create_texture("strip", {4, 1, std::vector<Color>(4)});
    def.source = {1, 0, 2, 1};
    def.blend = BlendMode::Add;
    def.brightness = 5;
    played(puff(3));
    particles.play_3d(make(def), {1, 2, 3}, {.scale = 2, .tint = {255, 100, 255, 50}});
    frame(1);
    ASSERT_EQ(look().size(), 5U);
    EXPECT_TRUE(is_near(billboards[4].right, {2, 0, 0}, 0.01F));
    EXPECT_TRUE(is_near(billboards[4].up, {0, 1, 0}, 0.01F));
    EXPECT_EQ(billboards[4].color, (Color{127, 100, 0, 50}));

    ASSERT_EQ(batches.size(), 2U);
    const BillboardBatch& batch = batches[1];
    EXPECT_TRUE(is_near(batch.centre, {1, 2, 3}));
    EXPECT_EQ(batch.texture, def.texture);
    EXPECT_EQ(batch.source, def.source);
    EXPECT_EQ(batch.blend, BlendMode::Add);
    EXPECT_EQ(batch.brightness, 5);
    EXPECT_EQ(batch.first, 3U);
    EXPECT_EQ(batch.count, 2U);
}

TEST_F(ParticleBillboards, StretchShowsMotionAcrossTheLineOfSight) {
    ParticleEffectDef def = puff(1, 4);
    def.stretch = 0.5F;
    played(def);
    EXPECT_TRUE(is_near(look(perspective_view({0, 4, 20})).at(0).right, {0, 1.5F, 0}));
    EXPECT_TRUE(is_near(billboards[0].up, {-0.5F, 0, 0}));

    // It is now at (0, 0, 4), and coming along z.
    played(def, {.rotation = turn({1, 0, 0}, quarter_turn)});
    EXPECT_TRUE(is_near(billboards.at(0).right, {0.5F, 0, 0}));
    // From here three fifths of its speed is across the view.
    EXPECT_TRUE(
        is_near(look(perspective_view({-3, 0, 8})).at(0).right, Vec3{0.8F, 0, 0.6F} * 1.1F));
    BillboardView flat = orthographic_view();
    flat.eye = {-3, 0, 8};
    EXPECT_TRUE(is_near(look(flat).at(0).right, {0.5F, 0, 0}));
}

TEST_F(ParticleBillboards, AlphaBlendedOnesGoFromFarToNearForEachCamera) {
    for (const ParticleSpace space : {ParticleSpace::World, ParticleSpace::Local}) {
        ParticleEffectDef def = puff(500);
        def.shape = EmitterShape::Box;
        def.area = {4, 4, 4};
        def.space = space;
        played(def, {.rotation = turn({1, 0, 0}, quarter_turn)});
        ASSERT_EQ(billboards.size(), 500U);
        const auto rises_along = [&](float Vec3::* axis) {
            return std::ranges::adjacent_find(billboards,
                                              [=](const Billboard& a, const Billboard& b) {
                                                  return a.centre.*axis > b.centre.*axis + 1e-5F;
                                              }) == billboards.end();
        };
        EXPECT_TRUE(rises_along(&Vec3::z));
        EXPECT_EQ(look(perspective_view({20, 0, 0}, turn({0, 1, 0}, quarter_turn))).size(), 500U);
        EXPECT_TRUE(rises_along(&Vec3::x));
    }
}

TEST_F(ParticleBillboards, AnEmitterIsCulledOnlyWhenNoParticleCanBeSeen) {
    const auto is_seen = [&](const ParticleEffectDef& def, Vec3 position,
                             const ParticleOptions3D& options = {}) {
        particles.clear();
        particles.play_3d(make(def), position, options);
        frame();
        frame(1);
        look(orthographic_view());
        EXPECT_EQ(billboards.empty(), batches.empty());
        return !batches.empty();
    };
    for (const Vec3 outside :
         {Vec3{11, 0, 0}, {-11, 0, 0}, {0, 11, 0}, {0, -11, 0}, {0, 0, 21}, {0, 0, -81}}) {
        EXPECT_FALSE(is_seen(puff(), outside));
    }
    EXPECT_TRUE(is_seen(puff(), {10.4F, 0, 0}));

    ParticleEffectDef falling_in = puff();
    falling_in.acceleration = {0, 0, -20};
    EXPECT_TRUE(is_seen(falling_in, {0, 0, 25}));

    ParticleEffectDef streak = puff(1, 1);
    streak.stretch = 10;
    EXPECT_TRUE(is_seen(streak, {0, 13, 0}));

    ParticleEffectDef rod = puff(100);
    rod.shape = EmitterShape::Box;
    rod.area = {0, 0, 10};
    rod.space = ParticleSpace::Local;
    EXPECT_FALSE(is_seen(rod, {14, 0, 0}));
    EXPECT_TRUE(is_seen(rod, {14, 0, 0}, {.rotation = turn({0, 1, 0}, quarter_turn)}));
    EXPECT_TRUE(is_seen(rod, {14, 0, 0}, {.scale = 9}));
}

TEST_F(ParticleBillboards, ACameraSeesOnlyItsLayers) {
    emit(puff(1));
    world.spawn(Transform3D(), ParticleEmitter{.effect = make(puff(2)), .camera_layers = 0b110});
    particles.burst_3d(make(puff()), {}, 4, {.camera_layers = 0b100});
    frame();
    const auto count_for = [&](std::uint32_t layers) {
        BillboardView view = perspective_view();
        view.layers = layers;
        return look(view).size();
    };
    EXPECT_EQ(count_for(0b001), 1U);
    EXPECT_EQ(count_for(0b011), 3U);
    EXPECT_EQ(count_for(0b100), 6U);
    EXPECT_EQ(count_for(0b1000), 0U);
}

TEST_F(ParticleBillboards, EachWorldShowsOnlyItsOwnParticles) {
    EntityRef entity = emit(puff(3));
    frame();
    EXPECT_EQ(look().size(), 3U);
    EXPECT_EQ(renderer.stats.instances, 0);
    // It starts again in 2D, and leaves its particles behind.
    entity.add(Transform2D());
    frame();
    EXPECT_EQ(look().size(), 3U);
    EXPECT_EQ(renderer.stats.instances, 3);
}

TEST_F(ParticleBillboards, ASteadyFrameAllocatesNothing) {
    emit({.rate = 500, .life = {0.2F, 1}, .speed = {0, 2}, .spin = {-1, 1}});
    const Asset sparks = make({.life = {0.5F, 0.5F}, .speed = {1, 2}, .stretch = 0.1F});
    const auto run_two_seconds = [&] {
        for (int index = 0; index < 120; ++index) {
            particles.burst_3d(sparks, {}, index % 2 == 0 ? 8 : 200);
            frame(1.0 / 60);
            look();
        }
    };
    run_two_seconds();
    EXPECT_EQ(count_allocations(run_two_seconds), 0U);
    EXPECT_GT(billboards.size(), 3000U);
}

} // namespace
} // namespace karat::test
