// Moves the focus by Tab's order, and by where controls are on the screen.
#include "ui/focus.hpp"
#include "ui/rects.hpp"
#include "ui/widget_tree.hpp"

#include <algorithm>
#include <cmath>

namespace karat::ui {

namespace {

constexpr Rect everywhere{-flex::max_length, -flex::max_length, 2 * flex::max_length,
                          2 * flex::max_length};

/// Turns a rectangle so that `direction` becomes down.
Rect facing_down(Rect rect, Direction direction) {
    if (direction == Direction::Left || direction == Direction::Right) {
        rect = {rect.y, rect.x, rect.height, rect.width};
    }
    if (direction == Direction::Left || direction == Direction::Up) {
        rect.y = -rect.y - rect.height;
    }
    return rect;
}

/// How unwelcome a step down from one rectangle to another is, or nothing if it is not one.
std::optional<float> cost_of_step(Rect from, Rect to) {
    const float bottom = from.y + from.height;
    if (to.y + (to.height / 2) <= bottom || to.y < from.y + (from.height / 2)) {
        return std::nullopt;
    }
    const float ahead = std::max(to.y - bottom, 0.0F);
    const float aside = std::max({to.x - from.x - from.width, from.x - to.x - to.width, 0.0F});
    // Among those that are straight ahead, the one that starts at the same edge wins.
    return ahead + (3 * aside) + (std::abs(to.x - from.x) / 64);
}

} // namespace

void Focus::find_stops(Control* scope) {
    stops_.clear();
    // Only a focus that the game put outside every menu may wander over the whole screen.
    const bool only_menus =
        scope == nullptr && modal() == nullptr &&
        (current() == nullptr || current()->closest(&Control::is_menu) != nullptr);
    scope = scope != nullptr ? scope : modal();
    if (scope == nullptr) {
        for (Control* top_level : tree_->screen.children) {
            add_stops(*top_level, {}, everywhere, !only_menus);
        }
    } else if (scope->is_enabled()) {
        const Rect rect = tree_->rect_of(*scope);
        const Vec2 origin = tree_->origin_of_children(*scope, rect);
        for (Control* child : scope->children) {
            add_stops(*child, origin, everywhere, true);
        }
        if (stops_.empty() && is_focusable(*scope)) {
            stops_.push_back({scope, rect});
        }
    }
}

void Focus::add_stops(Control& control, Vec2 origin, Rect clip, bool in_scope) {
    if (!control.is_visible() || !control.def.enabled) {
        return;
    }
    in_scope = in_scope || control.is_menu();
    const Rect rect = tree_->rect_from(control, origin);
    const Rect shown = clip == everywhere ? rect : shared_part(rect, clip);
    if (in_scope && (seeks_drop_target ? control.takes_drops() : is_focusable(control))) {
        stops_.push_back({&control, shown});
    }
    const Vec2 inner_origin = tree_->origin_of_children(control, rect);
    for (Control* child : control.children) {
        add_stops(*child, inner_origin, control.clips() ? shown : clip, in_scope);
    }
}

Control* Focus::nearest_stop(Rect from, Direction direction) const {
    Control* nearest = nullptr;
    float least = INFINITY;
    for (const Stop& stop : stops_) {
        const std::optional<float> cost =
            cost_of_step(facing_down(from, direction), facing_down(stop.shown, direction));
        if (has_area(stop.shown) && cost && *cost < least) {
            nearest = stop.control;
            least = *cost;
        }
    }
    return nearest;
}

void Focus::cycle(bool backward) {
    find_stops(nullptr);
    if (stops_.empty()) {
        return;
    }
    if (backward) {
        std::ranges::reverse(stops_);
    }
    const auto here = std::ranges::find(stops_, current(), &Stop::control);
    const bool starts_over = here == stops_.end() || here + 1 == stops_.end();
    go_to(*(starts_over ? stops_.front() : here[1]).control);
}

void Focus::move(Direction direction, bool wraps) {
    if (current() == nullptr) {
        cycle(false);
        return;
    }
    Rect from = tree_->rect_of(*current());
    // A list is gone through to its end, hidden part and all, before the focus leaves it.
    for (Control* view = current()->parent; view != nullptr && is_reachable(*view);
         view = view->parent) {
        if (view->scrolls()) {
            find_stops(view);
            if (Control* next = nearest_stop(from, direction)) {
                go_to(*next);
                return;
            }
        }
    }
    find_stops(nullptr);
    Control* next = nearest_stop(from, direction);
    if (next == nullptr && wraps) {
        const float screen = tree_->screen_size().y;
        from.y = direction == Direction::Down ? -screen - from.height : 2 * screen;
        next = nearest_stop(from, direction);
    }
    if (next != nullptr) {
        go_to(*next);
    }
}

} // namespace karat::ui
