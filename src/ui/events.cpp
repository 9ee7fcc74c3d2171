#include "ui/events.hpp"

#include "ui/widget_tree.hpp"

#include <algorithm>
#include <utility>

namespace karat::ui {

Events::Events(Input& input, SoundPlayer play_sound)
    : input_(&input), play_sound_(std::move(play_sound)) {}

UiEvent& Events::emit(const Control& control, UiEventKind kind) {
    if (kind == UiEventKind::Click || kind == UiEventKind::Drop) {
        play(control.metrics().click_sound);
    } else if (kind == UiEventKind::Change) {
        play(control.metrics().change_sound);
    }
    const float mark = control.def.checked ? 1 : 0;
    return queued_.emplace_back(
        UiEvent{.kind = kind,
                .player = player,
                .widget = control.handle,
                .position = pointer,
                .value = control.kind == WidgetKind::Checkbox ? mark : control.def.value});
}

void Events::send_command(const Control& control, std::string_view value) {
    send(control, control.def.command, control.def.data, value);
}

void Events::send_drop_command(const Control& target, const Control& dropped) {
    send(target, target.def.drop_command, dropped.def.data, target.def.data);
}

void Events::send(const Control& sender, std::string_view name, std::string_view first,
                  std::string_view second) {
    if (name.empty()) {
        return;
    }
    std::string data(first);
    data += first.empty() || second.empty() ? "" : " ";
    data += second;
    // Only a field's text can be too long, and what a player types must not end the game.
    data.resize(std::min(data.size(), max_input_data_size));
    input_->send_command(name, std::as_bytes(std::span(data)), std::max(sender.owner(), 0));
}

void Events::play(Asset sound) const {
    if (sound) {
        play_sound_(sound);
    }
}

void Events::dispatch(WidgetTree& tree) {
    current_.clear();
    std::swap(current_, queued_);
    for (const UiEvent& event : current_) {
        Control* control = tree.find(event.widget);
        if (const Listener* listener =
                control != nullptr ? nearest_listener(*control, event.kind) : nullptr) {
            const std::shared_ptr<const UiCallback> callback = listener->callback;
            (*callback)(event);
        }
    }
}

const Listener* nearest_listener(Control& control, UiEventKind kind) {
    const Control* listening =
        control.closest([&](const Control& each) { return each.listener(kind) != nullptr; });
    return listening != nullptr ? listening->listener(kind) : nullptr;
}

} // namespace karat::ui
