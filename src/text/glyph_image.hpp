// A glyph's picture on its way to the atlas.
#pragma once

#include <karat/image.hpp>

#include <cstdint>

namespace karat {

/// The longest side of a glyph's picture, in texels. A larger one is drawn smaller and magnified.
constexpr std::int32_t max_glyph_side = 1536;

struct GlyphImage {
    /// Makes it transparent. It keeps its memory.
    void reset(std::int32_t width, std::int32_t height);
    [[nodiscard]] Color& at(std::int32_t x, std::int32_t y) {
        return texels.pixels[(static_cast<std::size_t>(y) * texels.width) + x];
    }

    /// Premultiplied.
    Image texels;
    /// From the pen on the baseline to the top left corner, in texels.
    Vec2 offset;
    /// Texels to the em.
    float size = 0;
    /// Whether it keeps its own colours whatever the text's, as an emoji does.
    bool has_colors = false;
};

constexpr Color white_with(std::uint8_t coverage) {
    return {coverage, coverage, coverage, coverage};
}

/// Halves a picture, or repeats its texels, to reach a size that `picture_plan` gave.
void resize_glyph(GlyphImage& image, float size);

/// Replaces a picture with its shape in white, grown by about `radius` texels.
void grow_glyph(GlyphImage& image, float radius, bool square_corners);

} // namespace karat
