// Textures made from text and from noise.
#include "meadow.hpp"

#include <algorithm>
#include <array>

using namespace karat;

namespace {

constexpr TextureDef pixel_art{.filter = Filter::Nearest};

Color palette(char letter) {
    constexpr std::string_view letters = "kwrysbtdgl";
    constexpr std::array colors{0x2E2238U, 0xFFF8E8U, 0xE5484DU, 0xFFCE45U, 0xF7C59FU,
                                0x4468D8U, 0x7D4F35U, 0x1F6547U, 0x2F8A4FU, 0x5CB85CU};
    const std::size_t index = letters.find(letter);
    return index < colors.size() ? rgb(colors[index]) : Color{0, 0, 0, 0};
}

Image from_text(std::initializer_list<std::string_view> rows) {
    Image image{static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())};
    for (const std::string_view row : rows) {
        std::ranges::transform(row, std::back_inserter(image.pixels), palette);
    }
    return image;
}

/// `color_at` gets the middle of each pixel.
template <typename Function>
Image from_function(int size, const Function& color_at) {
    Image image{size, size};
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            image.pixels.push_back(
                color_at(Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F}));
        }
    }
    return image;
}

Color ground_color(double height) {
    constexpr std::array<std::pair<double, std::uint32_t>, 6> below{{{-0.12, 0x2F74B5},
                                                                     {-0.015, 0x49A2D6},
                                                                     {0, 0xCDEFF5},
                                                                     {0.07, 0xEEDC9A},
                                                                     {0.3, 0x8FCF63},
                                                                     {0.5, 0x7BC25A}}};
    for (const auto& [top, color] : below) {
        if (height < top) {
            return rgb(color);
        }
    }
    return rgb(0x69B454);
}

Color tree_color(Vec2 point) {
    const double lumps = 5 * noise2(point.x / 4, point.y / 4);
    if (math::distance(point, {16, 13}) + lumps / 2 < 12) {
        const double shade = math::distance(point, {12, 7}) + lumps;
        return palette(std::string_view("lgdd")[static_cast<int>(math::clamp(shade / 7, 0, 3))]);
    }
    return palette(math::contains({14, 20, 4, 12}, point) ? 't' : '.');
}

Color spot_color(Vec2 point) {
    const double strength = math::clamp(1 - math::distance(point, {16, 16}) / 16, 0, 1);
    return {.a = static_cast<std::uint8_t>(255 * strength)};
}

} // namespace

double land_height(Vec2 point, std::uint64_t seed) {
    constexpr float radius = island_size / 2.0F;
    const double outward = math::distance(point, {radius, radius}) / radius;
    const double hills = fractal_noise2(point.x, point.y, {.seed = seed, .frequency = 0.011});
    // A cone, roughened most halfway out, so the middle is always land and the edge deep water.
    const double roughness = 2.5 * outward * std::max(1 - outward, 0.0);
    return 0.6 - 0.75 * outward + roughness * hills;
}

Art make_art(Graphics& graphics, std::uint64_t seed) {
    const Image ground = from_function(island_size, [&](Vec2 point) {
        const double height = land_height(point, seed);
        const double grain = 0.06 * noise2(point.x / 1.7, point.y / 2.3);
        return ground_color(height > 0.15 ? height + grain : height);
    });
    const Image walker = from_text({
        "...yyyy......yyyy...",
        "..yrrrry....yrrrry..",
        "yyyyyyyyyyyyyyyyyyyy",
        "..tsssss....tsssss..",
        "..tsksks....tsksks..",
        "..tsssss....tsssss..",
        "...rrrr......rrrr...",
        "..bbbbbb....bbbbbb..",
        ".sbbbbbbs...bsbbbbs.",
        "..bbbbbb....bbbbbb..",
        "...k..k.....kk...k..",
        "...kk.kk.........kk.",
    });
    const Image berry =
        from_text({"..dgd..", ".bbdbb.", "bwbkwbb", "bbbkbbb", ".bbwbb.", "..bbb.."});
    const Image mushroom =
        from_text({"..rrr..", ".rwrrr.", "rrrrwrr", "rwrrrrr", "..www..", "..www.."});
    const Image daisy =
        from_text({"..www..", ".wwyww.", "..www..", "...d...", ".g.d.g.", "..gdg.."});
    return {.ground = graphics.create_texture("ground", ground,
                                              {.filter = Filter::Nearest, .mipmaps = true}),
            .walker = graphics.create_texture("walker", walker, pixel_art),
            .tree = graphics.create_texture("tree", from_function(32, tree_color), pixel_art),
            .berry = graphics.create_texture("berry", berry, pixel_art),
            .mushroom = graphics.create_texture("mushroom", mushroom, pixel_art),
            .daisy = graphics.create_texture("daisy", daisy, pixel_art),
            .spot = graphics.create_texture("spot", from_function(32, spot_color)),
            .map = graphics.create_render_target("map", {96, 96})};
}
