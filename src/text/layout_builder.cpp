#include "text/layout_builder.hpp"

#include "text/characters.hpp"
#include "unicode/utf8.hpp"

#include <algorithm>
#include <limits>

namespace karat {

namespace {

/// Lets text fit the width that it was measured at, whatever rounding did to either.
constexpr float width_tolerance = 0.01F;

constexpr std::u32string_view hyphen = U"-";

struct Newline {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// At the end of the text, with no length, if there is none.
Newline find_newline(std::string_view text, std::size_t offset) {
    while (offset < text.size()) {
        const CodePoint point = code_point_at(text, offset);
        if (is_newline(point.value)) {
            return {offset, text.substr(offset).starts_with("\r\n") ? offset + 2 : point.end};
        }
        offset = point.end;
    }
    return {offset, offset};
}

/// The share of a line's spare room that lies to its left.
float share_at_left(TextAlign align, bool right_to_left) {
    if (align == TextAlign::Center) {
        return 0.5F;
    }
    const TextAlign also_right = right_to_left ? TextAlign::Start : TextAlign::End;
    return align == TextAlign::Right || align == also_right ? 1 : 0;
}

} // namespace

void LayoutBuilder::build(std::string_view text, const TextStyle& style, TextLayout& layout) {
    style_ = &style;
    layout_ = &layout;
    room_ =
        style.width > 0 ? style.width + width_tolerance : std::numeric_limits<float>::infinity();
    layout.lines.clear();
    layout.glyphs.clear();
    layout.cells.clear();
    layout.span_colors.clear();
    layout.min_content_width = layout.max_content_width = 0;
    layout.is_truncated = false;
    shaper_.start(*layout.fonts, style);
    if (style.markup) {
        marked_.parse(text, layout.span_colors);
        text = marked_.plain;
    }

    for (std::size_t offset = 0;;) {
        const Newline newline = find_newline(text, offset);
        paragraph_.analyse(text.substr(offset, newline.begin - offset), offset, *layout.fonts,
                           style.direction);
        if (style.markup) {
            paragraph_.apply_spans(marked_.changes);
        }
        offset = newline.end;
        if (!add_paragraph(offset < text.size()) || newline.begin == text.size()) {
            break;
        }
    }
    place_lines();
}

bool LayoutBuilder::add_paragraph(bool text_follows) {
    const std::size_t size = paragraph_.size();
    const float whole_width = shaper_.shape(paragraph_, 0, size, size);
    layout_->max_content_width = std::max(layout_->max_content_width, whole_width);
    layout_->min_content_width = std::max(layout_->min_content_width, widest_word());

    const bool fits = whole_width <= room_ || size == 0;
    for (std::size_t begin = 0;;) {
        const std::size_t end = fits ? size : find_wrap(begin);
        const bool is_last = std::ssize(layout_->lines) + 1 == style_->max_lines;
        if (is_last && (end < size || text_follows)) {
            add_cut_line(begin);
        } else if (fits) {
            shaper_.append_line(paragraph_, *layout_);
        } else {
            add_line(begin, end);
        }
        if (is_last || end == size) {
            return !is_last;
        }
        begin = end;
    }
}

float LayoutBuilder::advance_at(std::size_t index, float pen) {
    return paragraph_.codes[index] == U'\t' ? shaper_.tab_advance(pen)
                                            : paragraph_.characters[index].advance;
}

std::size_t LayoutBuilder::trimmed(std::size_t begin, std::size_t end) const {
    while (end > begin && is_hanging_space(paragraph_.codes[end - 1]) &&
           paragraph_.characters[end - 1].starts_cluster) {
        --end;
    }
    return end;
}

float LayoutBuilder::widest_word() const {
    float widest = 0;
    float width = 0;
    for (std::size_t index = 0; index < paragraph_.size(); ++index) {
        const Character& character = paragraph_.characters[index];
        width = (character.may_start_line ? 0 : width) + character.advance;
        widest = is_hanging_space(paragraph_.codes[index]) ? widest : std::max(widest, width);
    }
    return widest;
}

std::size_t LayoutBuilder::find_wrap(std::size_t begin) {
    std::size_t between_words = begin;
    std::size_t between_glyphs = begin;
    float pen = 0;
    for (std::size_t index = begin; index < paragraph_.size(); ++index) {
        const Character& character = paragraph_.characters[index];
        if (index > begin && character.may_start_line &&
            (paragraph_.codes[index - 1] != soft_hyphen ||
             pen + shaper_.width_of(hyphen, layout_->fonts->face_for(hyphen)) <= room_)) {
            between_words = index;
        }
        between_glyphs = character.starts_glyphs ? index : between_glyphs;
        pen += advance_at(index, pen);
        const std::size_t end = between_words > begin ? between_words : between_glyphs;
        if (pen > room_ && end > begin && !is_hanging_space(paragraph_.codes[index])) {
            return end;
        }
    }
    return paragraph_.size();
}

void LayoutBuilder::add_line(std::size_t begin, std::size_t end) {
    if (end < paragraph_.size() && paragraph_.codes[end - 1] == soft_hyphen) {
        paragraph_.codes[end - 1] = hyphen.front();
        paragraph_.characters[end - 1].face = layout_->fonts->face_for(hyphen);
    }
    // Shaped again, because kerning, ligatures and the order of runs depend on where lines end.
    shaper_.shape(paragraph_, begin, trimmed(begin, end), end);
    shaper_.append_line(paragraph_, *layout_);
}

void LayoutBuilder::add_cut_line(std::size_t begin) {
    const FontFace& own = *layout_->fonts->faces.front();
    const std::u32string_view ellipsis = !own.has(U'\u2026') && own.has(U'.') ? U"..." : U"\u2026";
    const std::uint16_t face = layout_->fonts->face_for(ellipsis);
    const float room = room_ - shaper_.width_of(ellipsis, face);

    std::size_t end = begin;
    float pen = 0;
    for (std::size_t index = begin; index <= paragraph_.size() && pen <= room; ++index) {
        const bool is_inside = index < paragraph_.size();
        end = !is_inside || paragraph_.characters[index].starts_glyphs ? index : end;
        pen += is_inside ? advance_at(index, pen) : 0;
    }
    paragraph_.cut(trimmed(begin, end), ellipsis, face);
    shaper_.shape(paragraph_, begin, paragraph_.size(), paragraph_.size());
    shaper_.append_line(paragraph_, *layout_);
    layout_->is_truncated = true;
}

void LayoutBuilder::place_lines() {
    TextLayout& layout = *layout_;
    const FaceMetrics& metrics = layout.fonts->faces.front()->metrics;
    layout.font_size = style_->size;
    layout.line_height = metrics.line_height * style_->size;
    layout.baseline = metrics.baseline * style_->size;
    const float widest = std::ranges::max(layout.lines, {}, &TextLine::width).width;
    layout.max_content_width = std::max(layout.max_content_width, widest);
    layout.box_width = style_->width > 0 ? style_->width : widest;
    for (float number = 0; TextLine& line : layout.lines) {
        line.left =
            (layout.box_width - line.width) * share_at_left(style_->align, line.right_to_left);
        line.top = number++ * layout.line_height * style_->line_spacing;
    }
    layout.size = {widest, layout.lines.back().top + layout.line_height};
}

} // namespace karat
