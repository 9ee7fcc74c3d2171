// Simple text in the default font: one glyph for each code point, left to right, with kerning.
//
// Each frame: call `begin_frame`, `layout` any number of texts, then upload `take_dirty_region`
// of `atlas`, making the texture anew first if the atlas has grown. A text's size is the height of
// the font's em square.
#pragma once

#include <karat/geometry.hpp>
#include <karat/image.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace karat {

/// Where a line sits in its text's box, which is as wide as the longest line.
enum class LineAlign : std::uint8_t { Left, Center, Right };

struct GlyphQuad {
    Rect destination; ///< Whole pixels, from the top left corner of the text's box.
    PixelRect source; ///< Atlas texels, one for each pixel. It includes a clear border.
};

class GlyphCache {
public:
    /// The largest size that is rasterised, in pixels. The caller scales larger text up.
    static constexpr std::int32_t max_raster_size = 256;
    /// The atlas's longest side, in texels: the least that WebGL2 guarantees.
    static constexpr std::int32_t max_atlas_size = 2048;

    /// The size to lay text out at when it is `pixels` high on the screen.
    [[nodiscard]] static std::int32_t raster_size(float pixels);

    GlyphCache();
    GlyphCache(const GlyphCache&) = delete;
    GlyphCache& operator=(const GlyphCache&) = delete;
    ~GlyphCache();

    /// The size of the text's box, exactly in proportion to `size`. Empty text is one line high.
    [[nodiscard]] Vec2 measure(std::string_view text, float size);

    /// Replaces `quads` with the text's visible glyphs, and returns what `measure` would. `size`
    /// is from 1 to `max_raster_size`. A glyph that finds the atlas full is left out of this frame.
    Vec2 layout(std::string_view text, std::int32_t size, LineAlign align,
                std::vector<GlyphQuad>& quads);

    /// Empties the atlas if it is running out of room. Quads from before this call are void.
    void begin_frame();

    /// Premultiplied white. It has no area before the first glyph, and texels keep their
    /// positions when it grows.
    [[nodiscard]] const Image& atlas() const;

    /// What changed in the atlas since the last call: all of it, if it grew.
    [[nodiscard]] std::optional<PixelRect> take_dirty_region();

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace karat
