#include "render/studio.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>

namespace karat::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Textures, LoadOnceHoweverThePathIsWritten) {
    GameConfig config = studio_config();
    config.asset_folder = testing::TempDir() + "karat jeu é";
    write_png(config.asset_folder + "/art/héros 1.png", {2, 2, {red, green, blue, yellow}});
    Studio game(config);
    const TextureDef sharp{.filter = Filter::Nearest};
    const Texture texture = game.load_texture("art\\héros 1.png", sharp);
    EXPECT_EQ(game.load_texture("./art/../art/héros 1.png", sharp), texture);
    game.spawn(middle, Sprite{.texture = texture, .size = {16, 16}});
    EXPECT_TRUE(shows_only(game.shoot(), quartered(red, green, blue, yellow)));
    EXPECT_EQ(game.stats().textures, 1);
}

TEST(Textures, AMissingFileIsLoggedOnceAndShowsAChequerboard) {
    Studio game;
    game.load_texture("no/such.png");
    game.spawn(middle, Sprite{.texture = game.load_texture("no/such.png")});
    EXPECT_TRUE(has_pixel(game.shoot(), 4, 4, magenta));
    EXPECT_THAT(game.messages, ElementsAre(HasSubstr("no/such.png")));
}

TEST(Textures, AMissingFileThatFirstHadNoLoaderShowsAChequerboard) {
    Studio game;
    const Asset asset = game.assets().load("no-suffix");
    game.spawn(middle, Sprite{.texture = game.load_texture("no-suffix")});
    EXPECT_TRUE(has_pixel(game.shoot(), 4, 4, magenta));
    game.assets().release(asset);
    game.assets().release(asset);
    game.step();
    EXPECT_EQ(game.stats().textures, 0);
}

TEST(Textures, AMissingFileWhoseNameWasTakenShowsAChequerboard) {
    Studio game;
    const Texture own = game.plain("taken.png", red);
    const Asset asset = game.assets().load("taken.png");
    game.graphics().destroy_texture(own);
    game.spawn(middle, Sprite{.texture = game.load_texture("taken.png")});
    EXPECT_TRUE(has_pixel(game.shoot(), 4, 4, magenta));
    game.assets().release(asset);
    game.assets().release(asset);
    game.step();
    EXPECT_EQ(game.stats().textures, 0);
}

TEST(Textures, AMissingFileStopsAStrictGame) {
    GameConfig config = studio_config(RendererKind::Null);
    config.strict = true;
    Studio game(config);
    EXPECT_TRUE(fails_with([&] { game.load_texture("no/such.png"); }, ErrorCode::NotFound,
                           {"no/such.png"}));
}

TEST(Textures, AStaleHandleIsAnError) {
    Studio game;
    const Texture texture = game.plain("gone", red);
    game.spawn(middle, Sprite{.texture = texture, .size = {64, 64}});
    EXPECT_TRUE(has_pixel(game.shoot(), 4, 4, red));
    game.graphics().destroy_texture(texture);
    EXPECT_TRUE(fails_with([&] { game.graphics().destroy_texture(texture); },
                           ErrorCode::StaleHandle, {"destroyed"}));
    EXPECT_TRUE(fails_with([&] { game.draw().texture(texture, {}); }, ErrorCode::StaleHandle));
    game.step();
    EXPECT_TRUE(has_pixel(game.shoot(), 4, 4, magenta));
    EXPECT_THAT(game.messages, ElementsAre(HasSubstr("stale_handle")));
}

TEST(Textures, CanBeUpdated) {
    Studio game;
    const Texture texture = game.plain("light", red);
    game.graphics().update_texture(texture, {1, 1, {green}});
    game.draw().texture(texture, {3, 4});
    EXPECT_TRUE(shows_only(game.shoot(), {{{3, 4, 1, 1}, green}}));
    EXPECT_TRUE(fails_with([&] { game.graphics().update_texture(texture, {2, 1, {red, red}}); },
                           ErrorCode::InvalidArgument, {"light", "2 by 1"}));
}

TEST(Textures, Repeat) {
    Studio game;
    const Texture texture = game.quarters({.filter = Filter::Nearest, .wrap = Wrap::Repeat});
    game.spawn(middle, Sprite{.texture = texture, .source = {0, 0, 64, 64}});
    EXPECT_TRUE(shows(game.shoot(), [](int x, int y) {
        return std::array{red, green, blue, yellow}.at((x % 2) + (y % 2 * 2));
    }));
}

TEST(Textures, LinearFilteringLeavesNoFringe) {
    Studio game;
    game.graphics().set_clear_color(red);
    const Texture edge = game.graphics().create_texture("edge", {2, 1, {red, {0, 255, 0, 0}}});
    game.spawn(middle, Sprite{.texture = edge, .size = {32, 32}});
    EXPECT_TRUE(shows(game.shoot(), [](int, int) { return red; }));
}

TEST(Textures, MipmapsAverageFineDetail) {
    Image stripes{64, 64, {}};
    for (int i = 0; i < 64 * 64; ++i) {
        stripes.pixels.push_back(i % 8 == 0 ? white : black);
    }
    const auto shrunk = [&](bool mipmaps) {
        Studio game;
        const Texture texture =
            game.graphics().create_texture("stripes", stripes, {.mipmaps = mipmaps});
        game.spawn(middle, Sprite{.texture = texture, .size = {8, 8}});
        return game.shoot();
    };
    EXPECT_TRUE(shows_only(shrunk(true), {{{28, 28, 8, 8}, {32, 32, 32}}}));
    EXPECT_TRUE(shows_only(shrunk(false), {}));
}

} // namespace
} // namespace karat::test
