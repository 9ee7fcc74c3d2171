// The sprite scenes, written as a game would write them.
#include "sprites/frames.hpp"

#include <karat/karat.hpp>

namespace karat::bench {

namespace {

struct Velocity {
    float x = 0;
    float y = 0;
};
KARAT_COMPONENT(Velocity, x, y);

constexpr double tick_seconds = 1.0 / tick_rate;

GameConfig scene_config(std::int32_t workers) {
    return {.width = screen_width,
            .height = screen_height,
            .tick_rate = tick_rate,
            .workers = workers,
            .window = WindowKind::Headless};
}

Texture make_ball(Game& game, std::string_view name, Color color) {
    Image image{sprite_side, sprite_side, {}};
    for (int y = 0; y < sprite_side; ++y) {
        for (int x = 0; x < sprite_side; ++x) {
            const float distance =
                math::distance({static_cast<float>(x), static_cast<float>(y)}, {3.5F, 3.5F});
            color.a = static_cast<std::uint8_t>(math::clamp(4.2 - distance, 0, 1) * 200);
            image.pixels.push_back(color);
        }
    }
    return game.graphics().create_texture(name, image);
}

void add_bouncers(Game& game, int count) {
    const Sprite ball{.texture = make_ball(game, "ball", rgb(0xFFC83C))};
    for (const Bouncer& bouncer : make_bouncers(count)) {
        game.spawn(Transform2D{.x = bouncer.x, .y = bouncer.y},
                   Velocity{bouncer.velocity_x, bouncer.velocity_y}, ball);
    }
    game.fixed_update([&game](double) {
        const auto move = [](Transform2D& transform, Velocity& velocity) {
            bounce(transform.x, velocity.x, screen_width);
            bounce(transform.y, velocity.y, screen_height);
        };
        game.query<Transform2D, Velocity>().each_parallel(game.jobs(), move);
    });
}

/// Leaves every later frame halfway between two ticks, so that it pays for interpolation.
void fall_out_of_step(Game& game) {
    game.step_by(tick_seconds / 2);
}

double position_sum(Game& game) {
    double sum = 0;
    game.query<const Transform2D>().each(
        [&](const Transform2D& transform) { sum += transform.x + transform.y; });
    return sum;
}

Result bouncing_sprites(bool interpolated) {
    // With workers, some of the cost would not be on the measured thread.
    Game game(scene_config(0));
    add_bouncers(game, sprite_count);
    if (interpolated) {
        fall_out_of_step(game);
    }
    const double ms =
        median_frame_ms([&] { return interpolated ? game.step_by(tick_seconds) : game.step(); });
    KARAT_ASSERT(game.graphics().stats().instances == sprite_count, "all must be drawn");
    return {ms, position_sum(game)};
}

} // namespace

Result sprites_in_karat() {
    return bouncing_sprites(false);
}

Result sprites_interpolated() {
    return bouncing_sprites(true);
}

Result sprites_on_the_gpu() {
    constexpr int count = 1'000'000;
    Game game(scene_config(-1));
    const GpuCapabilities& gpu = game.graphics().capabilities();
    if (gpu.software || !gpu.renders) {
        throw Error({.code = ErrorCode::Unsupported, .message = "this scene needs a real GPU"});
    }
    add_bouncers(game, count);
    fall_out_of_step(game);
    // A frame waits for the GPU to finish an earlier one, so in the long run they keep pace.
    const auto ten_frames = [&] {
        for (int frame = 0; frame < 10; ++frame) {
            game.step_by(tick_seconds);
        }
    };
    ten_frames();
    const double ms = median_ms(30, ten_frames) / 10;
    KARAT_ASSERT(game.graphics().stats().instances == count, "all must be drawn");
    game.log().info(fmt::format("{}, {} workers", gpu.device, game.jobs().worker_count()));
    return {ms, position_sum(game)};
}

Result sprite_storm() {
    constexpr int texture_count = 16;
    constexpr int world_width = screen_width * 10 / 3;
    Game game(scene_config(0));
    std::vector<Texture> textures;
    textures.reserve(texture_count);
    for (std::uint32_t index = 0; index < texture_count; ++index) {
        textures.push_back(
            make_ball(game, std::to_string(index), rgb(0x4080FF + (index * 0x0B0700))));
    }
    // Scattered at random, so that no chunk can be culled whole.
    Sequence sequence;
    for (int index = 0; index < sprite_count; ++index) {
        const Transform2D place{.x = sequence.below(world_width),
                                .y = sequence.below(screen_height)};
        game.spawn(place,
                   Sprite{.texture = textures[static_cast<int>(sequence.below(texture_count))]});
    }
    const auto camera =
        game.spawn(Transform2D{.x = screen_width / 2.0F, .y = screen_height / 2.0F}, Camera2D{});
    game.fixed_update([&](double) { camera.get<Transform2D>().x += 8; });
    // The mean, because the frames in which the view moves on to new scenery must count.
    const double ms = mean_frame_ms([&] { game.step(); });
    const RenderStats& stats = game.graphics().stats();
    KARAT_ASSERT(stats.instances >= 30'000, "30k must be visible");
    KARAT_ASSERT(stats.draw_calls <= texture_count, "a texture must take one draw");
    return {ms, position_sum(game)};
}

} // namespace karat::bench
