#include "core/fail.hpp"
#include "flex/tree.hpp"

#include <algorithm>
#include <array>
#include <locale>
#include <optional>
#include <sstream>

namespace karat {

namespace {

constexpr std::string_view blanks = " \t\r\n";

/// Takes the first word off `text`. Empty if there is none.
std::string_view take_word(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(blanks));
    text.remove_prefix(word.size());
    return word;
}

/// The web's standard library has no from_chars for floats, and strtof follows the locale.
std::optional<float> read_decimal(std::string_view digits) {
    std::istringstream stream{std::string(digits)};
    stream.imbue(std::locale::classic());
    float value = 0;
    const bool is_whole = stream >> value && stream.eof();
    return is_whole && is_finite(value) ? std::optional(value) : std::nullopt;
}

[[noreturn]] void fail_edge_count() {
    fail(ErrorCode::InvalidArgument, "edges take one to four lengths",
         "give all sides, or vertical and horizontal, or top, right, bottom and left");
}

void check_number(float value, std::string_view field, bool may_be_negative = false) {
    if (!is_finite(value) || (value < 0 && !may_be_negative)) [[unlikely]] {
        fail(ErrorCode::InvalidArgument,
             fmt::format("a layout's {} must be finite{}, not {}", field,
                         may_be_negative ? "" : " and not negative", value));
    }
}

void check_length(Length length, std::string_view field, bool may_be_negative = false) {
    require_enum(length.unit, LengthUnit::Auto, "LengthUnit");
    check_number(length.value, field, may_be_negative);
}

void check_edges(const Edges& edges, std::string_view field, bool may_be_negative = false) {
    for (const Length side : {edges.top, edges.right, edges.bottom, edges.left}) {
        check_length(side, field, may_be_negative);
    }
}

} // namespace

Length parse_length(std::string_view text) {
    std::string_view rest = text;
    const std::string_view word = take_word(rest);
    if (take_word(rest).empty()) {
        if (word == "auto") {
            return automatic;
        }
        const bool is_percent = word.ends_with('%');
        const std::size_t unit_size = word.ends_with("px") ? 2 : std::size_t{is_percent};
        if (const auto value = read_decimal(word.substr(0, word.size() - unit_size))) {
            return is_percent ? percent(*value) : pixels(*value);
        }
    }
    fail(ErrorCode::InvalidArgument, fmt::format("{:?} is not a length", text),
         R"(write pixels as 12 or "12px", a share of the parent as "50%", or "auto")");
}

Edges edges_of(std::span<const Length> lengths) {
    switch (lengths.size()) {
    case 1:
        return lengths[0];
    case 2:
        return {lengths[0], lengths[1]};
    case 3:
        return {lengths[0], lengths[1], lengths[2]};
    case 4:
        return {lengths[0], lengths[1], lengths[2], lengths[3]};
    default:
        fail_edge_count();
    }
}

Edges parse_edges(std::string_view text) {
    std::array<Length, 4> lengths;
    std::size_t count = 0;
    for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
        if (count == lengths.size()) {
            fail_edge_count();
        }
        lengths[count++] = parse_length(word);
    }
    return edges_of(std::span(lengths).first(count));
}

void flex::check_layout(const Layout& layout) {
    constexpr bool any_sign = true;
    require_enum(layout.direction, FlexDirection::ColumnReverse, "FlexDirection");
    require_enum(layout.wrap, FlexWrap::WrapReverse, "FlexWrap");
    require_enum(layout.justify, Justify::Stretch, "Justify");
    require_enum(layout.align_items, FlexAlign::Stretch, "FlexAlign");
    require_enum(layout.align_content, Justify::Stretch, "Justify");
    check_length(layout.width, "width");
    check_length(layout.height, "height");
    check_length(layout.min_width, "min_width");
    check_length(layout.min_height, "min_height");
    check_length(layout.max_width, "max_width");
    check_length(layout.max_height, "max_height");
    check_number(layout.aspect_ratio, "aspect_ratio");
    check_edges(layout.padding, "padding");
    check_edges(layout.margin, "margin", any_sign);
    check_length(layout.gap, "gap");
    check_length(layout.row_gap, "row_gap");
    check_length(layout.column_gap, "column_gap");
    check_number(layout.grow, "grow");
    check_number(layout.shrink, "shrink");
    check_length(layout.basis, "basis");
    require_enum(layout.align_self, FlexAlign::Stretch, "FlexAlign");
    require_enum(layout.position, Positioning::Absolute, "Positioning");
    check_length(layout.left, "left", any_sign);
    check_length(layout.top, "top", any_sign);
    check_length(layout.right, "right", any_sign);
    check_length(layout.bottom, "bottom", any_sign);
    require_enum(layout.anchor, Anchor::BottomRight, "Anchor");
    require_enum(layout.pivot, Anchor::BottomRight, "Anchor");
    check_length(layout.x, "x", any_sign);
    check_length(layout.y, "y", any_sign);
    require_enum(layout.overflow, Overflow::Scroll, "Overflow");
    require_enum(layout.display, Display::None, "Display");
}

} // namespace karat
