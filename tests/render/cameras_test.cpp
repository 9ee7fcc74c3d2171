#include "render/studio.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>

namespace karat::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Cameras, CentreZoomAndTurn) {
    Studio game;
    game.square(1010, 500, red);
    const auto camera = game.spawn(Transform2D{.x = 1000, .y = 500}, Camera2D{.zoom = 2});
    EXPECT_TRUE(shows_only(game.shoot(), {{{44, 24, 16, 16}, red}}));
    camera.get<Transform2D>().rotation = static_cast<float>(math::pi / 2);
    EXPECT_TRUE(shows_only(game.shoot(), {{{24, 4, 16, 16}, red}}));

    const Vec2 on_screen = game.graphics().world_to_screen(camera, {1010, 500});
    EXPECT_LT(math::distance(on_screen, {32, 12}), 0.01);
    EXPECT_LT(math::distance(game.graphics().screen_to_world(camera, on_screen), {1010, 500}),
              0.01);
}

TEST(Cameras, SplitTheScreenAndClip) {
    Studio game;
    game.square(16, 0, red);
    game.square(0, 0, green, 1);
    game.spawn(Transform2D{}, Camera2D{.viewport = {0, 0, 0.5F, 1}, .max_layer = 0});
    game.spawn(Transform2D{},
               Camera2D{.viewport = {0.5F, 0, 0.5F, 0.5F}, .background = blue, .min_layer = 1});
    EXPECT_TRUE(shows_only(
        game.shoot(), {{{28, 28, 4, 8}, red}, {{32, 0, 32, 32}, blue}, {{44, 12, 8, 8}, green}}));
}

TEST(Cameras, DoNotMoveScreenSpace) {
    Studio game;
    game.spawn(Transform2D{.x = 1000}, Camera2D{});
    game.square(972, -28, red, 100);
    game.draw().set_space(Space::Screen);
    game.draw().rect({0, 0, 4, 4}, {.color = green});
    EXPECT_TRUE(shows_only(game.shoot(), {{{0, 0, 8, 8}, red}, {{0, 0, 4, 4}, green}}));
}

TEST(Cameras, ThatCannotWorkAreReportedOnce) {
    Studio game(studio_config(RendererKind::Null));
    game.spawn(Transform2D{}, Camera2D{.zoom = 0});
    game.step();
    game.step();
    EXPECT_THAT(game.messages, ElementsAre(HasSubstr("zoom")));
}

TEST(RenderTargets, ShowWhatACameraSeesInTheSameFrame) {
    Studio game;
    const Texture target =
        game.graphics().create_render_target("map", {16, 16}, {.filter = Filter::Nearest});
    game.spawn(Transform2D{.x = 500, .y = 500},
               Sprite{.texture = game.quarters(), .size = {16, 16}});
    game.spawn(Transform2D{.x = 500, .y = 500}, Camera2D{.target = target});
    game.spawn(Transform2D{.x = 32, .y = 32}, Sprite{.texture = target});
    EXPECT_TRUE(shows_only(game.shoot(), quartered(red, green, blue, yellow)));
    EXPECT_EQ(game.stats().passes, 2);
}

TEST(RenderTargets, KeepImmediateDrawingUntilCleared) {
    Studio game;
    const Texture target = game.graphics().create_render_target("canvas", {16, 16});
    game.draw().set_target(target);
    game.draw().clear(black);
    game.draw().rect({0, 0, 4, 4}, {.color = red});
    EXPECT_TRUE(shows_only(game.shoot(), {}));
    game.draw().set_target(target);
    game.draw().rect({8, 8, 4, 4}, {.color = green});
    game.step();
    EXPECT_TRUE(shows_only(game.graphics().read_texture(target),
                           {{{0, 0, 4, 4}, red}, {{8, 8, 4, 4}, green}}));
}

TEST(RenderTargets, AreLeftOutOfTheirOwnPicture) {
    Studio game;
    const Texture target = game.graphics().create_render_target("mirror", {16, 16});
    game.spawn(Transform2D{}, Camera2D{.target = target, .background = blue});
    game.spawn(Transform2D{}, Sprite{.texture = target});
    EXPECT_TRUE(shows_only(game.shoot(), {{{0, 0, 8, 8}, blue}}));
}

TEST(RenderTargets, MustBeMadeAsSuch) {
    Studio game(studio_config(RendererKind::Null));
    const Texture texture = game.plain("hero", red);
    EXPECT_TRUE(fails_with([&] { game.draw().set_target(texture); }, ErrorCode::InvalidArgument,
                           {"hero", "create_render_target"}));
}

} // namespace
} // namespace karat::test
