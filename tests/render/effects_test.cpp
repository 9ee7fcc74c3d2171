// What scripts cannot measure. tests/python has the rest of the tests of materials and particles.
#include "render/studio.hpp"
#include "support/allocations.hpp"

namespace karat::test {
namespace {

TEST(Effects, ASteadyFrameAllocatesNothing) {
    Studio game(studio_config(RendererKind::Null));
    const Asset glow = game.materials().create(
        "glow", {.source = "uniform float brightness_of_the_glow;"
                           "vec4 shade(Pixel pixel) { return vec4(brightness_of_the_glow); }"});
    const Asset smoke = game.particles().create(
        "smoke",
        {.rate = 500, .life = {0.2F, 1}, .speed = {0, 20}, .spin = {-1, 1}, .material = glow});
    game.spawn(Transform2D{.x = 32, .y = 32}, ParticleEmitter{.effect = smoke},
               Sprite{.material = glow});
    const Asset sparks = game.particles().create("sparks", {.life = {0.5F, 0.5F}});
    game.fixed_update([&](double) {
        game.particles().burst(sparks, {10, 10}, game.world().tick() % 2 == 0 ? 8 : 200);
        game.materials().set_float(glow, "brightness_of_the_glow", static_cast<float>(game.time()));
    });
    const auto run_two_seconds = [&] {
        for (int frame = 0; frame < 120; ++frame) {
            game.step();
        }
    };
    run_two_seconds();
    EXPECT_EQ(count_allocations(run_two_seconds), 0U);
    EXPECT_GT(game.particles().stats().particles, 3000);
    // The sprite, the smoke, and all the bursts together.
    EXPECT_EQ(game.stats().draw_calls, 3);
}

} // namespace
} // namespace karat::test
