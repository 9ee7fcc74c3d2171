// One typeface, from outlines or from pictures. It turns characters into glyphs, and draws them.
#pragma once

#include "text/glyph_image.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace karat {

/// The largest em that is rasterised, in texels. Larger text is magnified.
constexpr float max_raster_size = 512;

/// See FontDef.
struct FaceOptions {
    std::int32_t index = 0;
    float weight = 0;
    bool pixelated = false;
    std::string language;

    friend bool operator==(const FaceOptions&, const FaceOptions&) = default;
};

/// In ems.
struct FaceMetrics {
    float line_height = 0;
    /// From the top of a line.
    float baseline = 0;
};

/// Characters of one script and direction. Their neighbours decide how the ends join.
struct ShapeRun {
    std::span<const char32_t> paragraph;
    std::size_t begin = 0;
    std::size_t end = 0;
    std::uint32_t script = 0; ///< An ISO 15924 tag.
    bool right_to_left = false;
    bool ligatures = true;
};

/// In ems, with y down.
struct ShapedGlyph {
    std::uint32_t glyph = 0;
    /// The index in the paragraph of the first character that it shows.
    std::uint32_t character = 0;
    float advance = 0;
    Vec2 offset;
};

/// How a face draws text whose em covers some number of pixels.
struct RasterPlan {
    float size = 0; ///< Texels to the em.
    /// Whether that is close enough to be shown with a texel for each pixel.
    bool fits = false;
    /// Whether glyphs should be placed between pixels.
    bool shifts = false;
};

/// In texels.
struct GlyphRequest {
    std::uint32_t glyph = 0;
    float size = 0;
    float shift = 0;   ///< To the right of the pen, less than 1.
    float outline = 0; ///< Above 0, it asks for the glyph's shape grown by this much.

    friend bool operator==(const GlyphRequest&, const GlyphRequest&) = default;
};

class FontFace {
public:
    virtual ~FontFace() = default;

    [[nodiscard]] virtual bool has(char32_t code_point) const = 0;
    /// Appends glyphs from left to right. A character that the face lacks gives its mark for that.
    virtual void shape(const ShapeRun& run, std::vector<ShapedGlyph>& glyphs) = 0;
    [[nodiscard]] virtual RasterPlan plan(float pixels) const = 0;
    /// A glyph that is damaged is left blank.
    virtual void rasterize(const GlyphRequest& request, GlyphImage& image) = 0;
    /// Another face that shares this one's file.
    [[nodiscard]] virtual std::shared_ptr<FontFace> variant(const FaceOptions& options) const = 0;

    FaceMetrics metrics;
    /// The size that its pictures were made for, in pixels, or 0 if it has outlines.
    float native_size = 0;
    /// Given by the FontLibrary that first uses it, and never used again.
    std::uint32_t id = 0;
};

/// The plan for outlines. Sizes are rounded, so that a zoom does not fill the atlas at once.
RasterPlan scalable_plan(float pixels, bool pixelated);

/// The plan for pictures of `native_size`, which are halved or multiplied by a whole number.
RasterPlan picture_plan(float pixels, float native_size, bool pixelated);

} // namespace karat
