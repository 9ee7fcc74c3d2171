#include "ui/carry.hpp"

#include "ui/focus.hpp"
#include "ui/rects.hpp"
#include "ui/widget_tree.hpp"

#include <utility>

namespace karat::ui {

Control* Carry::carried() const {
    return tree_->find(carried_);
}

void Carry::pick_up(Control& control, std::optional<Vec2> grip) {
    put_down(true);
    carried_ = control.handle;
    corner_ = corner_of(tree_->rect_of(control));
    grip_ = grip ? std::optional(*grip - corner_) : std::nullopt;
    focus_->seeks_drop_target = !grip;
    tree_->events.emit(control, UiEventKind::DragStart);
}

void Carry::aim_at(Control* under) {
    const Control* target = under == nullptr ? nullptr : under->closest([&](const Control& each) {
        return each.takes_drops() && each.is_enabled() && !each.is_inside(*carried());
    });
    target_ = target != nullptr ? target->handle : Widget();
}

void Carry::move_to(Vec2 position, Control* under) {
    if (carried() != nullptr && grip_) {
        corner_ = position - *grip_;
        aim_at(under);
    }
}

void Carry::put_down(bool cancel) {
    const bool had_focus = by_focus();
    Control* control = tree_->find(std::exchange(carried_, {}));
    const Control* target = tree_->find(std::exchange(target_, {}));
    focus_->seeks_drop_target = false;
    if (control == nullptr) {
        return;
    }
    const bool lands = target != nullptr && !cancel;
    if (lands) {
        tree_->events.emit(*target, UiEventKind::Drop).other = control->handle;
        tree_->events.send_drop_command(*target, *control);
    }
    tree_->events.emit(*control, UiEventKind::DragEnd).other = lands ? target->handle : Widget();
    if (had_focus && !(lands && is_focusable(*target)) && can_hold_focus(*control) &&
        focus_->is_reachable(*control)) {
        focus_->set(control);
    }
}

void Carry::settle() {
    if (!carried_) {
        return;
    }
    const Control* control = carried();
    if (control == nullptr || !control->is_shown() || !focus_->is_reachable(*control) ||
        (by_focus() && focus_->current() == nullptr)) {
        put_down(true);
    } else if (by_focus()) {
        const Rect over = tree_->rect_of(*focus_->current());
        corner_ = corner_of(over) + Vec2{over.width / 4, -over.height / 4};
        aim_at(focus_->current());
    }
}

} // namespace karat::ui
