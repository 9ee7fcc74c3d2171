// How a box of the interface is sized and placed: CSS's flexbox, with CSS's defaults, and anchors.
// A box's size includes its padding.
#pragma once

#include <karat/api.hpp>

#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

namespace karat {

/// What a Length's value counts.
enum class LengthUnit : std::uint8_t {
    Pixels,  ///< The interface's pixels, before it is scaled.
    Percent, ///< Hundredths of the parent's size.
    Auto,    ///< Nothing: the layout decides.
};

/// A distance. A number stands for pixels, and scripts may also write "50%" or "auto".
struct Length {
    float value = 0;                      ///< How many of the unit.
    LengthUnit unit = LengthUnit::Pixels; ///< What the value counts.

    KARAT_CPP_ONLY constexpr Length() = default;
    KARAT_CPP_ONLY constexpr Length(float amount, LengthUnit of) : value(amount), unit(of) {}
    template <typename Number>
        requires std::is_arithmetic_v<Number>
    constexpr Length(Number amount) : value(static_cast<float>(amount)) {}

    friend constexpr bool operator==(Length, Length) = default;
};

/// The length that the layout decides.
KARAT_CPP_ONLY inline constexpr Length automatic = {0, LengthUnit::Auto};

/// A length in pixels.
KARAT_SHORTHAND constexpr Length pixels(float value) {
    return {value, LengthUnit::Pixels};
}
/// A length in hundredths of the parent's size.
constexpr Length percent(float value) {
    return {value, LengthUnit::Percent};
}
/// Reads "12", "12px", "50%" or "auto".
KARAT_SHORTHAND Length parse_length(std::string_view text);

/// A length for each side of a box. One length stands for all sides, two for the vertical and the
/// horizontal ones, and three for the top, both sides and the bottom: 8, {8, 16} or "0 auto".
struct Edges {
    Length top;    ///< Above.
    Length right;  ///< To the right.
    Length bottom; ///< Below.
    Length left;   ///< To the left.

    KARAT_CPP_ONLY constexpr Edges() = default;
    template <typename All>
        requires std::is_convertible_v<All, Length>
    constexpr Edges(All all) : Edges(all, all) {}
    KARAT_CPP_ONLY constexpr Edges(Length vertical, Length horizontal)
        : Edges(vertical, horizontal, vertical) {}
    KARAT_CPP_ONLY constexpr Edges(Length above, Length horizontal, Length below)
        : Edges(above, horizontal, below, horizontal) {}
    KARAT_CPP_ONLY constexpr Edges(Length above, Length after, Length below, Length before)
        : top(above), right(after), bottom(below), left(before) {}

