// Splits text into paragraphs, wraps them into lines, and aligns those.
#pragma once

#include "text/line_shaper.hpp"

namespace karat {

class LayoutBuilder {
public:
    /// Replaces all of `layout` but its fonts, and keeps its memory.
    void build(std::string_view text, const TextStyle& style, TextLayout& layout);

private:
    /// Returns false if the limit on lines has been reached.
    bool add_paragraph(bool text_follows);
    void add_line(std::size_t begin, std::size_t end);
    void add_cut_line(std::size_t begin);
    /// Where the line that starts at `begin` must end.
    std::size_t find_wrap(std::size_t begin);
    /// Where the spaces before `end` start.
    [[nodiscard]] std::size_t trimmed(std::size_t begin, std::size_t end) const;
    float advance_at(std::size_t index, float pen);
    [[nodiscard]] float widest_word() const;
    void place_lines();

    const TextStyle* style_ = nullptr;
    TextLayout* layout_ = nullptr;
    /// The widest that a line may be.
    float room_ = 0;
    MarkedText marked_;
    Paragraph paragraph_;
    LineShaper shaper_;
};

} // namespace karat
