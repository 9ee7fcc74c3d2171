// How large the content of a box is: a leaf's by its measurer, and any other's by its children.
#include "flex/box.hpp"

namespace karat::flex {

namespace {

/// Rounds up, so that what was measured fits.
Unit measured_units(float in_pixels) {
    return std::max(whole_units(std::ceil(double{in_pixels} * units_per_pixel)), 0);
}

Sum gaps_between(std::size_t count, Unit gap) {
    return count == 0 ? 0 : gap * static_cast<Sum>(count - 1);
}

/// What a child adds to its parent's content widths, with its margins.
Range width_share(const Pass& pass, Box& child, Unit parent_height) {
    ++pass.counters->sized;
    Box& parent = *child.parent;
    const Pair base{indefinite, parent_height};
    const Sizing sizing = sizing_of(child, base);
    const bool is_row = parent.main_axis() == horizontal;
    const bool is_filling = is_row && parent_height != indefinite && fills_parent(child, vertical);
    const Unit stretched = is_filling ? sizing.stretched(vertical, parent_height) : indefinite;
    Range widths = fitting_widths(pass, child, sizing, known_height(sizing, stretched));
    if (is_row && resolve(child.layout.basis, indefinite)) {
        // An item that cannot flex toward its content stays at its basis.
        const Flexing flexing = measure_item(pass, child, base).flexing;
        const auto reachable = [&](Unit width) {
            const bool is_stuck = (flexing.shrink == 0 && flexing.base > width) ||
                                  (flexing.grow == 0 && flexing.base < width);
            return is_stuck ? flexing.resting() : width;
        };
        widths = {parent.wraps() ? widths.min : reachable(widths.min), reachable(widths.max)};
    }
    parent.widths_feel_height |= width_follows_parent_height(child);
    const Unit margins = sizing.margin.sum(horizontal);
    return {widths.min + margins, widths.max + margins};
}

void refresh_width_shares(const Pass& pass, Box& box, Flow& flow, Unit height) {
    if (box.widths_feel_height && flow.widths_height != height) {
        flow.widths_state = Freshness::Void;
    }
    flow.widths_height = height;
    if (flow.widths_state == Freshness::Void) {
        flow.widths.resize(flow.items.size());
        for (std::size_t index = 0; index < flow.items.size(); ++index) {
            flow.widths[index] = width_share(pass, *flow.items[index].box, height);
        }
    } else if (flow.widths_state == Freshness::Stale) {
        for (Box* child = box.first_changed; child != nullptr; child = child->next_changed) {
            if (child->role == Role::InFlow) {
                flow.widths[child->place] = width_share(pass, *child, height);
            }
        }
    }
    flow.widths_state = Freshness::Fresh;
}

/// The width of a wrapping column's lines, side by side, with each item at its widest.
Sum width_of_columns(const Pass& pass, const Box& box, const Room& room) {
    const Flow& flow = *box.flow;
    const LineBreaker empty{room.height.limit, gap_of(box, vertical, room.height.definite)};
    const Unit gap = gap_of(box, horizontal, indefinite);
    LineBreaker breaker = empty;
    Sum finished = 0;
    Unit widest = 0;
    for (std::size_t index = 0; index < flow.items.size(); ++index) {
        Box& child = *flow.items[index].box;
        const Unit outer = flow.widths[index].max;
        const Unit width = outer - sizing_of(child, room.base()).margin.sum(horizontal);
        const Flexing flexing = measure_item(pass, child, room.base(), width).flexing;
        if (!breaker.take(flexing)) {
            finished += std::exchange(widest, 0) + gap;
            breaker = empty;
            breaker.take(flexing);
        }
        widest = std::max(widest, outer);
    }
    return finished + widest;
}

Range widths_of_children(const Pass& pass, Box& box, const Room& room) {
    Flow& flow = sorted_flow(pass, box);
    refresh_width_shares(pass, box, flow, room.height.definite);
    Range widest{0, 0};
    if (box.main_axis() == vertical || box.wraps()) {
        for (const Range share : flow.widths) {
            widest = {std::max(widest.min, share.min), std::max(widest.max, share.max)};
        }
    }
    Sum min = widest.min;
    Sum max = widest.max;
    if (box.main_axis() == horizontal) {
        Sum all_least = gaps_between(flow.widths.size(), gap_of(box, horizontal, indefinite));
        max = all_least;
        for (const Range share : flow.widths) {
            all_least += share.min;
            max += share.max;
        }
        min = box.wraps() ? min : all_least;
    } else if (box.wraps()) {
        box.widths_feel_height = true;
        max = width_of_columns(pass, box, room);
    }
    const Range possible;
    return {possible.clamp(min), possible.clamp(std::max(min, max))};
}

Sum height_of_column(const Box& box, const Room& room) {
    const Flow& flow = *box.flow;
    const Unit gap = gap_of(box, vertical, room.height.definite);
    if (!box.wraps()) {
        return flow.tally.resting + gaps_between(flow.items.size(), gap);
    }
    Sum tallest = 0;
    for (std::size_t index = 0; index < flow.items.size();) {
        LineBreaker breaker{room.height.limit, gap};
        while (index < flow.items.size() && breaker.take(flow.items[index].flexing)) {
            ++index;
        }
        tallest = std::max(tallest, breaker.length);
    }
    return tallest;
}

/// What a single row of a definite height holds: its items stretch to that, and may overflow it.
Unit height_of_known_row(const Pass& pass, const Flow& flow, const Room& room) {
    Unit tallest = 0;
    for (std::size_t index = 0; index < flow.items.size(); ++index) {
        ++pass.counters->sized;
        const Item& item = flow.items[index];
        const Sizing sizing = sizing_of(*item.box, room.base());
        const Unit width = flow.slots[index].main - item.flexing.margins;
        const Frame frame = item_frame(pass, item, sizing, room, width, room.height.definite);
        tallest = std::max(tallest, frame.size[vertical] + sizing.margin.sum(vertical));
    }
    return tallest;
}

Sum height_of_rows(const Pass& pass, Box& box, const Room& room) {
    Flow& flow = *box.flow;
    flex_lines(box, room, room.width);
    if (room.height.definite != indefinite && !box.wraps()) {
        return height_of_known_row(pass, flow, room);
    }
    Sum height = gaps_between(flow.lines.size(), gap_of(box, vertical, room.height.definite));
    for (const Line& line : flow.lines) {
        height += natural_line_size(pass, flow, line, room);
    }
    return height;
}

} // namespace

Range content_widths(const Pass& pass, Box& box, Room room) {
    const auto key = [&] { return box.widths_feel_height ? room : Room(); };
    if (const Range* known = box.widths.find(key(), pass.number)) {
        return *known;
    }
    Range widths{0, 0};
    if (box.is_measured) {
        ++pass.counters->measured;
        const ContentWidths measured = pass.measurer->widths(box.id);
        widths.min = measured_units(measured.min);
        widths.max = std::max(measured_units(measured.max), widths.min);
    } else if (box.flow) {
        widths = widths_of_children(pass, box, room);
    }
    return box.widths.add(key(), widths, pass.number);
}

Unit content_height(const Pass& pass, Box& box, Room room) {
    if (box.is_measured) {
        room.height = {};
    } else if (!box.flow) {
        return 0;
    }
    if (const Unit* known = box.heights.find(room, pass.number)) {
        return *known;
    }
    if (box.is_measured) {
        ++pass.counters->measured;
        const float height = pass.measurer->height(box.id, to_pixels(room.width));
        return box.heights.add(room, measured_units(height), pass.number);
    }
    measured_flow(pass, box, room);
    const bool is_row = box.main_axis() == horizontal;
    const Sum height = is_row ? height_of_rows(pass, box, room) : height_of_column(box, room);
    return box.heights.add(room, Range().clamp(height), pass.number);
}

} // namespace karat::flex
