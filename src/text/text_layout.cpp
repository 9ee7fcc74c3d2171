#include "text/text_layout.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace karat {

namespace {

std::span<const TextCell> cells_of(const TextLayout& layout, const TextLine& line) {
    return std::span(layout.cells).subspan(line.first_cell, line.cell_count);
}

float leading_edge(const TextCell& cell) {
    return cell.right_to_left ? cell.left + cell.width : cell.left;
}

float trailing_edge(const TextCell& cell) {
    return cell.right_to_left ? cell.left : cell.left + cell.width;
}

/// From the left end of the line. An ellipsis has a cell with no bytes, which is never chosen.
float caret_in(const TextLayout& layout, const TextLine& line, std::size_t offset) {
    float after_last = line.right_to_left ? line.width : 0;
    for (const TextCell& cell : cells_of(layout, line)) {
        if (cell.begin <= offset && offset < cell.end) {
            return leading_edge(cell);
        }
        if (cell.begin < cell.end && cell.end == line.end) {
            after_last = trailing_edge(cell);
        }
    }
    return after_last;
}

} // namespace

std::size_t TextLayout::line_of(std::size_t offset) const {
    return std::ranges::upper_bound(lines, offset, {}, &TextLine::begin) - lines.begin() - 1;
}

Rect TextLayout::caret(std::size_t offset) const {
    const TextLine& line = lines[line_of(offset)];
    return {line.left + caret_in(*this, line, offset), line.top, 0, line_height};
}

std::size_t TextLayout::offset_at(Vec2 point) const {
    const auto line = std::ranges::min_element(lines, {}, [&](const TextLine& candidate) {
        const float y = std::clamp(point.y, 0.0F, size.y);
        return std::abs(candidate.top + (line_height / 2) - y);
    });
    // Far from the line, floats could not tell its carets apart.
    const float x = std::clamp(point.x - line->left, -line_height, line->width + line_height);
    const bool wraps = line + 1 != lines.end() && line[1].begin == line->end;
    std::size_t nearest = wraps ? line->begin : line->end;
    float least = std::abs(caret_in(*this, *line, nearest) - x);
    for (const TextCell& cell : cells_of(*this, *line)) {
        const float distance = std::abs(leading_edge(cell) - x);
        if (distance < least) {
            least = distance;
            nearest = cell.begin;
        }
    }
    return nearest;
}

void TextLayout::selection(std::size_t begin, std::size_t end, std::vector<Rect>& rects) const {
    rects.clear();
    for (std::size_t index = line_of(begin); index < lines.size() && lines[index].begin < end;
         ++index) {
        const TextLine& line = lines[index];
        bool continues = false;
        for (const TextCell& cell : cells_of(*this, line)) {
            const bool is_selected = begin < end && cell.begin < end && cell.end > begin;
            if (is_selected && continues) {
                rects.back().width += cell.width;
            } else if (is_selected) {
                rects.push_back({line.left + cell.left, line.top, cell.width, line_height});
            }
            continues = is_selected;
        }
    }
}

Vec2 box_offset(const TextLayout& layout, TextAlign align, VerticalAlign vertical_align) {
    Vec2 offset;
    if (align == TextAlign::Center || align == TextAlign::Right) {
        offset.x = align == TextAlign::Center ? layout.box_width / 2 : layout.box_width;
    }
    if (vertical_align == VerticalAlign::Baseline) {
        offset.y = layout.baseline;
    } else if (vertical_align != VerticalAlign::Top) {
        offset.y = vertical_align == VerticalAlign::Middle ? layout.size.y / 2 : layout.size.y;
    }
    return -offset;
}

} // namespace karat