    friend constexpr bool operator==(const Edges&, const Edges&) = default;
};

/// The same number of pixels on each side.
KARAT_SHORTHAND constexpr Edges even_edges(float value) {
    return value;
}
/// Edges from one to four lengths, clockwise from the top.
KARAT_SHORTHAND Edges edges_of(std::span<const Length> lengths);
/// Reads one to four lengths with spaces between them, such as "0 auto".
KARAT_SHORTHAND Edges parse_edges(std::string_view text);

/// The way that a box's children follow each other, which is its main axis.
enum class FlexDirection : std::uint8_t {
    Row,           ///< Left to right.
    Column,        ///< Top to bottom.
    RowReverse,    ///< Right to left.
    ColumnReverse, ///< Bottom to top.
};

/// What happens to children that do not fit on one line.
enum class FlexWrap : std::uint8_t {
    NoWrap,      ///< They shrink, and then overflow.
    Wrap,        ///< They start a new line, below or to the right.
    WrapReverse, ///< They start a new line, above or to the left.
};

/// How spare room is shared among the children on a line, or among lines.
enum class Justify : std::uint8_t {
    Start,        ///< They are packed where the direction starts.
    Center,       ///< They are packed in the middle.
    End,          ///< They are packed where the direction ends.
    SpaceBetween, ///< The room goes between them.
    SpaceAround,  ///< Each gets the same room on both of its sides.
    SpaceEvenly,  ///< The room between them and at the ends is the same.
    Stretch,      ///< Lines grow to fill the room. For children it is the same as Start.
};

/// Where a child goes across its line.
enum class FlexAlign : std::uint8_t {
    Auto,    ///< As the parent's `align_items` says. There, it is the same as Stretch.
    Start,   ///< At the top of a row, or the left of a column.
    Center,  ///< In the middle.
    End,     ///< At the bottom of a row, or the right of a column.
    Stretch, ///< It fills the line, unless it has a size of its own.
};

/// Whether a box takes part in its parent's lines.
enum class Positioning : std::uint8_t {
    Flow,     ///< It does. Its insets then move it without moving anything else.
    Absolute, ///< It does not, and its insets measure from the parent's edges.
};

/// Whether a box is laid out.
enum class Display : std::uint8_t {
    Flex, ///< It is.
    None, ///< It and all that it holds take no room, and are not shown.
};

/// What happens to content that does not fit in a box.
enum class Overflow : std::uint8_t {
    Visible, ///< It shows. The box does not shrink below its content, unless it has a minimum.
    Hidden,  ///< It is cut off, and the box may shrink to nothing.
    Scroll,  ///< The same, and it can be scrolled into view.
};

/// A point of a box.
enum class Anchor : std::uint8_t {
    None,        ///< No point.
    TopLeft,     ///< The top left corner.
    Top,         ///< The middle of the top edge.
    TopRight,    ///< The top right corner.
    Left,        ///< The middle of the left edge.
    Center,      ///< The middle.
    Right,       ///< The middle of the right edge.
    BottomLeft,  ///< The bottom left corner.
    Bottom,      ///< The middle of the bottom edge.
    BottomRight, ///< The bottom right corner.
};

/// How a box is sized and placed, and how it arranges its children.
struct KARAT_EXTENSIBLE Layout {
    FlexDirection direction = FlexDirection::Row; ///< The way that its children follow each other.
    FlexWrap wrap = FlexWrap::NoWrap;             ///< Whether they may take several lines.
    Justify justify = Justify::Start;             ///< Where they go along a line.
    FlexAlign align_items = FlexAlign::Stretch;   ///< Where they go across a line.
    Justify align_content = Justify::Stretch;     ///< Where the lines go, if it wraps.

    Length width = automatic;      ///< Including padding. Auto fits the content, or stretches.
    Length height = automatic;     ///< Including padding. Auto fits the content, or stretches.
    Length min_width = automatic;  ///< Auto stops a box in a row from shrinking below its content.
    Length min_height = automatic; ///< Auto does the same in a column.
    Length max_width = automatic;  ///< Auto is no limit.
    Length max_height = automatic; ///< Auto is no limit.
    float aspect_ratio = 0;        ///< Width over height, for a size that is auto. 0 is none.

    /// Room inside its edges. Percentages are of the parent's width. Auto is the theme's.
    Edges padding = {automatic, automatic, automatic, automatic};
    Edges margin;           ///< Room outside them, likewise. An auto margin takes the spare room.
    Length gap = automatic; ///< Room between children, and between lines. Auto is the theme's.
    Length row_gap = automatic;    ///< The vertical gap. Auto is `gap`.
    Length column_gap = automatic; ///< The horizontal gap. Auto is `gap`.

    float grow = 0;           ///< Its share of the spare room on its line.
    float shrink = 1;         ///< Its share, times its basis, of the room that its line lacks.
    Length basis = automatic; ///< Its size before it grows or shrinks. Auto is its width or height.
    FlexAlign align_self = FlexAlign::Auto; ///< Where it goes across its line.

    Positioning position = Positioning::Flow; ///< Whether it takes part in its parent's lines.
    Length left = automatic;                  ///< The inset from the left.
    Length top = automatic;                   ///< The inset from the top.
    Length right = automatic;                 ///< The inset from the right.
    Length bottom = automatic;                ///< The inset from the bottom.

    /// Takes it out of its parent's lines, and pins it to this point inside the parent's padding.
    /// `position` and the insets are then ignored.
    Anchor anchor = Anchor::None;
    Anchor pivot = Anchor::None; ///< Its point, with margins, that is pinned. None is `anchor`.
    Length x;                    ///< How far to the right of the anchor the pivot is.
    Length y;                    ///< How far below the anchor the pivot is.

    Overflow overflow = Overflow::Visible; ///< What happens to content that does not fit.
    Display display = Display::Flex;       ///< Whether it is laid out at all.

    friend constexpr bool operator==(const Layout&, const Layout&) = default;
};

} // namespace karat
