// Breaking items into lines, and growing or shrinking them to fill each.
#include "flex/box.hpp"

namespace karat::flex {

namespace {

/// CSS's "resolve the flexible lengths": share out the room, freeze the items that this takes past
/// their limits, and repeat with the rest.
class Flexer {
public:
    /// `room` is what the items and their margins have to fill.
    Flexer(std::span<Item> items, Sum room, bool is_growing)
        : items_(items), room_(room), is_growing_(is_growing) {}

    void run() {
        for (Item& item : items_) {
            const Flexing& flexing = item.flexing;
            item.flexed = flexing.resting();
            item.is_frozen = factor(flexing) == 0 || (is_growing_ ? flexing.base > item.flexed
                                                                  : flexing.base < item.flexed);
        }
        // A long list often has one spacer, so the frozen items at either end are set aside.
        for (; !items_.empty() && items_.front().is_frozen; items_ = items_.subspan(1)) {
            room_ -= items_.front().flexed + items_.front().flexing.margins;
        }
        for (; !items_.empty() && items_.back().is_frozen;
             items_ = items_.first(items_.size() - 1)) {
            room_ -= items_.back().flexed + items_.back().flexing.margins;
        }
        first_spare_ = spare();
        while (const Sum violation = share_out()) {
            for (Item& item : items_) {
                item.is_frozen |= violation > 0 ? item.violation > 0 : item.violation < 0;
                item.flexed = item.is_frozen ? item.flexed : item.flexing.resting();
            }
        }
    }

private:
    [[nodiscard]] double factor(const Flexing& flexing) const {
        return is_growing_ ? flexing.grow : flexing.shrink;
    }

    [[nodiscard]] Sum spare() const {
        Sum left = room_;
        for (const Item& item : items_) {
            left -= (item.is_frozen ? item.flexed : item.flexing.base) + item.flexing.margins;
        }
        return left;
    }

    /// Returns how far the limits moved the items in all.
    Sum share_out() {
        double factors = 0;
        double weights = 0;
        for (Item& item : items_) {
            if (!item.is_frozen) {
                const Flexing& flexing = item.flexing;
                const double weight =
                    factor(flexing) * (is_growing_ ? 1 : flexing.base - flexing.padding);
                factors += factor(flexing);
                weights += weight;
                item.share = weight > 0 ? weight / weights : 0;
            }
        }
        Sum left = spare();
        if (factors < 1) {
            const auto part = static_cast<Sum>(static_cast<double>(first_spare_) * factors);
            left = std::abs(part) < std::abs(left) ? part : left;
        }
        if (is_growing_ ? left <= 0 : left >= 0) {
            return 0;
        }
        // Each takes its share of what those after it have left, so rounding loses nothing.
        Sum violation = 0;
        for (std::size_t index = items_.size(); index-- > 0;) {
            if (Item& item = items_[index]; !item.is_frozen) {
                const Sum extra = std::llround(static_cast<double>(left) * item.share);
                left -= extra;
                item.flexed = item.flexing.limits.clamp(item.flexing.base + extra);
                item.violation = item.flexed - (item.flexing.base + extra);
                violation += item.violation;
            }
        }
        return violation;
    }

    std::span<Item> items_;
    Sum room_;
    bool is_growing_;
    Sum first_spare_ = 0;
};

/// Adds a line, and gives its slots their sizes. Returns whether its items stay at rest.
bool add_line(Flow& flow, Line line, const Tally& tally, Unit length, Unit gap) {
    const std::size_t count = line.end - line.first;
    const Sum gaps = gap * static_cast<Sum>(count - 1);
    const Sum spare = length - gaps - tally.resting;
    const bool is_resting = spare == 0 || (spare > 0 ? tally.growers : tally.shrinkers) == 0;
    line.length = gaps + tally.resting;
    if (!is_resting) {
        Flexer(std::span(flow.items).subspan(line.first, count), length - gaps, spare > 0).run();
    }
    if (!is_resting || !flow.is_at_rest) {
        line.length = gaps;
        for (std::size_t index = line.first; index < line.end; ++index) {
            const Item& item = flow.items[index];
            const Unit size = is_resting ? item.flexing.resting() : item.flexed;
            if (Slot& slot = flow.slots[index]; slot.main != size + item.flexing.margins) {
                slot.main = size + item.flexing.margins;
                slot.cross = slot.line_size = Slot::unknown;
            }
            line.length += size + item.flexing.margins;
        }
    }
    flow.lines.push_back(line);
    return is_resting;
}

} // namespace

void flex_lines(Box& box, const Room& room, Unit length) {
    Flow& flow = *box.flow;
    const std::size_t axis = box.main_axis();
    const Unit gap = gap_of(box, axis, room.base()[axis]);
    const Unit limit = axis == horizontal ? room.width : room.height.limit;
    const std::array asked{length, limit, gap};
    if (flow.is_flexed && flow.flexed_for == asked) {
        return;
    }
    flow.is_flexed = true;
    flow.flexed_for = asked;
    flow.lines.clear();
    const std::size_t count = flow.items.size();
    if (count == 0) {
        return;
    }
    if (!box.wraps()) {
        flow.is_at_rest = add_line(flow, {.end = count}, flow.tally, length, gap);
        return;
    }
    bool is_at_rest = true;
    for (std::size_t first = 0; first < count;) {
        Tally tally;
        LineBreaker breaker{.limit = limit, .gap = gap};
        std::size_t end = first;
        for (; end < count && breaker.take(flow.items[end].flexing); ++end) {
            tally.add(flow.items[end].flexing);
        }
        is_at_rest &= add_line(flow, {.first = first, .end = end}, tally, length, gap);
        first = end;
    }
    flow.is_at_rest = is_at_rest;
}

Unit natural_line_size(const Pass& pass, Flow& flow, const Line& line, const Room& room) {
    Unit size = 0;
    for (std::size_t index = line.first; index < line.end; ++index) {
        Slot& slot = flow.slots[index];
        if (slot.cross == Slot::unknown) {
            ++pass.counters->sized;
            const Item& item = flow.items[index];
            const std::size_t cross = 1 - item.box->parent->main_axis();
            const Sizing sizing = sizing_of(*item.box, room.base());
            const Unit main = slot.main - item.flexing.margins;
            slot.cross = item_frame(pass, item, sizing, room, main, indefinite).size[cross] +
                         sizing.margin.sum(cross);
        }
        size = std::max(size, slot.cross);
    }
    return saturate(size);
}

} // namespace karat::flex
