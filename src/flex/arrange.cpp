// Giving children their final frames and places.
#include "flex/box.hpp"

namespace karat::flex {

namespace {

/// Where a run of things starts, and the extra room after each, in the direction that they go.
struct Spacing {
    Sum start = 0;
    Sum between = 0;
};

Spacing spacing_of(Justify justify, Sum spare, std::size_t count, bool is_reversed) {
    const auto share = [&](std::size_t parts) { return spare / static_cast<Sum>(parts); };
    // With too little room, the overflow of spaced things goes to the right or downward.
    const Spacing overflowing{.start = is_reversed ? spare : 0};
    switch (justify) {
    case Justify::Center:
        return {.start = spare / 2};
    case Justify::End:
        return {.start = spare};
    case Justify::SpaceBetween:
        return {.between = spare > 0 && count > 1 ? share(count - 1) : 0};
    case Justify::SpaceAround:
        return spare > 0 ? Spacing{share(2 * count), share(count)} : overflowing;
    case Justify::SpaceEvenly:
        return spare > 0 ? Spacing{share(count + 1), share(count + 1)} : overflowing;
    default:
        return {};
    }
}

/// How the slots of a line follow each other, from the left or the top.
struct Stride {
    Sum start = 0;
    Sum step = 0;
    Sum auto_margin = 0;
    Unit cross_start = 0;
    bool is_reversed = false;
};

/// Returns what the slots cover. This is all that a change costs the other rows of a long list.
template <std::size_t Main>
Bounds line_up(std::span<Slot> slots, Stride stride) {
    Bounds reach;
    Sum at = stride.start;
    const auto place = [&](Slot& slot) {
        Pair start{stride.cross_start, stride.cross_start};
        start[Main] = saturate(at);
        slot.start = start;
        reach.include(slot.reach, start);
        at += slot.main + stride.step;
    };
    if (stride.auto_margin == 0 && !stride.is_reversed) {
        std::ranges::for_each(slots, place);
        return reach;
    }
    for (std::size_t order = 0; order < slots.size(); ++order) {
        Slot& slot = slots[stride.is_reversed ? slots.size() - 1 - order : order];
        at += slot.has_auto_before ? stride.auto_margin : 0;
        place(slot);
        at += slot.has_auto_after ? stride.auto_margin : 0;
    }
    return reach;
}

/// What a child adds to its parent's reach, from where its offset is measured.
Bounds reach_of_child(const Box& child) {
    const Bounds own = child.clips() ? Bounds{{}, child.frame.size} : child.reach;
    return own.has_area() ? own.moved(child.offset) : Bounds();
}

/// How far the insets move a box that is in the flow.
Unit nudge(Length before, Length after, Unit base) {
    return resolve(before, base).value_or(-resolve(after, base).value_or(0));
}

class Arranger {
public:
    Arranger(const Pass& pass, Box& box)
        : pass_(pass), box_(box), frame_(box.frame),
          room_(room_inside(frame_.padding, frame_.size[horizontal], frame_.height)),
          flow_(measured_flow(pass, box, room_)), main_(box.main_axis()), cross_(1 - main_) {}

    void run(bool is_new_frame) {
        place_lines();
        place_floaters(is_new_frame);
    }

private:
    /// A box that clips ignores what has no area, or lies where no scrolling can show it.
    void extend_reach(const Bounds& bounds, Pair offset = {}) {
        Bounds shown = bounds.moved(offset);
        for (const std::size_t axis : {horizontal, vertical}) {
            if (box_.clips() && box_.scrolls_backward(axis)) {
                shown.high[axis] = std::min(shown.high[axis], frame_.size[axis]);
            } else if (box_.clips()) {
                shown.low[axis] = std::max(shown.low[axis], 0);
            }
        }
        if (shown.has_area()) {
            box_.reach.include(shown);
        }
    }

