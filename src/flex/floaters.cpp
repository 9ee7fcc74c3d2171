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
    /// Whether `align_self` places it between its insets.
    bool is_aligned = false;
    /// What of its parent can be seen or scrolled to, which an aligned box tries to stay in.
    Range visible;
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

void align_between_insets(const Box& child, Track& track) {
    const Box& parent = *child.parent;
    const FlexAlign align = child.layout.align_self;
    track.is_aligned = true;
    track.alignment = align == FlexAlign::End ? to_end : to_start;
    track.alignment = align == FlexAlign::Center ? to_middle : track.alignment;
    track.visible = {0, parent.frame.size[vertical]};
    if (parent.clips() && parent.scrolls_backward(vertical)) {
        track.visible.min = -longest;
    } else if (parent.clips()) {
        track.visible.max = longest;
    }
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
        Track track{start, std::max(length, 0), before ? to_start : to_end, before && after};
        if (track.has_both_insets && axis == vertical && layout.align_self != FlexAlign::Auto) {
            align_between_insets(child, track);
        }
        return track;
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
    const Sum outer = size + sizing.margin.sum(axis);
    const Sum spare = track.length - outer;
    Sum start = track.start;
    if (track.has_both_insets && sizing.auto_before[axis]) {
        // Centring never pushes a box off to the left.
        const Halves centred = spare < 0 && axis == horizontal ? to_start : to_middle;
        start += part_of(spare, sizing.auto_after[axis] ? centred : to_end);
    } else if (!track.has_both_insets || !sizing.auto_after[axis]) {
        start += part_of(spare, track.alignment);
        if (track.is_aligned && spare < 0) {
            const Sum last = std::max(track.start + track.length, track.visible.max) - outer;
            start = std::max<Sum>(std::min(start, last), std::min(track.start, track.visible.min));
        }
    }
    return saturate(start + sizing.margin.before[axis]);
}

Frame place_absolute(const Pass& pass, Box& child) {
    const Sizing sizing = sizing_of(child, child.parent->frame.size);
    const Track across = track_of(child, horizontal);
    const Track down = track_of(child, vertical);
    const bool is_told_to_stretch =
        down.is_aligned && child.layout.align_self == FlexAlign::Stretch;
    const bool fills_height = is_told_to_stretch || (down.has_both_insets && !down.is_aligned);
    const Height height =
        known_height(sizing, fills_height ? sizing.stretched(vertical, down.length) : indefinite);
    // With a ratio, a height that was asked for decides the width. Otherwise the width decides.
    const bool height_leads = sizing.size[vertical] != indefinite || is_told_to_stretch;

    const Sum room = Sum{across.length} - sizing.margin.sum(horizontal);
    Unit width = sizing.own_size(horizontal);
    if (!across.has_both_insets || (child.has_ratio() && height_leads)) {
        width = fitting_widths(pass, child, sizing, height).clamp(room);
    } else if (width == indefinite) {
        width = width_limits(child, sizing).clamp(room);
    }
    const Frame frame = fills_height && (height_leads || !child.has_ratio())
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
