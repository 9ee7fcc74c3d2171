#include "text/glyph_image.hpp"

#include "image/pixels.hpp"

#include <algorithm>
#include <cmath>

namespace karat {

namespace {

/// Gives a picture a new size, in which each texel is `read(old picture, x, y)`.
template <typename Read>
void repaint_glyph(GlyphImage& image, Size size, Read read) {
    const Image old = image.texels;
    const auto old_at = [&](std::int32_t x, std::int32_t y) {
        const bool inside = x >= 0 && x < old.width && y >= 0 && y < old.height;
        return inside ? old.pixels[(static_cast<std::size_t>(y) * old.width) + x] : white_with(0);
    };
    image.reset(size.width, size.height);
    for (std::int32_t y = 0; y < size.height; ++y) {
        for (std::int32_t x = 0; x < size.width; ++x) {
            image.at(x, y) = read(old_at, x, y);
        }
    }
}

void halve_glyph(GlyphImage& image) {
    // Padded to even texels from the pen, so that glyphs stay on one baseline.
    const auto left = static_cast<std::int32_t>(image.offset.x) & 1;
    const auto top = static_cast<std::int32_t>(image.offset.y) & 1;
    const Size even{(image.texels.width + left + 1) & ~1, (image.texels.height + top + 1) & ~1};
    repaint_glyph(image, even, [&](const auto& old_at, std::int32_t x, std::int32_t y) {
        return old_at(x - left, y - top);
    });
    image.texels = half_size(image.texels);
    image.offset = {std::floor(image.offset.x / 2), std::floor(image.offset.y / 2)};
    image.size /= 2;
}

} // namespace

void GlyphImage::reset(std::int32_t width, std::int32_t height) {
    texels.width = width;
    texels.height = height;
    texels.pixels.assign(static_cast<std::size_t>(width) * height, white_with(0));
}

void resize_glyph(GlyphImage& image, float size) {
    if (image.texels.pixels.empty()) {
        return;
    }
    const auto longest = [&] { return std::max(image.texels.width, image.texels.height); };
    const std::int32_t factor =
        std::min(static_cast<std::int32_t>(size / image.size), max_glyph_side / longest());
    if (factor > 1) {
        repaint_glyph(image, {image.texels.width * factor, image.texels.height * factor},
                      [&](const auto& old_at, std::int32_t x, std::int32_t y) {
                          return old_at(x / factor, y / factor);
                      });
        image.offset *= static_cast<float>(factor);
        image.size *= static_cast<float>(factor);
    }
    while (image.size >= size * 2 || longest() > max_glyph_side) {
        halve_glyph(image);
    }
}

void grow_glyph(GlyphImage& image, float radius, bool square_corners) {
    constexpr long most_steps = 32;
    const long steps =
        image.texels.pixels.empty() ? 0 : std::clamp(std::lround(radius), 1L, most_steps);
    for (long step = 0; step < steps; ++step) {
        // Squares and crosses in turn make an octagon, which passes for a disc.
        const bool diagonals = square_corners || step % 2 == 0;
        repaint_glyph(
            image, {image.texels.width + 2, image.texels.height + 2},
            [&](const auto& old_at, std::int32_t x, std::int32_t y) {
                const auto cover = [&](std::int32_t right, std::int32_t down) {
                    return old_at(x - 1 + right, y - 1 + down).a;
                };
                const std::uint8_t cross =
                    std::max({cover(0, 0), cover(-1, 0), cover(1, 0), cover(0, -1), cover(0, 1)});
                return white_with(diagonals ? std::max({cross, cover(-1, -1), cover(1, -1),
                                                        cover(-1, 1), cover(1, 1)})
                                            : cross);
            });
        image.offset -= {1, 1};
    }
    image.has_colors = false;
}

} // namespace karat
