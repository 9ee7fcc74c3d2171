// What a box keeps about its children between updates. A change to one child measures that child
// again, and costs each of the others at most a few additions in `slots`.
#pragma once

#include "flex/sizing.hpp"

#include <vector>

namespace karat::flex {

/// How a child may flex along the main axis. Sizes include its padding.
struct Flexing {
    Unit base = 0;
    Range limits;
    Unit padding = 0;
    Unit margins = 0;
    float grow = 0;
    float shrink = 0;

    /// Its size if it neither grows nor shrinks.
    [[nodiscard]] Unit resting() const { return limits.clamp(base); }
    [[nodiscard]] bool can_grow() const { return grow > 0 && resting() < limits.max; }
    [[nodiscard]] bool can_shrink() const { return shrink > 0 && resting() > limits.min; }
    friend bool operator==(const Flexing&, const Flexing&) = default;
};

/// A child in the flow.
struct Item {
    Box* box = nullptr;
    Flexing flexing;
    /// Whether its base size was measured, and not given.
    bool is_content_sized = false;

    // Used while a line is flexed.
    bool is_frozen = false;
    Unit flexed = 0;
    Sum violation = 0;
    double share = 0;
};

/// The part of an item that moving it touches, kept apart so that a long list stays in the cache.
struct Slot {
    static constexpr Unit unknown = std::numeric_limits<Unit>::min();

    /// What it covers, from `start`.
    Bounds reach;
    /// The corner of its margins on the main axis, and of its line on the other.
    Pair start{};
    Unit main = 0;        ///< Its flexed size, with margins.
    Unit cross = unknown; ///< Its size across the line before it is stretched, with margins.
    /// The size of the line that it was arranged in. Unknown if it has to be arranged again.
    Unit line_size = unknown;
    /// In a box that clips, `reach` is its margins and that box's padding. This says that the item
    /// shows outside them.
    bool spills = false;
    bool has_auto_before = false; ///< Its margins on the main axis.
    bool has_auto_after = false;
};

/// Totals over some items.
struct Tally {
    Sum resting = 0; ///< With margins.
    Sum growers = 0;
    Sum shrinkers = 0;

    /// `sign` is 1 to count an item in, and -1 to count it out.
    void add(const Flexing& item, Sum sign = 1) {
        resting += sign * (item.resting() + item.margins);
        growers += item.can_grow() ? sign : 0;
        shrinkers += item.can_shrink() ? sign : 0;
    }
};

/// Fills one line.
struct LineBreaker {
    Unit limit = 0;
    Unit gap = 0;
    Sum length = 0;
    bool is_empty = true;

    /// Adds the item, unless it has to start the next line.
    bool take(const Flexing& item) {
        const Sum longer = length + (is_empty ? 0 : gap) + item.resting() + item.margins;
        if (!is_empty && longer > limit) {
            return false;
        }
        length = longer;
        is_empty = false;
        return true;
    }
};

struct Line {
    std::size_t first = 0;
    std::size_t end = 0;
    Sum length = 0; ///< Its flexed items and their gaps.
    Unit size = 0;  ///< Across.
};

/// A child that is absolute or anchored.
struct Floater {
    Box* box = nullptr;
    Bounds reach; ///< From its parent's corner.
    bool is_placed = false;
};

enum class Freshness : std::uint8_t {
    Void,  ///< All of it has to be worked out.
    Stale, ///< It holds for all but the changed children.
    Fresh,
};

struct Flow {
    /// Whether `items` and `floaters` are the box's children.
    bool is_sorted = false;
    std::vector<Item> items;
    std::vector<Slot> slots; ///< One for each item.
    std::vector<Floater> floaters;
    std::vector<Line> lines;

    // The items' Flexing, and the size that it was worked out in.
    Freshness items_state = Freshness::Void;
    Pair items_base{};
    bool items_feel_height = false;
    Tally tally;
    Sum auto_margins = 0; ///< How many there are on the main axis.

    // The lines, and the length, wrapping limit and gap that they were flexed for.
    bool is_flexed = false;
    std::array<Unit, 3> flexed_for{};
    /// Whether the slots of a single line hold their items' resting sizes.
    bool is_at_rest = false;

    // What each item adds to the box's content widths, and the height that it was worked out for.
    Freshness widths_state = Freshness::Void;
    Unit widths_height = indefinite;
    std::vector<Range> widths;
};

/// The min-content and max-content widths of what a box holds. The room has no width.
Range content_widths(const Pass& pass, Box& box, Room room);
Unit content_height(const Pass& pass, Box& box, Room room);

/// Sorts a box's children into items and floaters, unless that is done.
Flow& sorted_flow(const Pass& pass, Box& box);
/// `width` imposes one on a child of a column.
Item measure_item(const Pass& pass, Box& child, Pair base, Unit width = indefinite);
/// Brings the items up to date.
Flow& measured_flow(const Pass& pass, Box& box, const Room& room);
/// Breaks measured items into lines, and flexes each to fill `length`.
void flex_lines(Box& box, const Room& room, Unit length);
/// The least size across that holds a flexed line.
Unit natural_line_size(const Pass& pass, Flow& flow, const Line& line, const Room& room);
/// The frame of a flexed item. With an indefinite `line_size`, it is not stretched.
Frame item_frame(const Pass& pass, const Item& item, const Sizing& sizing, const Room& room,
                 Unit main, Unit line_size);

/// Gives a box its frame, and lays out whatever in it needs that.
void arrange(const Pass& pass, Box& box, const Frame& frame);
/// Sizes and places a child that is absolute or anchored, in its arranged parent.
Frame place_floater(const Pass& pass, Box& child);

} // namespace karat::flex
