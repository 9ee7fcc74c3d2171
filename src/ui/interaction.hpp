#pragma once

#include "ui/carry.hpp"
#include "ui/focus.hpp"
#include "ui/navigation.hpp"
#include "ui/pointers.hpp"

namespace karat::ui {

/// All that the player is doing to the interface.
struct Interaction {
    Interaction(WidgetTree& tree, double tick_rate)
        : focus(tree), carry(tree, focus), pointers(tree, focus, carry),
          navigation(tree, focus, carry, tick_rate) {}

    [[nodiscard]] bool holds(Widget widget) const {
        return navigation.held() == widget || pointers.holds(widget);
    }

    Focus focus;
    Carry carry;
    Pointers pointers;
    Navigation navigation;
};

} // namespace karat::ui
