#include "ui/pointers.hpp"

#include "input/input_driver.hpp"
#include "ui/carry.hpp"
#include "ui/focus.hpp"
#include "ui/widget_tree.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace karat::ui {

namespace {

// In interface units.
constexpr float mouse_slop = 4;
constexpr float finger_slop = 10;
constexpr float wheel_notch = 60;
/// Units a second.
constexpr float slowest_fling = 40;
/// The seconds over which a fling loses most of its speed.
constexpr float fling_seconds = 0.3F;
/// The seconds over which a finger's speed is averaged.
constexpr float swipe_seconds = 0.04F;
/// Bounds the work when the tick jumps, as it does when a game is loaded.
constexpr std::uint64_t most_fling_ticks = 1000;

/// The nearest view around a control that can scroll along one axis of `distance`, or null.
Control* view_along(Control* control, Vec2 distance) {
    return control == nullptr ? nullptr : control->closest([&](const Control& view) {
        if (!view.scrolls()) {
            return false;
        }
        const Rect range = view.tree->scroll_range(view);
        return (distance.x != 0 && range.width >= 1) || (distance.y != 0 && range.height >= 1);
    });
}

Vec2 main_part(Vec2 travel) {
    return std::abs(travel.x) > std::abs(travel.y) ? Vec2{travel.x, 0} : Vec2{0, travel.y};
}

} // namespace

Control* Pointers::blocker_at(Vec2 position) const {
    return tree_->hit(focus_->modal() != nullptr ? *focus_->modal() : tree_->screen, position);
}

bool Pointers::covers(Vec2 position) const {
    return focus_->modal() != nullptr || blocker_at(position) != nullptr;
}

Control* Pointers::control_at(Vec2 position) const {
    Control* blocker = blocker_at(position);
    if (blocker == nullptr || blocker->claims(position)) {
        return blocker;
    }
    Control* reacting = blocker->closest(&Control::reacts);
    return reacting != nullptr && focus_->is_reachable(*reacting) ? reacting : blocker;
}

Control* Pointers::target_of(const Press& press) const {
    Control* target = tree_->find(press.target);
    const bool works = target != nullptr && target->is_shown() && target->is_enabled() &&
                       focus_->is_reachable(*target);
    return works ? target : nullptr;
}

bool Pointers::take(const FilteredEvent& input) {
    const InputEvent& event = input.event;
    const bool is_touch = event.kind == InputEventKind::Touch;
    const Pointer pointer{input.pointer, input.modifiers, input.tick, is_touch};
    tree_->events.pointer = input.pointer;
    mouse_ = is_touch ? std::nullopt : std::optional(input.pointer);

    bool taken = false;
    if (event.kind == InputEventKind::MouseWheel) {
        taken = !input.for_game && take_wheel(input);
    } else if (event.kind == InputEventKind::MouseMove) {
        move_press(presses_.back(), pointer);
        taken = covers(input.pointer);
    } else {
        taken = take_button(input, pointer);
    }
    follow_mouse();
    return taken;
}

bool Pointers::take_button(const FilteredEvent& input, const Pointer& pointer) {
    const InputEvent& event = input.event;
    if (!pointer.is_touch && event.mouse_button != MouseButton::Left) {
        const Control* target = control_at(pointer.position);
        if (event.down && !input.for_game && event.mouse_button == MouseButton::Right &&
            target != nullptr && target->reacts() && target->is_enabled()) {
            tree_->events.emit(*target, UiEventKind::RightClick);
        }
        return covers(pointer.position);
    }
    Press& press =
        pointer.is_touch ? presses_[static_cast<std::size_t>(event.finger)] : presses_.back();
    if (press.gesture != Gesture::None) {
        move_press(press, pointer);
        if (!event.down) {
            end_press(press, pointer);
        }
        return true;
    }
    if (!event.down) {
        press = {};
        return false;
    }
    if (!input.for_game && covers(pointer.position)) {
        begin_press(press, pointer);
        return true;
    }
    // A finger that the game has is reported again each time that it moves.
    if (!std::exchange(press.is_the_games, true)) {
        focus_->follow_press(nullptr);
    }
    return false;
}

