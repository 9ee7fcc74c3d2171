// Drag and drop: the one widget that the player is carrying, by a pointer or by the focus.
#pragma once

#include "ui/control.hpp"

namespace karat::ui {

class Focus;

class Carry {
public:
    Carry(WidgetTree& tree, Focus& focus) : tree_(&tree), focus_(&focus) {}

    /// `grip` is the point that holds it. Without one, it goes with the focus.
    void pick_up(Control& control, std::optional<Vec2> grip);
    /// `under` may be null.
    void move_to(Vec2 position, Control* under);
    /// Drops it on what it is over, or with `cancel` on nothing.
    void put_down(bool cancel);
    /// Follows the focus, and lets go of a widget that has gone.
    void settle();

    /// Null if there is none.
    [[nodiscard]] Control* carried() const;
    [[nodiscard]] bool by_focus() const { return carried() != nullptr && !grip_; }
    [[nodiscard]] Widget target() const { return target_; }
    /// Where its top left corner is drawn.
    [[nodiscard]] Vec2 corner() const { return corner_; }

private:
    void aim_at(Control* under);

    WidgetTree* tree_;
    Focus* focus_;
    Widget carried_;
    Widget target_;
    /// From its top left corner.
    std::optional<Vec2> grip_;
    Vec2 corner_;
};

} // namespace karat::ui
