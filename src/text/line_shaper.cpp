#include "text/line_shaper.hpp"

#include "text/characters.hpp"

#include <algorithm>
#include <cmath>

namespace karat {

namespace {

/// Shares the width of each ligature among its clusters, so that a caret can stand inside it.
void share_ligatures(std::span<Character> run) {
    for (std::size_t begin = 0, end = 0; begin < run.size(); begin = end) {
        float width = 0;
        float clusters = 0;
        for (end = begin; end == begin || (end < run.size() && !run[end].starts_glyphs); ++end) {
            width += run[end].advance;
            clusters += run[end].starts_cluster ? 1 : 0;
        }
        for (Character& character : run.subspan(begin, end - begin)) {
            character.advance = character.starts_cluster ? width / clusters : 0;
        }
    }
}

} // namespace

void LineShaper::start(const FontChain& fonts, const TextStyle& style) {
    fonts_ = &fonts;
    size_ = style.size;
    letter_spacing_ = style.letter_spacing;
}

float LineShaper::width_of(std::u32string_view text, std::uint16_t face) {
    measured_.clear();
    fonts_->faces[face]->shape({.paragraph = text, .end = text.size()}, measured_);
    float width = 0;
    for (const ShapedGlyph& glyph : measured_) {
        width += (glyph.advance * size_) + letter_spacing_;
    }
    return width;
}

float LineShaper::tab_advance(float pen) {
    constexpr std::u32string_view spaces = U"    ";
    const float interval = width_of(spaces, fonts_->face_for(spaces));
    // A pen that rounding left just short of a stop is on it.
    constexpr float nudge = 0.001F;
    return interval > 0 ? ((std::floor((pen / interval) + nudge) + 1) * interval) - pen : 0;
}

float LineShaper::shape(Paragraph& paragraph, std::size_t begin, std::size_t hanging,
                        std::size_t end) {
    begin_ = begin;
    end_ = end;
    width_ = hanging_width_ = 0;
    runs_.clear();
    levels_.clear();
    glyphs_.clear();
    for (std::size_t next = begin; next < end;) {
        const Character& first = paragraph.characters[next];
        const auto continues = [&](std::size_t index) {
            const Character& other = paragraph.characters[index];
            return index != hanging && other.level == first.level && other.face == first.face &&
                   other.script == first.script && paragraph.codes[index] != U'\t' &&
                   paragraph.codes[index - 1] != U'\t';
        };
        Run run{.begin = next};
        for (++next; next < end && continues(next);) {
            ++next;
        }
        run.end = next;
        const bool hangs = run.begin >= hanging;
        levels_.push_back(hangs ? static_cast<std::int8_t>(paragraph.right_to_left) : first.level);
        run.right_to_left = levels_.back() % 2 != 0;
        shape_run(paragraph, run);
        (hangs ? hanging_width_ : width_) += run.width;
        runs_.push_back(run);
    }
    return width_ + hanging_width_;
}

void LineShaper::shape_run(Paragraph& paragraph, Run& run) {
    const std::span characters =
        std::span(paragraph.characters).subspan(run.begin, run.end - run.begin);
    for (Character& character : characters) {
        character.advance = 0;
        character.starts_glyphs = false;
    }
    Character& first = characters.front();
    first.starts_glyphs = true;
    run.first_glyph = run.end_glyph = glyphs_.size();
    if (paragraph.codes[run.begin] == U'\t') {
        run.width = first.advance = tab_advance(width_ + hanging_width_);
        return;
    }

    const float spacing =
        letter_spacing_ != 0 && !is_joined_script(first.script) ? letter_spacing_ : 0;
    fonts_->faces[first.face]->shape(
        {paragraph.codes, run.begin, run.end, first.script, run.right_to_left, spacing == 0},
        glyphs_);
    run.end_glyph = glyphs_.size();
    for (std::size_t index = run.first_glyph; index < run.end_glyph; ++index) {
        ShapedGlyph& glyph = glyphs_[index];
        glyph.advance *= size_;
        glyph.offset *= size_;
        const bool ends_cluster =
            index + 1 == run.end_glyph || glyphs_[index + 1].character != glyph.character;
        if (ends_cluster && !is_invisible(paragraph.codes[glyph.character])) {
            glyph.advance += spacing;
        }
        Character& character = paragraph.characters[glyph.character];
        character.advance += glyph.advance;
        character.starts_glyphs = character.starts_cluster;
        run.width += glyph.advance;
    }
    share_ligatures(characters);
}

void LineShaper::append_run(const Paragraph& paragraph, const Run& run, float left,
                            TextLayout& layout) const {
    float pen = left;
    for (std::size_t index = run.first_glyph; index < run.end_glyph; ++index) {
        const ShapedGlyph& glyph = glyphs_[index];
        const Character& character = paragraph.characters[glyph.character];
        const char32_t code_point = paragraph.codes[glyph.character];
        const std::size_t next = glyph.character + std::size_t{1};
        const bool is_blank = (code_point == U' ' || is_invisible(code_point)) &&
                              (next == run.end || paragraph.characters[next].starts_glyphs);
        if (!is_blank) {
            layout.glyphs.push_back({glyph.glyph, character.face, character.span,
                                     glyph.offset + Vec2{pen, 0}, character.offset});
        }
        pen += glyph.advance;
    }

    // From the right, a cluster's end is met before its start.
    pen = left;
    std::size_t end = run.end;
    for (std::size_t step = 0; step < run.end - run.begin; ++step) {
        const std::size_t index = run.right_to_left ? run.end - 1 - step : run.begin + step;
        const Character& character = paragraph.characters[index];
        if (character.starts_cluster) {
            const std::uint32_t end_offset =
                paragraph.offset_of(run.right_to_left ? end : index + 1);
            layout.cells.push_back(
                {character.offset, end_offset, pen, character.advance, run.right_to_left});
            pen += character.advance;
            end = index;
        } else if (!run.right_to_left) {
            layout.cells.back().end = paragraph.offset_of(index + 1);
        }
    }
}

void LineShaper::append_line(Paragraph& paragraph, TextLayout& layout) {
    TextLine line{.begin = paragraph.offset_of(begin_),
                  .end = paragraph.offset_of(end_),
                  .first_glyph = static_cast<std::uint32_t>(layout.glyphs.size()),
                  .first_cell = static_cast<std::uint32_t>(layout.cells.size()),
                  .width = std::max(width_, 0.0F),
                  .right_to_left = paragraph.right_to_left};
    paragraph.order_runs(levels_, order_);
    float pen = paragraph.right_to_left ? -hanging_width_ : 0;
    for (const std::int32_t index : order_) {
        append_run(paragraph, runs_[index], pen, layout);
        pen += runs_[index].width;
    }
    line.glyph_count = static_cast<std::uint32_t>(layout.glyphs.size()) - line.first_glyph;
    line.cell_count = static_cast<std::uint32_t>(layout.cells.size()) - line.first_cell;
    layout.lines.push_back(line);
}

} // namespace karat
