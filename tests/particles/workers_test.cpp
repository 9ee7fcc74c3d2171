// Workers share the emitters of a game with many particles.
#include "render/studio.hpp"

namespace karat::test {
namespace {

TEST(ParticleWorkers, MakeTheSamePictureAsOneThread) {
    const auto picture_with = [](std::int32_t workers) {
        GameConfig config = studio_config();
        config.workers = workers;
        Studio game(config);
        const Asset spray = game.particles().create(
            "spray",
            {.rate = 5000, .prewarm = true, .life = {1, 1}, .speed = {2, 6}, .size = {1, 1}});
        for (int index = 0; index < 7; ++index) {
            game.spawn(Transform2D{.x = static_cast<float>((index * 8) + 8), .y = 32},
                       ParticleEmitter{.effect = spray});
        }
        for (int frame = 0; frame < 3; ++frame) {
            game.step();
        }
        EXPECT_NEAR(game.graphics().stats().instances, 35'000, 20);
        return game.graphics().screenshot();
    };
    const Image alone = picture_with(0);
    EXPECT_GT(ink_bounds(alone).width, 48);
    EXPECT_TRUE(shows(picture_with(3), [&](int x, int y) { return pixel(alone, x, y); }));
}

} // namespace
} // namespace karat::test