    void place_lines() {
        flex_lines(box_, room_, frame_.inner(main_));
        if (flow_.lines.empty()) {
            return;
        }
        const Unit room = frame_.inner(cross_);
        if (!box_.wraps()) {
            flow_.lines[0].size = room;
            place_line(flow_.lines[0], frame_.padding.before[cross_]);
            return;
        }
        const Unit gap = gap_of(box_, cross_, room_.base()[cross_]);
        Sum spare = room + gap;
        for (Line& line : flow_.lines) {
            line.size = natural_line_size(pass_, flow_, line, room_);
            spare -= line.size + gap;
        }
        const Justify justify = box_.layout.align_content;
        const bool is_reversed = box_.is_reversed(cross_);
        const Spacing spacing = spacing_of(justify, spare, flow_.lines.size(), is_reversed);
        Sum at = spacing.start;
        auto left = static_cast<Sum>(flow_.lines.size());
        for (Line& line : flow_.lines) {
            if (justify == Justify::Stretch && spare > 0) {
                const Sum extra = spare / left--;
                line.size = saturate(line.size + extra);
                spare -= extra;
            }
            const Sum start = is_reversed ? room - at - line.size : at;
            place_line(line, saturate(frame_.padding.before[cross_] + start));
            at += line.size + gap + spacing.between;
        }
    }

    void place_floaters(bool is_new_frame) {
        for (const Box* child = box_.first_changed; child != nullptr; child = child->next_changed) {
            if (child->role == Role::Floating) {
                flow_.floaters[child->place].is_placed = false;
            }
        }
        for (Floater& floater : flow_.floaters) {
            if (is_new_frame || !floater.is_placed) {
                ++pass_.counters->sized;
                arrange(pass_, *floater.box, place_floater(pass_, *floater.box));
                floater.reach = reach_of_child(*floater.box);
                floater.is_placed = true;
            }
            extend_reach(floater.reach);
        }
    }

    void place_line(const Line& line, Unit cross_start) {
        const std::span slots = std::span(flow_.slots).subspan(line.first, line.end - line.first);
        const Unit line_size = line.size;
        bool spills = false;
        for (std::size_t index = 0; index < slots.size(); ++index) {
            if (slots[index].line_size != line_size) [[unlikely]] {
                place_item(flow_.items[line.first + index], slots[index], line_size);
            }
            spills |= slots[index].spills;
        }
        space_out(slots, line.length, cross_start);
        for (std::size_t index = 0; spills && index < slots.size(); ++index) {
            if (slots[index].spills) {
                extend_reach(reach_of_child(*flow_.items[line.first + index].box),
                             slots[index].start);
            }
        }
    }

    /// Sets where each slot of a line starts.
    void space_out(std::span<Slot> slots, Sum length, Unit cross_start) {
        const Unit room = frame_.inner(main_);
        Sum spare = room - length;
        Sum auto_margin = 0;
        if (const Sum count = spare > 0 ? count_auto_margins(slots) : 0; count > 0) {
            auto_margin = std::exchange(spare, 0) / count;
        }
        const bool is_reversed = box_.is_reversed(main_);
        const Spacing spacing = spacing_of(box_.layout.justify, spare, slots.size(), is_reversed);
        const Sum run = length + (spacing.between * (std::ssize(slots) - 1));
        const Sum reversed_start = auto_margin > 0 ? 0 : room - spacing.start - run;
        const Stride stride{.start = frame_.padding.before[main_] +
                                     (is_reversed ? reversed_start : spacing.start),
                            .step = gap_of(box_, main_, room_.base()[main_]) + spacing.between,
                            .auto_margin = auto_margin,
                            .cross_start = cross_start,
                            .is_reversed = is_reversed};
        box_.reach.include(main_ == horizontal ? line_up<horizontal>(slots, stride)
                                               : line_up<vertical>(slots, stride));
    }

    [[nodiscard]] Sum count_auto_margins(std::span<const Slot> slots) const {
        if (flow_.auto_margins == 0 || !box_.wraps()) {
            return flow_.auto_margins;
        }
        Sum count = 0;
        for (const Slot& slot : slots) {
            count += Sum{slot.has_auto_before} + Sum{slot.has_auto_after};
        }
        return count;
    }