bool Pointers::take_wheel(const FilteredEvent& input) {
    const Vec2 notches = input.event.delta;
    const Vec2 distance = Vec2{notches.x, -notches.y} * wheel_notch * tree_->scale();
    const Vec2 sideways{distance.x + distance.y, 0};
    flung_ = {};
    for (Control* view = blocker_at(input.pointer); view != nullptr && focus_->is_reachable(*view);
         view = view->parent) {
        if (!view->scrolls()) {
            continue;
        }
        const bool only_across = input.modifiers.shift || tree_->scroll_range(*view).height < 1;
        if (tree_->scroll_by(*view, only_across ? sideways : distance)) {
            return true;
        }
    }
    return covers(input.pointer);
}

void Pointers::begin_press(Press& press, const Pointer& pointer) {
    Control* target = control_at(pointer.position);
    if (carry_->by_focus()) {
        carry_->put_down(true);
    }
    press = {.gesture = Gesture::Undecided,
             .target = target != nullptr ? target->handle : Widget(),
             .start = pointer,
             .position = pointer.position,
             .tick_position = pointer.position};
    const bool may_swipe = pointer.is_touch && view_along(target, {1, 1}) != nullptr &&
                           !target->claims(pointer.position);
    const Widget flung = std::exchange(flung_, {});
    if (!may_swipe) {
        start_pressing(press);
    } else if (const Control* view = tree_->find(flung);
               view != nullptr && target->is_inside(*view)) {
        // A finger that catches a moving list does not click on what happens to be under it.
        press.gesture = Gesture::Scrolling;
        press.view = flung;
    }
}

void Pointers::start_pressing(Press& press) {
    press.gesture = Gesture::Pressing;
    Control* target = target_of(press);
    // Taking hold of a scroll bar leaves the focus alone.
    if (target == nullptr || !target->claims(press.start.position)) {
        focus_->follow_press(target);
    }
    if (target != nullptr) {
        target->press(press.start);
    }
}

void Pointers::decide(Press& press, Vec2 travel) {
    Control* pressed = tree_->find(press.target);
    const Control* view = pressed != nullptr && pressed->is_shown()
                              ? view_along(pressed, main_part(travel))
                              : nullptr;
    if (view != nullptr && focus_->is_reachable(*view)) {
        press.gesture = Gesture::Scrolling;
        press.view = view->handle;
        press.position = press.start.position;
    } else {
        start_pressing(press);
    }
}

void Pointers::move_press(Press& press, const Pointer& pointer) {
    const Vec2 travel = pointer.position - press.start.position;
    const bool has_left_start =
        math::length(travel) > (pointer.is_touch ? finger_slop : mouse_slop) * tree_->scale();
    if (press.gesture == Gesture::Undecided && has_left_start) {
        decide(press, travel);
    }
    const Vec2 step = pointer.position - std::exchange(press.position, pointer.position);
    if (Control* target = press.gesture == Gesture::Pressing ? target_of(press) : nullptr) {
        Control* draggable =
            target->closest([](const Control& each) { return each.def.draggable; });
        const bool drags_itself = target->kind == WidgetKind::Slider ||
                                  target->kind == WidgetKind::TextField ||
                                  target->claims(press.start.position);
        press.is_over_target = control_at(pointer.position) == target;
        if (draggable != nullptr && !drags_itself && has_left_start) {
            press.gesture = Gesture::Carrying;
            carry_->pick_up(*draggable, press.start.position);
        } else if (step != Vec2()) {
            target->drag(pointer);
        }
    }
    if (press.gesture == Gesture::Carrying) {
        carry_->move_to(pointer.position, blocker_at(pointer.position));
    }
    if (Control* view = tree_->find(press.view); view != nullptr && view->is_shown()) {
        tree_->scroll_by(*view, -step);
    }
}

