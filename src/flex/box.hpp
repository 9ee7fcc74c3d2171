// A box, with what is kept of its last layout.
#pragma once

#include "flex/flow.hpp"
#include "flex/sizing.hpp"

#include <memory>
#include <vector>

namespace karat::flex {

/// Answers to one question about a box's content. None is dropped in the update that gave it, or
/// nested boxes could take exponential time.
template <typename Answer>
class Memo {
public:
    [[nodiscard]] const Answer* find(const Room& room, std::uint32_t update) const {
        for (std::size_t index = 0; index < count_; ++index) {
            const Entry& entry = index < usual ? first_[index] : rest_[index - usual];
            if (entry.room == room) {
                return &entry.answer;
            }
        }
        // Long chains of ratios and percentages can ask about ever more rooms. The work stays
        // bounded if the rest get the last answer.
        return update == update_ && count_ >= most ? &rest_.back().answer : nullptr;
    }

    Answer add(const Room& room, Answer answer, std::uint32_t update) {
        if (std::exchange(update_, update) != update && count_ >= usual) {
            clear();
        }
        if (count_ < usual) {
            first_[count_] = {room, answer};
        } else {
            rest_.resize(count_ - usual);
            rest_.push_back({room, answer});
        }
        ++count_;
        return answer;
    }

    void clear() { count_ = 0; }

private:
    static constexpr std::size_t usual = 2;
    static constexpr std::size_t most = max_depth;
    struct Entry {
        Room room;
        Answer answer;
    };

    std::uint32_t count_ = 0;
    std::uint32_t update_ = 0;
    std::array<Entry, usual> first_{};
    std::vector<Entry> rest_;
};

enum class Role : std::uint8_t { InFlow, Floating, Hidden };

struct Box {
    BoxId id = BoxId::None;
    bool is_live = false;
    bool is_measured = false;
    /// Something in it has changed since it was last arranged.
    bool is_dirty = true;
    /// It is in its parent's list of changed children.
    bool is_listed = false;
    /// Whether the widths of its content have been seen to depend on its height.
    bool widths_feel_height = false;

    // What `layout` implies.
    Role role = Role::InFlow;
    bool has_percentages = false;
    bool has_percent_height = false;
    Sizing fixed_sizing; ///< Complete if it has no percentages.

    Box* parent = nullptr;
    Box* first_changed = nullptr;
    Box* next_changed = nullptr;
    /// Made for its first child.
    std::unique_ptr<Flow> flow;

    /// Its place among its parent's slots or floating children, as of the last update.
    std::uint32_t place = 0;
    bool is_in_slot = false;
    /// From its slot's start if it is in one, and otherwise from its parent's corner.
    Pair offset{};
    Frame frame;
    /// Itself and what overflows it, from its own corner.
    Bounds reach;

    Memo<Range> widths;
    Memo<Unit> heights;

    Layout layout;
    std::vector<BoxId> children;

    void forget_changed_children() {
        for (; first_changed != nullptr; first_changed = first_changed->next_changed) {
            first_changed->is_listed = false;
        }
    }

    [[nodiscard]] bool clips() const { return layout.overflow != Overflow::Visible; }
    [[nodiscard]] bool has_ratio() const { return layout.aspect_ratio > 0; }
    [[nodiscard]] bool wraps() const { return layout.wrap != FlexWrap::NoWrap; }
    [[nodiscard]] std::size_t main_axis() const {
        const bool is_row =
            layout.direction == FlexDirection::Row || layout.direction == FlexDirection::RowReverse;
        return is_row ? horizontal : vertical;
    }
    /// Whether its children or its lines go left or up along this axis.
    [[nodiscard]] bool is_reversed(std::size_t axis) const {
        return axis == main_axis() ? layout.direction >= FlexDirection::RowReverse
                                   : layout.wrap == FlexWrap::WrapReverse;
    }
    [[nodiscard]] bool scrolls_backward(std::size_t axis) const {
        return is_reversed(axis) && !is_measured;
    }
};

/// What one update works with.
struct Pass {
    std::span<const std::unique_ptr<Box>> boxes;
    Measurer* measurer;
    Counters* counters;
    std::uint32_t number;

    [[nodiscard]] Box& box(BoxId id) const { return *boxes[static_cast<std::size_t>(id)]; }
};

/// `base` is what percentages are of.
inline Sizing sizing_of(const Box& box, Pair base) {
    return box.has_percentages ? resolve_sizing(box.layout, base) : box.fixed_sizing;
}

inline FlexAlign alignment_of(const Box& child) {
    const FlexAlign own = child.layout.align_self;
    const FlexAlign align = own == FlexAlign::Auto ? child.parent->layout.align_items : own;
    return align == FlexAlign::Auto ? FlexAlign::Stretch : align;
}

/// Whether a child fills its line along this axis.
inline bool stretches(const Box& child, std::size_t cross) {
    const Sizing& sizing = child.fixed_sizing;
    return is_auto(cross == horizontal ? child.layout.width : child.layout.height) &&
           !sizing.auto_before[cross] && !sizing.auto_after[cross] &&
           alignment_of(child) == FlexAlign::Stretch;
}

/// Whether a child is stretched to its parent's size, which may be known before its line's is.
inline bool fills_parent(const Box& child, std::size_t cross) {
    return !child.parent->wraps() && stretches(child, cross);
}

/// Whether the width of a child, once worked out, may change with its parent's height.
inline bool width_follows_parent_height(const Box& child) {
    return (child.has_ratio() || child.widths_feel_height) &&
           (child.has_percent_height ||
            (child.parent->main_axis() == horizontal && fills_parent(child, vertical)));
}

/// The gap between neighbours along an axis.
inline Unit gap_of(const Box& box, std::size_t axis, Unit base) {
    const Length own = axis == horizontal ? box.layout.column_gap : box.layout.row_gap;
    return resolve(is_auto(own) ? box.layout.gap : own, base).value_or(0);
}

} // namespace karat::flex
