// What scripts cannot do or measure. tests/python has the rest of the tests of debug drawing.
#include "render/studio.hpp"
#include "support/allocations.hpp"

namespace karat::test {
namespace {

TEST(DebugDraw, ASteadyFrameAllocatesNothing) {
    Studio game(studio_config(RendererKind::Null));
    game.spawn(Transform3D{.z = 10}, Camera3D{});
    DebugDraw& debug = game.debug_draw();
    game.fixed_update([&](double) {
        debug.sphere_3d({}, 1, {.seconds = 0.5F});
        debug.text(game.world().tick() % 2 == 0 ? "a text too long for a small string" : "odd",
                   {32, 32});
    });
    game.update([&](double) {
        debug.circle({32, 32}, 8, {.seconds = 0.5F});
        debug.arrow({0, 0}, {20, 20});
    });
    const auto run_a_second = [&] {
        for (int frame = 0; frame < 60; ++frame) {
            game.step();
        }
    };
    run_a_second();
    EXPECT_EQ(count_allocations(run_a_second), 0U);
    EXPECT_GT(game.stats().instances, 30 * 96);
}

TEST(DebugDraw, ParallelSystemsDraw) {
    GameConfig config = studio_config(RendererKind::Null);
    config.workers = 3;
    Studio game(config);
    const auto draw_lines = [&](double) {
        for (int line = 0; line < 5000; ++line) {
            game.debug_draw().line({0, 0}, {64, 64});
        }
    };
    for (const char* name : {"one", "two", "three", "four"}) {
        game.schedule().add_system({.name = name, .parallel = true}, draw_lines);
    }
    game.step();
    game.step();
    EXPECT_EQ(game.stats().instances, 20'000);
}

} // namespace
} // namespace karat::test
