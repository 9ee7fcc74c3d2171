// The mouse and the fingers: hovering, pressing, scrolling and dragging.
#pragma once

#include "ui/control.hpp"

namespace karat::ui {

class Carry;
class Focus;

class Pointers {
public:
    Pointers(WidgetTree& tree, Focus& focus, Carry& carry)
        : tree_(&tree), focus_(&focus), carry_(&carry) {}

    /// Returns whether the interface takes a mouse or touch event.
    bool take(const FilteredEvent& input);
    /// Ends every press, with no click.
    void let_go();
    /// Keeps a flung view moving up to a tick. Ticks time it, so that every frame rate agrees.
    void run_until(std::uint64_t tick);
    /// Follows what has moved under the mouse.
    void refresh_hover();

    /// The control that a press at a position is for, or null.
    [[nodiscard]] Control* control_at(Vec2 position) const;
    [[nodiscard]] Widget hovered() const { return hovered_; }
    [[nodiscard]] bool holds(Widget widget) const;
    [[nodiscard]] std::optional<CursorShape> cursor() const;

private:
    enum class Gesture : std::uint8_t {
        None,
        Undecided, ///< A finger in a scroll view, which may yet swipe.
        Pressing,
        Scrolling,
        Carrying,
    };
    struct Press {
        Gesture gesture = Gesture::None;
        Widget target;
        Widget view; ///< The one that it scrolls.
        Pointer start;
        Vec2 position;
        bool is_over_target = true;
        bool is_the_games = false;
        /// Where it was in the latest tick, and how fast it has been moving, in units a second.
        Vec2 tick_position;
        Vec2 velocity;
    };

    void begin_press(Press& press, const Pointer& pointer);
    void move_press(Press& press, const Pointer& pointer);
    void end_press(Press& press, const Pointer& pointer);
    void cancel_press(Press& press);
    void start_pressing(Press& press);
    void decide(Press& press, Vec2 travel);
    bool take_button(const FilteredEvent& input, const Pointer& pointer);
    bool take_wheel(const FilteredEvent& input);
    void follow_mouse();
    void advance(float seconds);
    /// The control that it began on, if that can still be worked.
    [[nodiscard]] Control* target_of(const Press& press) const;
    [[nodiscard]] Control* blocker_at(Vec2 position) const;
    [[nodiscard]] bool covers(Vec2 position) const;

    WidgetTree* tree_;
    Focus* focus_;
    Carry* carry_;
    /// Each finger's, and then the mouse's.
    std::array<Press, max_touches + 1> presses_;
    /// Nothing until the mouse has moved, and after a touch.
    std::optional<Vec2> mouse_;
    Widget hovered_;
    Widget flung_;
    Vec2 fling_velocity_;
    std::uint64_t tick_ = 0;
};

} // namespace karat::ui
