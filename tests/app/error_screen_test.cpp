// The picture that a paused game shows.
#include "app/reload_rig.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>

namespace karat::test {
namespace {

constexpr Color sky = rgb(0x0000FF);
constexpr Color grass = rgb(0x00FF00);

class PausedGame {
public:
    explicit PausedGame(std::int32_t width = 640, std::int32_t height = 360)
        : rig_(config(width, height)) {
        rig_.start([this, width, height] {
            rig_.game.graphics().set_clear_color(sky);
            const Rect ground{0, static_cast<float>(height) * 0.75F, static_cast<float>(width),
                              999};
            rig_.game.render([ground](Draw& draw) { draw.rect(ground, {.color = grass}); });
        });
    }

    Image showing(const ErrorInfo& error) {
        rig_.reloader.pause(error);
        rig_.tick();
        return rig_.game.graphics().screenshot();
    }
    Image fixed() {
        rig_.reload();
        return rig_.game.graphics().screenshot();
    }

private:
    static GameConfig config(std::int32_t width, std::int32_t height) {
        GameConfig config = reloading_config();
        config.width = width;
        config.height = height;
        config.renderer = RendererKind::Wgpu;
        config.window = WindowKind::Headless;
        return config;
    }

    ReloadRig rig_;
};

Color pixel(const Image& image, std::int32_t x, std::int32_t y) {
    return image.pixels.at((y * image.width) + x);
}

/// Whether the picture's edges are only the dimmed game, which is blue and green.
bool has_clear_edges(const Image& image) {
    for (std::int32_t y = 0; y < image.height; ++y) {
        for (std::int32_t x = 0; x < image.width; ++x) {
            const bool is_edge = std::min({x, y, image.width - 1 - x, image.height - 1 - y}) < 4;
            if (is_edge && pixel(image, x, y).r > 10) {
                return false;
            }
        }
    }
    return true;
}

TEST(ErrorScreen, DimsTheLastFrameUntilTheGameResumes) {
    PausedGame game;
    const ErrorInfo error{.message = "out of cheese", .file = "main.lua", .line = 3};
    const Image first = game.showing(error);
    const Color ground = pixel(first, 320, 350);
    EXPECT_TRUE(ground.g > 100 && ground.g < 200 && ground.b < 20) << "immediate drawing stays";
    EXPECT_TRUE(game.showing(error).pixels == first.pixels) << "it does not get darker";

    const Image resumed = game.fixed();
    EXPECT_EQ(pixel(resumed, 320, 30), sky);
    EXPECT_EQ(pixel(resumed, 320, 350), grass);
}

TEST(ErrorScreen, ShowsEachPartOfTheError) {
    PausedGame game;
    const ErrorInfo error{.message = "a", .hint = "b", .file = "c", .line = 1, .context = "d"};
    const Image plain = game.showing(error);
    for (const auto text :
         {&ErrorInfo::message, &ErrorInfo::hint, &ErrorInfo::file, &ErrorInfo::context}) {
        ErrorInfo other = error;
        other.*text = "x";
        EXPECT_FALSE(game.showing(other).pixels == plain.pixels) << error.*text;
    }
    ErrorInfo other = error;
    other.line = 2;
    EXPECT_FALSE(game.showing(other).pixels == plain.pixels);
}

TEST(ErrorScreen, QuotesTheSourceAroundTheLine) {
    PausedGame game;
    const std::string path = fmt::format("{}karat été {}.lua", testing::TempDir(), getpid());
    const auto with_source = [&](std::string_view text, std::int32_t line = 2) {
        write_text_file(path, text);
        return game.showing({.message = "oops", .file = path, .line = line}).pixels;
    };
    const auto plain = with_source("a\nb\nc\nd\ne\n");
    EXPECT_FALSE(with_source("a\nB\nc\nd\ne\n") == plain);
    EXPECT_TRUE(with_source("a\nb\nc\nd\nE\n") == plain) << "that line is too far away";
    EXPECT_TRUE(with_source("\xEF\xBB\xBF"
                            "a\r\nb\r\nc\r\nd\r\ne") == plain);
    EXPECT_TRUE(with_source("a", INT32_MAX) == with_source("b", INT32_MAX));
    std::filesystem::remove(path);
}

TEST(ErrorScreen, KeepsAnyTextOnItsCardAndLeavesRoomForTheHint) {
    std::string traceback = "bad \xFF byte, and a tab\there: " + std::string(300, 'W');
    for (int depth = 0; depth < 2000; ++depth) {
        traceback += fmt::format("\n\tmain.lua:{}: in function 'déjà vu'", depth);
    }
    ErrorInfo error{.message = traceback, .file = std::string(500, '/') + "é.lua", .line = 7};
    for (const Size size : {Size{640, 360}, Size{288, 512}, Size{320, 180}}) {
        PausedGame game(size.width, size.height);
        error.hint = "one hint";
        const Image picture = game.showing(error);
        EXPECT_TRUE(has_clear_edges(picture)) << size.width;
        error.hint = "another";
        EXPECT_FALSE(game.showing(error).pixels == picture.pixels) << size.width;
    }
    EXPECT_EQ(PausedGame(1, 1).showing(error).width, 1);
}

} // namespace
} // namespace karat::test
