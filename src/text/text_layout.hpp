// Text that has been shaped, wrapped and aligned. Typesetter makes it, and DrawQueue draws it.
//
// Positions are in the style's pixels, from the top left of the text's box. Offsets count bytes of
// the text, less its tags if it has markup. Any offset or point may be asked about.
#pragma once

#include <karat/text.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace karat {

class FontChain;

struct PlacedGlyph {
    std::uint32_t glyph = 0;
    std::uint16_t face = 0; ///< An index of the layout's fonts.
    /// 0 for the style's colour, or else 1 more than an index of `span_colors`.
    std::uint16_t span = 0;
    Vec2 pen;                 ///< From the left end of its line's baseline.
    std::uint32_t offset = 0; ///< Of the first character that it shows.
};

/// The room of one grapheme cluster.
struct TextCell {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    float left = 0; ///< From the left end of its line.
    float width = 0;
    bool right_to_left = false;
};

struct TextLine {
    std::uint32_t begin = 0;
    /// Before its newline, if it has one. Spaces that it wraps after are inside.
    std::uint32_t end = 0;
    // Its glyphs and cells, each from left to right.
    std::uint32_t first_glyph = 0;
    std::uint32_t glyph_count = 0;
    std::uint32_t first_cell = 0;
    std::uint32_t cell_count = 0;
    /// Spaces that it wraps after lie outside these.
    float left = 0;
    float width = 0;
    float top = 0;
    /// The direction of its paragraph.
    bool right_to_left = false;
};

struct TextLayout {
    /// The caret before the cluster at `offset`: a rectangle one line high, with no width. Where a
    /// line wraps, it is at the start of the next.
    [[nodiscard]] Rect caret(std::size_t offset) const;
    /// The cluster boundary whose caret is nearest.
    [[nodiscard]] std::size_t offset_at(Vec2 point) const;
    /// Replaces `rects` with those that cover the clusters from `begin` up to `end`. A line that
    /// mixes directions can have several.
    void selection(std::size_t begin, std::size_t end, std::vector<Rect>& rects) const;
    /// An index of `lines`.
    [[nodiscard]] std::size_t line_of(std::size_t offset) const;

    /// The longest line's width, and the height of all lines. Empty text is one line high.
    Vec2 size;
    /// What lines are aligned in: the style's width, or `size.x` if that is 0.
    float box_width = 0;
    /// From the top of any line down to its baseline.
    float baseline = 0;
    /// The height of one line, whatever the spacing.
    float line_height = 0;
    /// The widest piece that cannot be wrapped without breaking a word.
    float min_content_width = 0;
    /// The width with no wrapping. Laying the text out to this width wraps nothing.
    float max_content_width = 0;
    float font_size = 0;
    /// Whether `max_lines` cut it short.
    bool is_truncated = false;

    /// There is at least one.
    std::vector<TextLine> lines;
    std::vector<PlacedGlyph> glyphs;
    std::vector<TextCell> cells;
    std::vector<Color> span_colors;
    std::shared_ptr<const FontChain> fonts;
};

/// A layout never changes while anyone holds it, and can be drawn even after its font has gone.
using SharedLayout = std::shared_ptr<const TextLayout>;

/// The parts of a style that can change without laying the text out again.
struct TextPaint {
    Color color;
    float outline = 0;
    Color outline_color{0, 0, 0, 255};
    Vec2 shadow;
    Color shadow_color{0, 0, 0, 160};
    /// From 0 to 1.
    float opacity = 1;
    /// Glyphs from this offset on are not drawn.
    std::uint32_t visible_end = UINT32_MAX;
};

inline TextPaint paint_of(const TextStyle& style, float opacity = 1) {
    return {style.color,  style.outline,      style.outline_color,
            style.shadow, style.shadow_color, opacity};
}

/// From a text's position to the top left of its box.
Vec2 box_offset(const TextLayout& layout, TextAlign align, VerticalAlign vertical_align);

} // namespace karat
