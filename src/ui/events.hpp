// What controls tell the game: events for the frame, commands for the next tick, and sounds.
#pragma once

#include <karat/input.hpp>
#include <karat/ui.hpp>

#include <functional>
#include <vector>

namespace karat::ui {

class Control;
class WidgetTree;
struct Listener;

using SoundPlayer = std::function<void(Asset sound)>;

class Events {
public:
    Events(Input& input, SoundPlayer play_sound);

    /// Queues an event, and plays the theme's sound for it. The result can be filled in further.
    UiEvent& emit(const Control& control, UiEventKind kind);
    /// Sends the control's command, if it has one.
    void send_command(const Control& control, std::string_view value = {});
    void send_drop_command(const Control& target, const Control& dropped);
    void play(Asset sound) const;

    /// Makes the queued events the frame's, and runs their callbacks.
    void dispatch(WidgetTree& tree);
    [[nodiscard]] std::span<const UiEvent> current() const { return current_; }

    // Of the input that is being handled.
    std::int32_t player = 0;
    Vec2 pointer;

private:
    void send(const Control& sender, std::string_view name, std::string_view first,
              std::string_view second);

    Input* input_;
    SoundPlayer play_sound_;
    std::vector<UiEvent> queued_;
    std::vector<UiEvent> current_;
};

/// The callback that an event of this control goes to, or null.
const Listener* nearest_listener(Control& control, UiEventKind kind);

} // namespace karat::ui