void Pointers::end_press(Press& press, const Pointer& pointer) {
    if (press.gesture == Gesture::Undecided) {
        start_pressing(press);
    }
    if (press.gesture == Gesture::Carrying) {
        carry_->put_down(false);
    } else if (press.gesture == Gesture::Scrolling) {
        flung_ = press.view;
        fling_velocity_ = -press.velocity;
    } else if (Control* target = target_of(press)) {
        target->release(pointer);
        if (control_at(pointer.position) == target && !target->claims(press.start.position)) {
            target->activate();
        }
    }
    press = {};
}

void Pointers::cancel_press(Press& press) {
    if (press.gesture == Gesture::Carrying) {
        carry_->put_down(true);
    } else if (Control* target = press.gesture == Gesture::Pressing ? target_of(press) : nullptr) {
        target->release({.position = press.position, .is_touch = press.start.is_touch});
    }
    press = {};
}

void Pointers::let_go() {
    for (Press& press : presses_) {
        cancel_press(press);
    }
    mouse_.reset();
    follow_mouse();
}

void Pointers::follow_mouse() {
    const Press& press = presses_.back();
    Control* over = mouse_ ? control_at(*mouse_) : nullptr;
    if (press.gesture == Gesture::Pressing) {
        over = tree_->find(press.target);
    }
    const Widget earlier = std::exchange(hovered_, over != nullptr ? over->handle : Widget());
    if (earlier == hovered_) {
        return;
    }
    if (const Control* left = tree_->find(earlier)) {
        tree_->events.emit(*left, UiEventKind::Leave);
    }
    if (over != nullptr) {
        tree_->events.emit(*over, UiEventKind::Enter);
    }
}

void Pointers::run_until(std::uint64_t tick) {
    const std::uint64_t earlier = std::exchange(tick_, tick);
    const std::uint64_t ticks = tick > earlier ? std::min(tick - earlier, most_fling_ticks) : 0;
    for (std::uint64_t step = 0; step < ticks; ++step) {
        advance(static_cast<float>(1 / tree_->tick_rate));
    }
}

void Pointers::advance(float seconds) {
    for (Press& press : presses_) {
        if (press.gesture != Gesture::None) {
            const Vec2 step = press.position - std::exchange(press.tick_position, press.position);
            const float weight = 1 - std::exp(-seconds / swipe_seconds);
            press.velocity += ((step / seconds) - press.velocity) * weight;
        }
    }
    if (Control* view = tree_->find(flung_)) {
        const float kept = std::exp(-seconds / fling_seconds);
        const bool goes_on = view->is_shown() &&
                             math::length(fling_velocity_) > slowest_fling * tree_->scale() &&
                             tree_->scroll_by(*view, fling_velocity_ * fling_seconds * (1 - kept));
        fling_velocity_ *= kept;
        flung_ = goes_on ? flung_ : Widget();
    }
}

void Pointers::refresh_hover() {
    if (tree_->input.input().mouse_captured()) {
        mouse_.reset();
    }
    follow_mouse();
}

bool Pointers::holds(Widget widget) const {
    return std::ranges::any_of(presses_, [&](const Press& press) {
        const Control* target = press.target == widget ? target_of(press) : nullptr;
        return target != nullptr &&
               (press.gesture == Gesture::Pressing || press.gesture == Gesture::Undecided) &&
               (press.is_over_target || !target->is_clickable());
    });
}

std::optional<CursorShape> Pointers::cursor() const {
    if (presses_.back().gesture == Gesture::Carrying) {
        return CursorShape::Move;
    }
    const Control* over = tree_->find(hovered_);
    if (over != nullptr && over->is_enabled()) {
        return over->cursor();
    }
    const bool is_covered = over != nullptr || focus_->modal() != nullptr;
    return is_covered ? std::optional(CursorShape::Arrow) : std::nullopt;
}

} // namespace karat::ui
