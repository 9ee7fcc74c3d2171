// Moves the focus by Tab's order, and by where controls are on the screen.
#include "ui/focus.hpp"
#include "ui/rects.hpp"
#include "ui/widget_tree.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <cmath>
#include <span>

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
        if (stops_.empty() && is_focusable(*scope) && !is_covered(*scope)) {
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
    if (in_scope && (seeks_drop_target ? control.takes_drops() : is_focusable(control)) &&
        !is_covered(control)) {
        stops_.push_back({&control, shown});
    }
    const Vec2 inner_origin = tree_->origin_of_children(control, rect);
    const std::size_t first_inside = stops_.size();
    for (Control* child : control.children) {
        add_stops(*child, inner_origin, control.clips() ? shown : clip, in_scope);
    }
    if (control.scrolls()) {
        keep_a_way_in(first_inside, shown);
    }
}

void Focus::keep_a_way_in(std::size_t first, Rect view) {
    const std::span inside = std::span(stops_).subspan(first);
    if (!inside.empty() && std::ranges::none_of(inside, has_area, &Stop::shown)) {
        std::ranges::min_element(inside, {}, [&](const Stop& stop) {
            return math::distance(math::center(tree_->rect_of(*stop.control)), math::center(view));
        })->shown = view;
    }
}

bool Focus::scroll_on(Control& view, Direction direction) {
    const Rect outer = facing_down(tree_->rect_of(view), direction);
    const Rect inner = facing_down(tree_->content_of(view), direction);
    const float padding = outer.y + outer.height - inner.y - inner.height;
    const Vec2 before = tree_->scroll_of(view);
    tree_->scroll_by(view,
                     unit_toward(direction) * (padding + (key_scroll_distance * tree_->scale())));
    return math::distance(before, tree_->scroll_of(view)) > padding + 1;
}

void Focus::turn_page(Control& view, Direction direction, float page) {
    find_stops(&view);
    const float start = tree_->rect_of(*current()).y;
    Control* target = current();
    bool has_gone_a_page = false;
    for (std::size_t steps = 0; steps < stops_.size() && !has_gone_a_page; ++steps) {
        Control* next = nearest_stop(tree_->rect_of(*target), direction);
        if (next == nullptr) {
            break;
        }
        target = next;
        has_gone_a_page = std::abs(tree_->rect_of(*target).y - start) >= page;
    }
    const Vec2 page_on = tree_->scroll_of(view) + (unit_toward(direction) * page);
    if (target != current()) {
        go_to(*target);
    }
    const Vec2 rest{0, page_on.y - tree_->scroll_of(view).y};
    if (!has_gone_a_page && math::dot(rest, unit_toward(direction)) > 0) {
        tree_->scroll_by(view, rest);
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
            if (scroll_on(*view, direction)) {
                return;
            }
            from = moved_into(from, tree_->rect_of(*view));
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
