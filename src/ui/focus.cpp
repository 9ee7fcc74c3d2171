// Keeps the focus in the right place as menus open and close. focus_moves.cpp moves it.
#include "ui/focus.hpp"

#include "ui/rects.hpp"
#include "ui/widget_tree.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <utility>

namespace karat::ui {

namespace {

bool holds_focusable(const Control& control) {
    return std::ranges::any_of(control.children, [](const Control* child) {
        return child->is_visible() && child->def.enabled &&
               (is_focusable(*child) || holds_focusable(*child));
    });
}

bool holds_reacting(const Control& control) {
    return std::ranges::any_of(control.children, [](const Control* child) {
        return child->is_visible() && (child->reacts() || holds_reacting(*child));
    });
}

} // namespace

bool is_focusable(const Control& control) {
    if (control.def.focusable != UiChoice::Automatic) {
        return control.def.focusable == UiChoice::Yes;
    }
    if (control.kind == WidgetKind::ScrollView) {
        // Keys can reach the end of a long text only through its view.
        const Rect range = control.tree->scroll_range(control);
        return range.width + range.height >= 1 && !holds_focusable(control);
    }
    // The click callback of a group of controls is mostly for them.
    const bool is_group = control.kind != WidgetKind::Button &&
                          control.kind != WidgetKind::Checkbox && control.def.command.empty() &&
                          control.is_clickable() && holds_reacting(control);
    return (control.is_clickable() && !is_group) || control.def.draggable ||
           control.kind == WidgetKind::Slider || control.kind == WidgetKind::TextField;
}

bool can_hold_focus(const Control& control) {
    return control.is_shown() && control.is_enabled() &&
           (control.takes_drops() || is_focusable(control));
}

Control* Focus::current() const {
    return tree_->focused;
}

Control* Focus::modal() const {
    return modals_.empty() ? nullptr : modals_.back();
}

Control* Focus::newest_menu() const {
    return modal() != nullptr || open_.empty() ? modal() : tree_->find(open_.back().menu);
}

bool Focus::is_reachable(const Control& control) const {
    return modal() == nullptr || control.is_inside(*modal());
}

bool Focus::is_usable(const Control* control) const {
    return control != nullptr && can_hold_focus(*control) && is_reachable(*control) &&
           !is_covered(*control);
}

bool Focus::is_covered(const Control& control) const {
    return modal() == nullptr && tree_->is_covered(control);
}

bool Focus::obeys_gamepad(std::int32_t player) const {
    const Control* worked = current() != nullptr ? current() : newest_menu();
    return worked == nullptr || worked->owner() < 0 || worked->owner() == player;
}

void Focus::set(Control* control) {
    wanted_ = control != nullptr;
    Control* earlier = std::exchange(tree_->focused, control);
    if (earlier == control) {
        return;
    }
    if (earlier != nullptr) {
        earlier->focus_changed(false);
        tree_->events.emit(*earlier, UiEventKind::Blur);
    }
    if (control != nullptr) {
        for (Control* holder = control; holder != nullptr; holder = holder->parent) {
            holder->last_focus = control->handle;
        }
        last_name_ = control->def.name;
        last_rect_ = tree_->rect_of(*control);
        control->focus_changed(true);
        tree_->events.emit(*control, UiEventKind::Focus);
    }
}

void Focus::go_to(Control& control) {
    tree_->scroll_into_view(control);
    set(&control);
}

void Focus::follow_press(Control* target) {
    const auto in_menu = [](Control& control) {
        return control.closest(&Control::is_menu) != nullptr;
    };
    ring_visible = false;
    // A button of a HUD must not take the arrows and Space from the game by being clicked.
    if (target != nullptr && is_focusable(*target) &&
        (target->kind == WidgetKind::TextField || in_menu(*target))) {
        set(target);
    } else if (current() != nullptr &&
               (current()->kind == WidgetKind::TextField || !in_menu(*current()))) {
        set(nullptr);
    }
}

void Focus::settle() {
    if (std::exchange(version_, tree_->version) == tree_->version) {
        return;
    }
    close_menus();
    open_menus();
    take_autofocus();
    if (!is_usable(current()) && wanted_) {
        replace_lost_focus();
    }
}

void Focus::close_menus() {
    Widget returns_to;
    for (std::size_t index = open_.size(); index-- > 0;) {
        const Control* menu = tree_->find(open_[index].menu);
        if (menu == nullptr || !menu->is_menu() || !menu->is_shown()) {
            returns_to = open_[index].focus_before;
            open_.erase(open_.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
    modals_.clear();
    for (const OpenMenu& open : open_) {
        if (Control& menu = tree_->get(open.menu); menu.def.modal) {
            modals_.push_back(&menu);
        }
    }
    if (Control* earlier = tree_->find(returns_to); !is_usable(current()) && is_usable(earlier)) {
        set(earlier);
    }
}

void Focus::open_menus() {
    for (Control* menu : tree_->focus_seekers) {
        if (!menu->is_menu() || !menu->is_shown() ||
            std::ranges::count(open_, menu->handle, &OpenMenu::menu) > 0) {
            continue;
        }
        open_.push_back({menu->handle, current() != nullptr ? current()->handle : Widget()});
        if (menu->def.modal) {
            modals_.push_back(menu);
        }
        if (!is_reachable(*menu) || (is_usable(current()) && current()->is_inside(*menu))) {
            continue;
        }
        Control* remembered = tree_->find(menu->last_focus);
        find_stops(menu);
        if (is_usable(remembered) && remembered->is_inside(*menu)) {
            go_to(*remembered);
        } else if (!stops_.empty()) {
            go_to(*stops_.front().control);
        } else {
            last_name_.clear();
            last_rect_ = {};
            wanted_ = true;
        }
    }
}

void Focus::take_autofocus() {
    for (Control* control : tree_->focus_seekers) {
        const bool is_due = control->def.autofocus && control->is_shown();
        if (!std::exchange(control->has_autofocused, is_due) && is_due && is_usable(control)) {
            go_to(*control);
        }
    }
}

void Focus::replace_lost_focus() {
    set(nullptr);
    find_stops(nullptr);
    if (stops_.empty()) {
        wanted_ = !open_.empty();
        return;
    }
    // A menu that the game has built again carries on where the player was.
    const auto unlikeness = [&](const Stop& stop) {
        const bool has_same_name = !last_name_.empty() && stop.control->def.name == last_name_;
        const Vec2 middle = math::center(tree_->rect_of(*stop.control));
        return std::pair(!has_same_name, has_area(last_rect_)
                                             ? math::distance(middle, math::center(last_rect_))
                                             : 0);
    };
    go_to(*std::ranges::min(stops_, {}, unlikeness).control);
}

} // namespace karat::ui
