// The size of one box: CSS's rules for lengths, limits and aspect ratios. Widths come first, from
// the content's least and greatest widths, and heights follow from widths.
#pragma once

#include "flex/units.hpp"

namespace karat::flex {

struct Box;
struct Pass;

/// A box's lengths, resolved. Sizes and limits are at least its padding.
struct Sizing {
    Sides padding;
    Sides margin; ///< 0 where it is auto.
    Pair size{indefinite, indefinite};
    std::array<Range, 2> limits;
    std::array<bool, 2> auto_before{}; ///< Which margins are auto.
    std::array<bool, 2> auto_after{};

    /// Its size if it has one, within its limits.
    [[nodiscard]] Unit own_size(std::size_t axis) const {
        return size[axis] == indefinite ? indefinite : limits[axis].clamp(size[axis]);
    }
    /// Its size when it fills this much room.
    [[nodiscard]] Unit stretched(std::size_t axis, Unit room) const {
        return limits[axis].clamp(Sum{room} - margin.sum(axis));
    }
};

/// What is known of a box's height before its content is laid out.
struct Height {
    /// What its children's percentages are of.
    Unit definite = indefinite;
    /// Where a column wraps.
    Unit limit = longest;

    friend bool operator==(Height, Height) = default;
};

/// What a box's content is laid out in, inside its padding.
struct Room {
    Unit width = indefinite;
    Height height;

    [[nodiscard]] Pair base() const { return {width, height.definite}; }
    friend bool operator==(const Room&, const Room&) = default;
};

/// All that a box's insides depend on, from outside. Its sizes include padding.
struct Frame {
    Pair size{};
    Height height;
    Sides padding;

    [[nodiscard]] Unit inner(std::size_t axis) const {
        return std::max(size[axis] - padding.sum(axis), 0);
    }
    friend bool operator==(const Frame&, const Frame&) = default;
};

Sizing resolve_sizing(const Layout& layout, Pair base);
Room room_inside(const Sides& padding, Unit width, Height height);

/// A box's own height if it has one, or else `stretched`, which may be indefinite too.
Height known_height(const Sizing& sizing, Unit stretched = indefinite);
Unit height_by_ratio(const Box& box, const Sizing& sizing, Unit width);
/// The limits that a box's limits on the other axis put on this one, through its ratio.
Range limits_by_ratio(const Box& box, const Sizing& sizing, std::size_t axis);

/// The min-content and max-content widths of what a box holds, with its padding.
Range padded_widths(const Pass& pass, Box& box, const Sizing& sizing, Height height);
/// The same, unless its ratio decides.
Range preferred_widths(const Pass& pass, Box& box, const Sizing& sizing, Height height);
/// A box's width in no room and in endless room. Clamp the room to this to fit it.
Range fitting_widths(const Pass& pass, Box& box, const Sizing& sizing, Height height);
/// The limits on a box's width, with those that its ratio carries over from its height.
Range width_limits(const Box& box, const Sizing& sizing);
/// The height of what a box holds, with its padding.
Unit padded_height(const Pass& pass, Box& box, const Sizing& sizing, Unit width, Height height);
/// The frame of a box of this width whose height is not imposed on it.
Frame natural_frame(const Pass& pass, Box& box, const Sizing& sizing, Unit width);

} // namespace karat::flex