    /// How far into its line a child's margins start, when they leave `spare` of it.
    [[nodiscard]] Unit cross_offset(const Box& child, const Sizing& sizing, Unit spare) const {
        if (sizing.auto_before[cross_]) {
            return std::max(sizing.auto_after[cross_] ? spare / 2 : spare, 0);
        }
        if (sizing.auto_after[cross_]) {
            return 0;
        }
        const FlexAlign align = alignment_of(child);
        if (align == FlexAlign::Center) {
            return spare / 2;
        }
        return (align == FlexAlign::End) != box_.is_reversed(cross_) ? spare : 0;
    }

    void place_item(const Item& item, Slot& slot, Unit line_size) {
        ++pass_.counters->sized;
        Box& child = *item.box;
        const Sizing sizing = sizing_of(child, room_.base());
        const Unit main = slot.main - item.flexing.margins;
        arrange(pass_, child, item_frame(pass_, item, sizing, room_, main, line_size));

        const Pair size = child.frame.size;
        const Sides& margin = sizing.margin;
        Pair corner = margin.before;
        corner[cross_] +=
            cross_offset(child, sizing, line_size - size[cross_] - margin.sum(cross_));
        const Layout& layout = child.layout;
        child.offset = {
            saturate(corner[horizontal] + nudge(layout.left, layout.right, room_.width)),
            saturate(corner[vertical] + nudge(layout.top, layout.bottom, room_.height.definite))};
        slot.reach = reach_of_child(child);
        slot.line_size = line_size;
        slot.spills = false;
        if (box_.clips()) {
            // Scrolling to the end shows the margin and the padding after the last item.
            Bounds padded;
            for (const std::size_t axis : {horizontal, vertical}) {
                // A negative margin counts only at the end that scrolling goes toward.
                const bool is_backward = box_.scrolls_backward(axis);
                const Unit before = std::max(margin.before[axis], is_backward ? -size[axis] : 0);
                const Unit after = std::max(margin.after[axis], is_backward ? 0 : -size[axis]);
                padded.low[axis] = -before - frame_.padding.before[axis];
                padded.high[axis] = size[axis] + after + frame_.padding.after[axis];
            }
            const Bounds shown = std::exchange(slot.reach, padded.moved(corner));
            slot.spills = !slot.reach.holds(shown);
        }
    }

    const Pass& pass_;
    Box& box_;
    const Frame& frame_;
    Room room_;
    Flow& flow_;
    std::size_t main_;
    std::size_t cross_;
};

} // namespace

void arrange(const Pass& pass, Box& box, const Frame& frame) {
    const bool is_new_frame = frame != box.frame;
    if (!is_new_frame && !box.is_dirty) {
        return;
    }
    ++pass.counters->arranged;
    const bool is_new_padding = frame.padding != box.frame.padding;
    const bool is_new_kind =
        (frame.height.definite == indefinite) != (box.frame.height.definite == indefinite);
    box.frame = frame;
    box.reach = {{}, frame.size};
    if (box.is_measured && box.clips()) {
        const Sizing padded{.padding = frame.padding};
        box.reach.include({{},
                           {padded_widths(pass, box, padded, {}).min,
                            padded_height(pass, box, padded, frame.size[horizontal], {})}});
    }
    if (box.flow) {
        Flow& flow = *box.flow;
        // Padding is a part of each item's reach, and a column passes on whether it is definite.
        if (is_new_padding || is_new_kind) {
            for (Slot& slot : flow.slots) {
                slot.line_size = Slot::unknown;
                slot.cross = box.main_axis() == vertical ? Slot::unknown : slot.cross;
            }
        }
        Arranger(pass, box).run(is_new_frame);
        // The list of changed children ends here, and nothing can be patched without it.
        if (flow.widths_state == Freshness::Stale) {
            flow.widths_state = Freshness::Void;
        }
        box.forget_changed_children();
    }
    box.is_dirty = false;
}

} // namespace karat::flex
