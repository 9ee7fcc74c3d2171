// Children outside the flow: absolute ones, placed by their insets, and anchored ones.
#include "flex/box.hpp"

namespace karat::flex {

namespace {

/// A point along a length, in halves of it.
using Halves = Unit;
constexpr Halves to_start = 0;
constexpr Halves to_middle = 1;
constexpr Halves to_end = 2;

Unit part_of(Sum length, Halves halves) {
    return saturate(length * halves / 2);
}

/// The stretch of one axis that an absolute box is placed in.
struct Track {
    Unit start = 0;
    Unit length = 0;
    Halves alignment = to_start;
    bool has_both_insets = false;
};

/// Where the box would be if it were its parent's only item.
Halves resting_alignment(const Box& child, std::size_t axis) {
    const Box& parent = *child.parent;
    bool is_middle = alignment_of(child) == FlexAlign::Center;
    bool is_end = alignment_of(child) == FlexAlign::End;
    if (axis == parent.main_axis()) {
        const Justify justify = parent.layout.justify;
        is_middle = justify == Justify::Center || justify == Justify::SpaceAround ||
                    justify == Justify::SpaceEvenly;
        is_end = justify == Justify::End;
    }
    if (is_middle) {
        return to_middle;
    }
    return is_end != parent.is_reversed(axis) ? to_end : to_start;
}

Track track_of(const Box& child, std::size_t axis) {
    const Layout& layout = child.layout;
    const Frame& parent = child.parent->frame;
    const Unit whole = parent.size[axis];
    const auto before = resolve(axis == horizontal ? layout.left : layout.top, whole);
    const auto after = resolve(axis == horizontal ? layout.right : layout.bottom, whole);
    if (before || after) {
        const Unit length = whole - before.value_or(0) - after.value_or(0);
        const Unit start = before ? *before : std::min(length, 0);
        return {start, std::max(length, 0), before ? to_start : to_end, before && after};
    }
    const Halves alignment = resting_alignment(child, axis);
    const Unit point = parent.padding.before[axis] + part_of(parent.inner(axis), alignment);
    if (alignment == to_middle) {
        const Unit half = std::min(point, whole - point);
        return {point - half, 2 * half, to_middle};
    }
    return alignment == to_start ? Track{point, whole - point} : Track{0, point, to_end};
}

/// Where a box of this size starts in its track.
Unit start_in(const Track& track, const Sizing& sizing, std::size_t axis, Unit size) {
    const Sum spare = Sum{track.length} - size - sizing.margin.sum(axis);
    Halves alignment = track.alignment;
    if (track.has_both_insets && sizing.auto_before[axis]) {
        // Centring never pushes a box off to the left.
        const Halves centred = spare < 0 && axis == horizontal ? to_start : to_middle;
        alignment = sizing.auto_after[axis] ? centred : to_end;
    }
    return saturate(Sum{track.start} + sizing.margin.before[axis] + part_of(spare, alignment));
}

Frame place_absolute(const Pass& pass, Box& child) {
    const Sizing sizing = sizing_of(child, child.parent->frame.size);
    const Track across = track_of(child, horizontal);
    const Track down = track_of(child, vertical);
    const bool has_height = sizing.size[vertical] != indefinite;
    const Height height = known_height(
        sizing, down.has_both_insets ? sizing.stretched(vertical, down.length) : indefinite);

    const Sum room = Sum{across.length} - sizing.margin.sum(horizontal);
    const bool fills_width = across.has_both_insets && sizing.size[horizontal] == indefinite &&
                             !(child.has_ratio() && has_height);
    const Unit width = fills_width ? width_limits(child, sizing).clamp(room)
                                   : fitting_widths(pass, child, sizing, height).clamp(room);
    const Frame frame = down.has_both_insets && !child.has_ratio()
                            ? Frame{{width, height.definite}, height, sizing.padding}
                            : natural_frame(pass, child, sizing, width);
    child.offset = {start_in(across, sizing, horizontal, width),
                    start_in(down, sizing, vertical, frame.size[vertical])};
    return frame;
}

Pair halves_of(Anchor anchor) {
    const Unit index = static_cast<Unit>(anchor) - static_cast<Unit>(Anchor::TopLeft);
    return {index % 3, index / 3};
}

Frame place_anchored(const Pass& pass, Box& child) {
    const Layout& layout = child.layout;
    const Frame& parent = child.parent->frame;
    const Pair room{parent.inner(horizontal), parent.inner(vertical)};
    const Sizing sizing = sizing_of(child, room);
    const Unit width = fitting_widths(pass, child, sizing, known_height(sizing))
                           .clamp(room[horizontal] - sizing.margin.sum(horizontal));
    const Frame frame = natural_frame(pass, child, sizing, width);

    const Pair anchor = halves_of(layout.anchor);
    const Pair pivot = layout.pivot == Anchor::None ? anchor : halves_of(layout.pivot);
    for (const std::size_t axis : {horizontal, vertical}) {
        const Unit shift =
            resolve(axis == horizontal ? layout.x : layout.y, room[axis]).value_or(0);
        const Unit point = parent.padding.before[axis] + part_of(room[axis], anchor[axis]) + shift;
        const Unit outer = frame.size[axis] + sizing.margin.sum(axis);
        child.offset[axis] =
            saturate(point - part_of(outer, pivot[axis]) + sizing.margin.before[axis]);
    }
    return frame;
}

} // namespace

Frame place_floater(const Pass& pass, Box& child) {
    return child.layout.anchor == Anchor::None ? place_absolute(pass, child)
                                               : place_anchored(pass, child);
}

} // namespace karat::flex
