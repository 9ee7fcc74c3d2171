// Turns part of a paragraph into one line of glyphs, from left to right.
#pragma once

#include "text/paragraph.hpp"
#include "text/text_layout.hpp"

namespace karat {

class LineShaper {
public:
    /// The chain outlives the calls that follow.
    void start(const FontChain& fonts, const TextStyle& style);

    /// Shapes the characters from `begin` up to `end`, sets their advances, and returns the sum.
    /// Those from `hanging` on are spaces that the line wraps after.
    float shape(Paragraph& paragraph, std::size_t begin, std::size_t hanging, std::size_t end);
    /// Adds what was last shaped to a layout, as a line at (0, 0).
    void append_line(Paragraph& paragraph, TextLayout& layout);

    /// How far a tab moves a pen that is at `pen`.
    float tab_advance(float pen);
    float width_of(std::u32string_view text, std::uint16_t face);

private:
    struct Run {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::size_t first_glyph = 0;
        std::size_t end_glyph = 0;
        float width = 0;
        bool right_to_left = false;
    };

    void shape_run(Paragraph& paragraph, Run& run);
    void append_run(const Paragraph& paragraph, const Run& run, float left,
                    TextLayout& layout) const;

    const FontChain* fonts_ = nullptr;
    float size_ = 0;
    float letter_spacing_ = 0;

    // What was last shaped. Runs are in the order of the text, and lengths are in pixels.
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
    float width_ = 0;
    float hanging_width_ = 0;
    std::vector<Run> runs_;
    std::vector<std::int8_t> levels_;
    std::vector<ShapedGlyph> glyphs_;

    // Kept between calls for their memory.
    std::vector<std::int32_t> order_;
    std::vector<ShapedGlyph> measured_;
};

} // namespace karat
