// A small headless game to draw in, and ways to look at its picture.
#pragma once

#include <karat/karat.hpp>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

namespace karat::test {

constexpr Transform2D middle{.x = 32, .y = 32};
constexpr Color black = rgb(0x000000);
constexpr Color white = rgb(0xFFFFFF);
constexpr Color red = rgb(0xFF0000);
constexpr Color green = rgb(0x00FF00);
constexpr Color blue = rgb(0x0000FF);
constexpr Color yellow = rgb(0xFFFF00);
constexpr Color magenta = rgb(0xFF00FF);

inline GameConfig studio_config(RendererKind renderer = RendererKind::Wgpu) {
    return {.width = 64,
            .height = 64,
            .window = WindowKind::Headless,
            .renderer = renderer,
            .run_controls = false};
}

inline Color pixel(const Image& image, int x, int y) {
    return image.pixels.at((y * image.width) + x);
}

/// Drivers round differently, by a level or two.
inline bool near(Color a, Color b, int tolerance = 2) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b),
                     std::abs(a.a - b.a)}) <= tolerance;
}

inline testing::AssertionResult has_pixel(const Image& image, int x, int y, Color expected) {
    const Color found = pixel(image, x, y);
    if (near(found, expected)) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure()
           << fmt::format("({}, {}) is {} {} {} {}, not {} {} {} {}", x, y, found.r, found.g,
                          found.b, found.a, expected.r, expected.g, expected.b, expected.a);
}

/// Compares every pixel with what `expected` gives for it.
inline testing::AssertionResult shows(const Image& image,
                                      const std::function<Color(int x, int y)>& expected) {
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (auto result = has_pixel(image, x, y, expected(x, y)); !result) {
                return result;
            }
        }
    }
    return testing::AssertionSuccess();
}

struct Patch {
    PixelRect area;
    Color color;
};

/// The picture is black but for these patches, of which later ones cover earlier ones.
inline testing::AssertionResult shows_only(const Image& image, const std::vector<Patch>& patches) {
    return shows(image, [&](int x, int y) {
        Color color = black;
        for (const auto& [area, patch_color] : patches) {
            if (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height) {
                color = patch_color;
            }
        }
        return color;
    });
}

/// The area that white ink covers on black, in pixels.
inline double ink(const Image& image) {
    double total = 0;
    for (const Color color : image.pixels) {
        total += color.g / 255.0;
    }
    return total;
}

/// Around all that is not black.
inline PixelRect ink_bounds(const Image& image) {
    int left = image.width;
    int top = image.height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (!near(pixel(image, x, y), black)) {
                left = std::min(left, x);
                top = std::min(top, y);
                right = std::max(right, x + 1);
                bottom = std::max(bottom, y + 1);
            }
        }
    }
    return {left, top, right - left, bottom - top};
}

/// A 64 by 64 game on black, whose engine log is kept.
class Studio : public Game {
public:
    explicit Studio(const GameConfig& config = studio_config()) : Game(config) {
        graphics().set_clear_color(black);
        engine_log().set_listener(
            [this](LogLevel, std::string_view message) { messages.emplace_back(message); });
    }
    Studio(const Studio&) = delete;
    Studio& operator=(const Studio&) = delete;
    ~Studio() { engine_log().set_listener({}); }

    Image shoot() {
        step();
        return graphics().screenshot();
    }
    const RenderStats& stats() { return graphics().stats(); }

    Texture plain(std::string_view name, Color color) {
        return graphics().create_texture(name, {1, 1, {color}});
    }
    /// Red and green over blue and yellow.
    Texture quarters(const TextureDef& def = {.filter = Filter::Nearest}) {
        return graphics().create_texture("quarters", {2, 2, {red, green, blue, yellow}}, def);
    }
    /// An 8 by 8 square of one colour.
    EntityRef square(float x, float y, Color tint, std::int32_t layer = 0) {
        return spawn(Transform2D{.x = x, .y = y},
                     Sprite{.size = {8, 8}, .tint = tint, .layer = layer});
    }

    std::vector<std::string> messages;
};

/// The patches of a 16 by 16 square around (32, 32), from its top left quarter on.
inline std::vector<Patch> quartered(Color a, Color b, Color c, Color d) {
    return {{{24, 24, 8, 8}, a}, {{32, 24, 8, 8}, b}, {{24, 32, 8, 8}, c}, {{32, 32, 8, 8}, d}};
}

} // namespace karat::test
