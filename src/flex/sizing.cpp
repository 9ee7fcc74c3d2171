#include "flex/box.hpp"

namespace karat::flex {

namespace {

Sides resolve_sides(const Edges& edges, Unit base) {
    const auto side = [base](Length length) { return resolve(length, base).value_or(0); };
    return {{side(edges.left), side(edges.top)}, {side(edges.right), side(edges.bottom)}};
}

/// The size on `axis` that the ratio gives for a size on the other.
Unit through_ratio(const Box& box, const Sizing& sizing, std::size_t axis, Unit other) {
    const double ratio = box.layout.aspect_ratio;
    const Unit size = whole_units(axis == horizontal ? other * ratio : other / ratio);
    return std::max(size, saturate(sizing.padding.sum(axis)));
}

/// Whether a box with a ratio and a known height is still at least as wide as its content.
bool keeps_content_width(const Box& box, Unit own_width) {
    if (box.clips() || !is_auto(box.layout.min_width)) {
        return false;
    }
    if (box.role == Role::Floating) {
        return own_width == indefinite || box.layout.anchor == Anchor::None;
    }
    const bool is_only_flexed = box.parent->main_axis() == vertical && is_auto(box.layout.height);
    return own_width == indefinite && !is_only_flexed;
}

} // namespace

Sizing resolve_sizing(const Layout& layout, Pair base) {
    Sizing sizing{
        .padding = resolve_sides(layout.padding, base[horizontal]),
        .margin = resolve_sides(layout.margin, base[horizontal]),
        .auto_before = {is_auto(layout.margin.left), is_auto(layout.margin.top)},
        .auto_after = {is_auto(layout.margin.right), is_auto(layout.margin.bottom)},
    };
    const auto resolve_axis = [&](std::size_t axis, Length size, Length min, Length max) {
        const Unit padding = saturate(sizing.padding.sum(axis));
        if (const auto resolved = resolve(size, base[axis])) {
            sizing.size[axis] = std::max(*resolved, padding);
        }
        Range& limits = sizing.limits[axis];
        limits.min = std::max(resolve(min, base[axis]).value_or(0), padding);
        limits.max = std::max(resolve(max, base[axis]).value_or(longest), limits.min);
    };
    resolve_axis(horizontal, layout.width, layout.min_width, layout.max_width);
    resolve_axis(vertical, layout.height, layout.min_height, layout.max_height);
    return sizing;
}

Room room_inside(const Sides& padding, Unit width, Height height) {
    const auto inside = [&](std::size_t axis, Unit size) {
        return size == indefinite ? indefinite : std::max(size - padding.sum(axis), 0);
    };
    return {inside(horizontal, width),
            {inside(vertical, height.definite), inside(vertical, height.limit)}};
}

Height known_height(const Sizing& sizing, Unit stretched) {
    const Unit height = sizing.size[vertical] == indefinite ? stretched : sizing.own_size(vertical);
    return {height, height == indefinite ? sizing.limits[vertical].max : height};
}

Unit height_by_ratio(const Box& box, const Sizing& sizing, Unit width) {
    return through_ratio(box, sizing, vertical, width);
}

Range limits_by_ratio(const Box& box, const Sizing& sizing, std::size_t axis) {
    const Range other = sizing.limits[1 - axis];
    return {through_ratio(box, sizing, axis, other.min),
            other.max == longest ? longest : through_ratio(box, sizing, axis, other.max)};
}

Range padded_widths(const Pass& pass, Box& box, const Sizing& sizing, Height height) {
    const Range inner = content_widths(pass, box, room_inside(sizing.padding, indefinite, height));
    const Unit padding = sizing.padding.sum(horizontal);
    return {saturate(inner.min + padding), saturate(inner.max + padding)};
}

Range preferred_widths(const Pass& pass, Box& box, const Sizing& sizing, Height height) {
    if (!box.has_ratio()) {
        return padded_widths(pass, box, sizing, height);
    }
    if (height.definite != indefinite) {
        const Unit width = through_ratio(box, sizing, horizontal, height.definite);
        return {width, width};
    }
    const Range widths = padded_widths(pass, box, sizing, height);
    const Range limits = limits_by_ratio(box, sizing, horizontal);
    return {limits.clamp(widths.min), limits.clamp(widths.max)};
}

Range width_limits(const Box& box, const Sizing& sizing) {
    const Range own = sizing.limits[horizontal];
    if (!box.has_ratio() || !is_auto(box.layout.width)) {
        return own;
    }
    const Range carried = limits_by_ratio(box, sizing, horizontal);
    return {own.clamp(carried.min), own.clamp(carried.max)};
}

Range fitting_widths(const Pass& pass, Box& box, const Sizing& sizing, Height height) {
    const Unit own = sizing.own_size(horizontal);
    Range limits = width_limits(box, sizing);
    if (box.has_ratio() && height.definite != indefinite && keeps_content_width(box, own)) {
        const Unit content = padded_widths(pass, box, sizing, height).min;
        limits.min = std::max(limits.min, sizing.limits[horizontal].clamp(content));
    }
    const Range widths =
        own != indefinite ? Range{own, own} : preferred_widths(pass, box, sizing, height);
    return {limits.clamp(widths.min), limits.clamp(widths.max)};
}

Unit padded_height(const Pass& pass, Box& box, const Sizing& sizing, Unit width, Height height) {
    const Unit inner = content_height(pass, box, room_inside(sizing.padding, width, height));
    return saturate(inner + sizing.padding.sum(vertical));
}

Frame natural_frame(const Pass& pass, Box& box, const Sizing& sizing, Unit width) {
    const Range limits = sizing.limits[vertical];
    Height known = known_height(sizing);
    Unit height = known.definite;
    if (height == indefinite && box.has_ratio()) {
        height = limits.clamp(height_by_ratio(box, sizing, width));
        known = {height, height};
        if (!box.clips() && is_auto(box.layout.height) && is_auto(box.layout.min_height)) {
            height = limits.clamp(std::max(height, padded_height(pass, box, sizing, width, known)));
        }
    } else if (height == indefinite) {
        height = limits.clamp(padded_height(pass, box, sizing, width, known));
    }
    return {{width, height}, known, sizing.padding};
}

} // namespace karat::flex
