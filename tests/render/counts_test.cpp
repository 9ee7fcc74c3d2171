// Exact counts of the work that a frame does.
#include "render/studio.hpp"
#include "support/allocations.hpp"

namespace karat::test {
namespace {

/// A grid of 4 by 4 sprites over 16 textures, 8 pixels apart.
void fill_grid(Studio& game, int side) {
    std::vector<Texture> textures;
    textures.reserve(16);
    for (int i = 0; i < 16; ++i) {
        textures.push_back(game.plain(std::to_string(i), white));
    }
    for (int i = 0; i < side * side; ++i) {
        const int column = i % side;
        const int row = i / side;
        game.spawn(Transform2D{.x = static_cast<float>((column * 8) + 4),
                               .y = static_cast<float>((row * 8) + 4)},
                   Sprite{.texture = textures[((row * 8) + column) % 16], .size = {4, 4}});
    }
}

TEST(Counts, FollowWhatIsVisibleAndNotWhatExists) {
    const auto steady_stats = [](int side) {
        Studio game(studio_config(RendererKind::Null));
        fill_grid(game, side);
        game.step();
        EXPECT_GT(game.stats().chunks_rebuilt, 0);
        game.step();
        return game.stats();
    };
    const RenderStats small = steady_stats(10);
    const RenderStats large = steady_stats(300);
    EXPECT_EQ(large.sprites, 90'000);
    EXPECT_EQ(large.instances, 64);
    EXPECT_EQ(large.draw_calls, 16);
    EXPECT_EQ(large.chunks_rebuilt, 0);
    EXPECT_EQ(large.bytes_uploaded, small.bytes_uploaded);
    EXPECT_GT(large.bytes_uploaded, 64 * sizeof(Vec2));
    EXPECT_GT(large.cpu_ms, 0);
}

TEST(Counts, SceneryIsNotSentAgainWhileTheCameraScrolls) {
    Studio game(studio_config(RendererKind::Null));
    fill_grid(game, 300);
    game.square(32, 32, red).add(Camera2D{});
    game.fixed_update([&](double) {
        game.query<Transform2D, With<Camera2D>>().each([](Transform2D& camera) { camera.x += 1; });
    });
    const auto frame = [&] { game.step(); };
    for (int i = 0; i < 60; ++i) {
        frame();
    }
    int small_uploads = 0;
    for (int i = 0; i < 100; ++i) {
        EXPECT_EQ(count_allocations(frame), 0);
        EXPECT_EQ(game.stats().draw_calls, 17);
        small_uploads += game.stats().bytes_uploaded < 400 ? 1 : 0;
    }
    EXPECT_EQ(small_uploads, 80);
}

TEST(Counts, MovingSpritesThatLeaveTheViewAreCulled) {
    Studio game(studio_config(RendererKind::Null));
    game.world().spawn_many(2000, Transform2D{.y = 32}, Sprite{});
    game.fixed_update([&](double) {
        game.query<Transform2D>().each([](Transform2D& transform) { transform.x += 20; });
    });
    game.step();
    EXPECT_EQ(game.stats().instances, 2000);
    for (int frame = 0; frame < 40; ++frame) {
        game.step();
    }
    EXPECT_EQ(game.stats().instances, 0);
}

TEST(Counts, ChangingOneSpriteRebuildsOneChunk) {
    Studio game(studio_config(RendererKind::Null));
    fill_grid(game, 100);
    const auto entity = game.square(0, 0, red);
    game.step();
    entity.get<Transform2D>().x = 5;
    game.step();
    EXPECT_EQ(game.stats().chunks_rebuilt, 0);
    entity.get<Sprite>().tint = green;
    game.step();
    EXPECT_EQ(game.stats().chunks_rebuilt, 1);
}

TEST(Counts, ASteadyFrameAllocatesNothing) {
    GameConfig config = studio_config();
    config.workers = 2;
    Studio game(config);
    fill_grid(game, 200);
    game.graphics().set_y_sort(1, true);
    game.square(10, 10, red, 1).set_parent(game.square(5, 5, green, 1));
    const Texture map = game.graphics().create_render_target("map", {16, 16});
    game.spawn(Transform2D{}, Camera2D{.target = map});
    game.spawn(Transform2D{.x = 100, .y = 100}, Camera2D{});
    game.fixed_update([&](double) {
        const float step = game.world().tick() % 2 == 0 ? 0.5F : -0.5F;
        game.query<Transform2D>().each([&](Transform2D& transform) { transform.x += step; });
    });
    game.render([&](Draw& draw) {
        draw.circle({100, 100}, 10);
        draw.set_space(Space::Screen);
        draw.texture(map, {0, 0});
        draw.text("A line that no small string could hold", {0, 0});
    });
    const auto run_frames = [&] {
        for (int frame = 0; frame < 12; ++frame) {
            game.step_by(frame % 4 * 0.9 / 60);
        }
    };
    EXPECT_GT(count_allocations(run_frames), 0) << "the first frames make room";
    run_frames();
    EXPECT_EQ(count_allocations(run_frames), 0);
}

} // namespace
} // namespace karat::test
