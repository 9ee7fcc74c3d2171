// How large each child in the flow wants to be, before any line is flexed.
#include "flex/box.hpp"

namespace karat::flex {

namespace {

/// Whether CSS's automatic minimum, which takes measuring, can make a difference to this item.
bool needs_automatic_minimum(const Box& child, Length minimum) {
    const Layout& layout = child.layout;
    const bool never_goes_below = layout.shrink == 0 && is_auto(layout.basis) && !child.has_ratio();
    return is_auto(minimum) && !child.clips() && !never_goes_below;
}

/// `preferred` gives the size of the content, and `least` the least that holds it.
template <typename Preferred, typename Least>
Item make_item(Box& child, const Sizing& sizing, std::size_t axis, Unit base, Preferred preferred,
               Least least) {
    const Layout& layout = child.layout;
    Flexing flexing{.base = sizing.size[axis],
                    .limits = sizing.limits[axis],
                    .padding = saturate(sizing.padding.sum(axis)),
                    .margins = sizing.margin.sum(axis),
                    .grow = layout.grow,
                    .shrink = layout.shrink};
    if (!is_auto(layout.basis)) {
        const auto basis = resolve(layout.basis, base);
        flexing.base = basis ? std::max(*basis, flexing.padding) : indefinite;
    }
    const bool is_content_sized = flexing.base == indefinite;
    if (is_content_sized) {
        flexing.base = preferred();
    }
    if (needs_automatic_minimum(child, axis == horizontal ? layout.min_width : layout.min_height)) {
        const Unit given = sizing.size[axis] == indefinite ? longest : sizing.size[axis];
        flexing.limits.min = flexing.limits.clamp(std::min(given, least()));
    }
    return {.box = &child, .flexing = flexing, .is_content_sized = is_content_sized};
}

Item measure_row_item(const Pass& pass, Box& child, Pair base) {
    const Sizing sizing = sizing_of(child, base);
    const bool is_filling = base[vertical] != indefinite && fills_parent(child, vertical);
    const Height height =
        known_height(sizing, is_filling ? sizing.stretched(vertical, base[vertical]) : indefinite);
    const auto preferred = [&] { return preferred_widths(pass, child, sizing, height).max; };
    const auto least = [&] {
        const Unit width = preferred_widths(pass, child, sizing, height).min;
        const bool is_by_ratio = child.has_ratio() && height.definite != indefinite;
        return is_by_ratio ? std::max(width, padded_widths(pass, child, sizing, height).min)
                           : width;
    };
    return make_item(child, sizing, horizontal, base[horizontal], preferred, least);
}

Item measure_column_item(const Pass& pass, Box& child, Pair base, Unit width) {
    const Sizing sizing = sizing_of(child, base);
    // Its content is measured as if neither it nor its parent had a height.
    const Sizing loose =
        child.has_percent_height ? sizing_of(child, {base[horizontal], indefinite}) : sizing;
    const Height height{.limit = known_height(loose).limit};
    const auto measured_width = [&] {
        if (width == indefinite && fills_parent(child, horizontal)) {
            width = loose.stretched(horizontal, base[horizontal]);
        } else if (width == indefinite) {
            width = fitting_widths(pass, child, loose, height)
                        .clamp(base[horizontal] - loose.margin.sum(horizontal));
        }
        return width;
    };
    const auto content = [&] {
        Height wrapping = height;
        if (child.has_ratio() && loose.size[vertical] == indefinite) {
            wrapping.limit =
                loose.limits[vertical].clamp(height_by_ratio(child, loose, measured_width()));
        }
        return padded_height(pass, child, loose, measured_width(), wrapping);
    };
    const auto preferred = [&] {
        return child.has_ratio() ? height_by_ratio(child, loose, measured_width()) : content();
    };
    const auto least = [&] {
        const bool is_unresolved = is_percent(child.layout.height) && base[vertical] == indefinite;
        if (!child.has_ratio() || is_unresolved) {
            return preferred();
        }
        return std::max(preferred(), limits_by_ratio(child, loose, vertical).clamp(content()));
    };
    return make_item(child, sizing, vertical, base[vertical], preferred, least);
}

/// Measures an item, and leaves its slot to be arranged again.
void refresh_item(const Pass& pass, Flow& flow, std::size_t index, std::size_t axis) {
    Item& item = flow.items[index];
    Slot& slot = flow.slots[index];
    Box& child = *item.box;
    const Flexing before = item.flexing;
    item = measure_item(pass, child, flow.items_base);
    flow.items_feel_height |= child.has_percent_height || width_follows_parent_height(child);

    const bool is_counted = flow.items_state != Freshness::Void;
    if (is_counted) {
        flow.tally.add(before, -1);
        flow.auto_margins -= Sum{slot.has_auto_before} + Sum{slot.has_auto_after};
    }
    if (!is_counted || item.flexing != before) {
        slot.main = item.flexing.resting() + item.flexing.margins;
        flow.is_flexed = false;
    }
    slot.cross = slot.line_size = Slot::unknown;
    slot.has_auto_before = child.fixed_sizing.auto_before[axis];
    slot.has_auto_after = child.fixed_sizing.auto_after[axis];
    flow.tally.add(item.flexing);
    flow.auto_margins += Sum{slot.has_auto_before} + Sum{slot.has_auto_after};
}

} // namespace

Item measure_item(const Pass& pass, Box& child, Pair base, Unit width) {
    ++pass.counters->sized;
    return child.parent->main_axis() == horizontal ? measure_row_item(pass, child, base)
                                                   : measure_column_item(pass, child, base, width);
}

Flow& sorted_flow(const Pass& pass, Box& box) {
    Flow& flow = *box.flow;
    if (flow.is_sorted) {
        return flow;
    }
    flow.items.clear();
    flow.items.reserve(box.children.size());
    flow.floaters.clear();
    for (const BoxId id : box.children) {
        Box& child = pass.box(id);
        child.is_in_slot = child.role == Role::InFlow;
        if (child.role == Role::InFlow) {
            child.place = static_cast<std::uint32_t>(flow.items.size());
            flow.items.push_back({.box = &child});
        } else if (child.role == Role::Floating) {
            child.place = static_cast<std::uint32_t>(flow.floaters.size());
            flow.floaters.push_back({.box = &child});
        }
    }
    flow.slots.resize(flow.items.size());
    flow.items_state = flow.widths_state = Freshness::Void;
    flow.is_sorted = true;
    return flow;
}

Flow& measured_flow(const Pass& pass, Box& box, const Room& room) {
    Flow& flow = sorted_flow(pass, box);
    const std::size_t axis = box.main_axis();
    if (flow.items_base[horizontal] != room.width ||
        (flow.items_feel_height && flow.items_base[vertical] != room.height.definite)) {
        flow.items_state = Freshness::Void;
    }
    flow.items_base = room.base();
    if (flow.items_state == Freshness::Void) {
        flow.tally = {};
        flow.auto_margins = 0;
        flow.items_feel_height = flow.is_flexed = false;
        flow.is_at_rest = true;
        for (std::size_t index = 0; index < flow.items.size(); ++index) {
            refresh_item(pass, flow, index, axis);
        }
    } else if (flow.items_state == Freshness::Stale) {
        for (const Box* child = box.first_changed; child != nullptr; child = child->next_changed) {
            if (child->role == Role::InFlow) {
                refresh_item(pass, flow, child->place, axis);
            }
        }
    }
    flow.items_state = Freshness::Fresh;
    return flow;
}

Frame item_frame(const Pass& pass, const Item& item, const Sizing& sizing, const Room& room,
                 Unit main, Unit line_size) {
    Box& child = *item.box;
    const std::size_t cross = 1 - child.parent->main_axis();
    const bool is_stretched = line_size != indefinite && stretches(child, cross);
    if (cross == vertical) {
        if (!is_stretched) {
            return natural_frame(pass, child, sizing, main);
        }
        const Unit height = sizing.stretched(vertical, line_size);
        if (child.has_ratio() && (child.parent->wraps() || room.height.definite == indefinite)) {
            // Stretching it to the height that it already has leaves its insides as they are.
            const Frame natural = natural_frame(pass, child, sizing, main);
            if (natural.size[vertical] == height) {
                return natural;
            }
        }
        return {{main, height}, {height, height}, sizing.padding};
    }
    const bool is_definite =
        room.height.definite != indefinite || !item.is_content_sized || child.has_ratio();
    const Height height{is_definite ? main : indefinite, main};
    const Height for_width = is_definite ? height : Height{.limit = known_height(sizing).limit};
    const Unit available = line_size == indefinite ? room.width : line_size;
    const Unit width = is_stretched ? sizing.stretched(horizontal, line_size)
                                    : fitting_widths(pass, child, sizing, for_width)
                                          .clamp(available - sizing.margin.sum(horizontal));
    return {{width, main}, height, sizing.padding};
}

} // namespace karat::flex
