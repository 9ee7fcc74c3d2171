// Works the focused control by keys and gamepads.
#pragma once

#include "ui/control.hpp"

namespace karat::ui {

class Carry;
class Focus;

class Navigation {
public:
    Navigation(WidgetTree& tree, Focus& focus, Carry& carry, double tick_rate)
        : tree_(&tree), focus_(&focus), carry_(&carry), tick_rate_(tick_rate) {}

    /// Returns whether the interface takes a key, text or gamepad event.
    bool take(const FilteredEvent& input);
    /// Repeats a held d-pad or stick up to a tick. Ticks time it, so that replays agree.
    void repeat_until(std::uint64_t tick);
    void let_go();

    /// The control that a confirming key or button is holding down.
    [[nodiscard]] Widget held() const { return held_; }

private:
    struct Repeat {
        Direction direction;
        std::int32_t player;
        double due_tick;
    };
    struct Stick {
        Vec2 position;
        std::optional<Direction> direction;
    };

    bool take_key(const FilteredEvent& input);
    bool press_key(const FilteredEvent& input);
    bool take_button(const FilteredEvent& input);
    bool take_axis(const FilteredEvent& input);
    void hold(Direction direction, const FilteredEvent& input);
    void release(Direction direction, std::int32_t player);

    void go(Direction direction, bool is_repeat);
    /// `prefers_carrying` picks up a widget that could also be clicked.
    void confirm(bool prefers_carrying);
    /// These return whether they had any use.
    bool back();
    bool turn_page(float pages);
    void sound_move(const Control* from) const;
    [[nodiscard]] bool is_typing() const;

    WidgetTree* tree_;
    Focus* focus_;
    Carry* carry_;
    double tick_rate_;
    std::optional<Repeat> repeat_;
    std::array<Stick, max_players> sticks_;
    Widget held_;
};

} // namespace karat::ui
