// One scene with every kind of animation. The Lua and Python tests build it too, and all three must
// reach the hash in scene/hash.txt.
#include "support/allocations.hpp"

#include <karat/animation.hpp>
#include <karat/game.hpp>
#include <karat/sheets.hpp>

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

namespace karat::test {
namespace {

class AnimatedScene : public testing::Test {
protected:
    AnimatedScene() {
        const Texture texture = game.graphics().create_render_target("picture", {8, 2});
        const Asset sheet = game.sheets().create_grid("frames", texture, {.frame_size = {2, 2}});
        game.sheets().add_tag(sheet, {"flinch", {1, 2, 3}, TagDirection::PingPong, 2});

        actor =
            game.spawn(Transform2D{}, Sprite{}, Animator{game.assets().load("actor.machine.toml")});
        animation.attach_skin(actor, game.assets().load("arm.skin.toml"));
        const Entity prop = game.spawn(Transform2D{}, Sprite{}, Transform3D{});
        animation.play(prop, sheet, {.speed = -0.75F});
        const Entity slide = animation.tween_vec2(prop, "Transform2D.x,y", {40, 9},
                                                  {.seconds = 0.7, .ease = Ease::OutBounce});
        animation.tween_quat(prop, "Transform3D.rotation", {0, 1, 0, 1},
                             {.seconds = 0.3, .repeats = -1, .yoyo = true, .after = slide});

        game.fixed_update([this](double) {
            animation.set_number(actor, "pace", static_cast<float>(world.tick() % 64) / 64);
            if (world.tick() % 50 == 20) {
                animation.trigger(actor, "startle");
            }
        });
    }

    void run(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            game.step();
        }
    }

    Game game{{.width = 64,
               .height = 48,
               .workers = 0,
               .asset_folder = std::filesystem::absolute("tests/animation/scene").string(),
               .window = WindowKind::Headless,
               .renderer = RendererKind::Null,
               .strict = true,
               .run_controls = false}};
    World& world = game.world();
    Animation& animation = game.animation();
    Entity actor;
};

TEST_F(AnimatedScene, ReachesTheSameHashInEveryLanguage) {
    run(200);
    std::uint64_t expected = 0;
    std::ifstream("tests/animation/scene/hash.txt") >> std::hex >> expected;
    EXPECT_EQ(world.hash(), expected) << std::hex << world.hash();
}

TEST_F(AnimatedScene, ReplaysFromASnapshotOfAnyTick) {
    for (int start = 0; start < 90; ++start) {
        Snapshot snapshot;
        world.save(snapshot);
        run(25);
        const std::uint64_t first = world.hash();
        world.restore(snapshot);
        run(25);
        ASSERT_EQ(world.hash(), first) << "from tick " << start;
        world.restore(snapshot);
        run(1);
    }
}

TEST_F(AnimatedScene, AllocatesNothingOnceItIsUnderWay) {
    game.fixed_update([this](double) {
        animation.tween(actor, "Transform2D.y", 1, {.seconds = 0.1, .relative = true});
    });
    run(120);
    EXPECT_EQ(count_allocations([&] { run(200); }), 0);
    EXPECT_GT(game.graphics().stats().draw_calls, 0);
}

TEST(Animation, MarksASpriteAsChangedOnlyWhenItsFrameChanges) {
    Game game(
        {.window = WindowKind::Headless, .renderer = RendererKind::Null, .run_controls = false});
    const Texture texture = game.graphics().create_render_target("picture", {8, 2});
    const Asset sheet = game.sheets().create_grid("frames", texture, {.frame_size = {2, 2}});
    game.spawn(Sprite{}, ClipPlayer{sheet});
    int changes = 0;
    game.update([&](double) { game.query<Changed<Sprite>>().each([&](Entity) { ++changes; }); });
    for (int tick = 0; tick < 60; ++tick) {
        game.step();
    }
    EXPECT_EQ(changes, 10);
}

} // namespace
} // namespace karat::test
