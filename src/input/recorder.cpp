#include "input/recorder.hpp"

#include <karat/files.hpp>

#include "core/path.hpp"
#include "input/checks.hpp"
#include "unicode/utf8.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

namespace karat {

namespace {

/// Room for a minute, so that the first frames do not keep allocating.
constexpr std::size_t usual_ticks = 3600;

/// Calls `write(index, down)` for the fewest presses and releases that turn `before` into `after`.
/// A button that has none, but for which `changed(index)` holds, is written once as it is.
template <std::size_t Count, typename Changed, typename Write>
void for_each_change(const Buttons<Count>& before, const Buttons<Count>& after, Changed changed,
                     Write write) {
    for (std::size_t index = 0; index < Count; ++index) {
        bool down = before.down[index];
        bool owes_press = after.pressed[index];
        bool owes_release = after.released[index];
        if (!owes_press && !owes_release && changed(index)) {
            write(index, down);
        }
        while (owes_press || owes_release || down != after.down[index]) {
            down = !down;
            (down ? owes_press : owes_release) = false;
            write(index, down);
        }
    }
}

template <std::size_t Count, typename Write>
void for_each_change(const Buttons<Count>& before, const Buttons<Count>& after, Write write) {
    for_each_change(before, after, [](std::size_t) { return false; }, write);
}

std::string as_stars(std::string_view text) {
    const auto continuations = std::ranges::count_if(text, is_utf8_continuation);
    std::string stars(text.size() - static_cast<std::size_t>(continuations), '*');
    return stars;
}

/// Whether the key would give away a character of what was typed.
bool is_typing(const FilteredEvent& taken) {
    const Key key = taken.event.key;
    const bool prints = key <= Key::Space || (key >= Key::Minus && key <= Key::IsoBackslash) ||
                        (key >= Key::Keypad0 && key < Key::KeypadEnter);
    return prints && !taken.modifiers.shortcut();
}

} // namespace

Recorder::Recorder(std::string_view path, const ScriptHeader& header, const InputMap& map)
    : map_(&map), path_(path) {
    write_header_line(header_, header);
    ticks_.reserve(usual_ticks);
    // An earlier recording stays whole until this one is.
    std::error_code ignored;
    const auto status = std::filesystem::status(native_path(path), ignored);
    if (!path.empty() && (!exists(status) || is_directory(status))) {
        write_text_file(path_, header_);
    }
}

void Recorder::add_taken(FilteredEvent taken, std::optional<std::string> pasted, bool secret) {
    InputEvent& event = taken.event;
    if (event.kind == InputEventKind::MouseMove) {
        event.delta = {};
        taken_move_ = std::move(taken);
        return;
    }
    if (event.kind == InputEventKind::MouseButton || event.kind == InputEventKind::MouseWheel) {
        // The moves that the game got are written after this, and only the last of them.
        taken_move_ = taken;
        taken_move_->event = {.kind = InputEventKind::MouseMove, .position = taken.pointer};
    }
    write_taken_move();
    if (event.kind == InputEventKind::Key) {
        // The last letter of a password may come up after the focus has left.
        const std::size_t key = checked_index(event.key);
        const bool hidden = secret_keys_[key] || (secret && is_typing(taken));
        secret_keys_[key] = hidden && event.down;
        if (hidden || event.key == Key::Unknown) {
            return;
        }
    }
    if (pasted) {
        write_clipboard_line(lines_, taken.tick, secret ? as_stars(*pasted) : *pasted);
    }
    if (secret) {
        event.text = as_stars(event.text);
    }
    write_taken_line(lines_, taken.tick, event, taken.modifiers);
}

void Recorder::write_taken_move() {
    if (const std::optional<FilteredEvent> move = std::exchange(taken_move_, std::nullopt)) {
        write_taken_line(lines_, move->tick, move->event, move->modifiers);
    }
}

void Recorder::add_tick(std::uint64_t tick, const TickInput& input) {
    write_taken_move();
    ticks_.push_back({tick});
    add_keys_and_pointers(previous_[0].controls, input[0].controls);
    add_text(input[0].text);
    for (const Gesture& gesture : input[0].gestures) {
        add({.kind = InputEventKind::Gesture, .gesture = gesture});
    }
    for (std::int32_t player = 0; player < max_players; ++player) {
        PlayerInput& before = previous_[checked_player(player)];
        const PlayerInput& after = input[checked_player(player)];
        add_gamepad(before, after, player);
        add_actions(before.controls, after.controls, player);
        for (const InputCommand& command : after.commands) {
            add({.kind = InputEventKind::Command,
                 .player = player,
                 .name = command.name,
                 .data = command.data});
        }
        before.controls = after.controls;
        before.gamepad_name = after.gamepad_name;
    }
    ticks_.back().lines_end = lines_.size();
}

void Recorder::set_hash(std::uint64_t tick, std::uint64_t hash) {
    std::ranges::lower_bound(ticks_, tick, {}, &Tick::tick)->hash = hash;
}

void Recorder::cut(std::uint64_t tick, const TickInput& before) {
    std::erase_if(edits_, [&](const ScriptEdit& edit) { return edit.tick > tick; });
    if (tick >= next_tick()) {
        return;
    }
    ticks_.erase(std::ranges::lower_bound(ticks_, tick, {}, &Tick::tick), ticks_.end());
    lines_.resize(ticks_.empty() ? 0 : ticks_.back().lines_end);
    taken_move_.reset();
    previous_ = before;
}

std::string Recorder::text(std::uint64_t end) const {
    // What was taken after the last tick would make the replay a tick longer.
    const std::span ticks(ticks_.begin(), std::ranges::lower_bound(ticks_, end, {}, &Tick::tick));
    std::string file = header_;
    std::string trail;
    std::size_t copied = 0;
    auto edit = edits_.begin();
    const auto write_edits_by = [&](std::uint64_t tick) {
        for (; edit != edits_.end() && edit->tick <= tick; ++edit) {
            write_edit_line(file, *edit);
        }
    };
    for (std::size_t index = 0; index < ticks.size(); ++index) {
        const auto& [tick, lines_end, hash] = ticks[index];
        write_edits_by(tick);
        file.append(lines_, copied, lines_end - copied);
        copied = lines_end;
        const bool next_has_hash = index + 1 < ticks.size() && ticks[index + 1].hash;
        if (hash && next_has_hash && (tick + 1) % ticks_between_hashes != 0) {
            trail += fmt::format("{:0{}x}", *hash & trail_bits, trail_digits);
        } else if (hash) {
            write_hash_line(file, tick, *hash, std::exchange(trail, {}));
        }
    }
    if (!ticks.empty()) {
        write_end_line(file, ticks.back().tick);
        write_edits_by(ticks.back().tick + 1);
    }
    return file;
}

void Recorder::save() const {
    if (has_file()) {
        write_text_file(path_, text(next_tick()));
    }
}

void Recorder::add_keys_and_pointers(const Controls& before, const Controls& after) {
    for_each_change(before.keys, after.keys, [&](std::size_t key, bool down) {
        add({.kind = InputEventKind::Key, .key = static_cast<Key>(key), .down = down});
    });
    if (after.mouse_position != before.mouse_position || after.mouse_delta != Vec2{}) {
        add({.kind = InputEventKind::MouseMove,
             .position = after.mouse_position,
             .delta = after.mouse_delta});
    }
    if (after.mouse_wheel != Vec2{}) {
        add({.kind = InputEventKind::MouseWheel, .delta = after.mouse_wheel});
    }
    for_each_change(before.mouse_buttons, after.mouse_buttons, [&](std::size_t button, bool down) {
        add({.kind = InputEventKind::MouseButton,
             .mouse_button = static_cast<MouseButton>(button),
             .down = down});
    });
    const auto moved = [&](std::size_t finger) {
        return after.finger_positions[finger] != before.finger_positions[finger];
    };
    for_each_change(before.fingers, after.fingers, moved, [&](std::size_t finger, bool down) {
        add({.kind = InputEventKind::Touch,
             .finger = static_cast<std::int32_t>(finger),
             .down = down,
             .position = after.finger_positions[finger]});
    });
}

void Recorder::add_gamepad(const PlayerInput& before, const PlayerInput& after,
                           std::int32_t player) {
    const auto write_connection = [&](std::size_t, bool down) {
        add({.kind = InputEventKind::GamepadConnection,
             .player = player,
             .name = after.gamepad_name,
             .down = down});
    };
    // A name arrives only with a connection, so a pad that is renamed and unplugged needs both.
    const Buttons<1>& connection = after.controls.gamepad_connection;
    if (after.gamepad_name != before.gamepad_name && !connection.pressed[0]) {
        write_connection(0, true);
    }
    for_each_change(before.controls.gamepad_connection, connection, write_connection);

    for_each_change(before.controls.gamepad_buttons, after.controls.gamepad_buttons,
                    [&](std::size_t button, bool down) {
                        add({.kind = InputEventKind::GamepadButton,
                             .player = player,
                             .gamepad_button = static_cast<GamepadButton>(button),
                             .down = down});
                    });
    for (std::size_t axis = 0; axis < gamepad_axis_count; ++axis) {
        if (after.controls.gamepad_axes[axis] != before.controls.gamepad_axes[axis]) {
            add({.kind = InputEventKind::GamepadAxis,
                 .player = player,
                 .gamepad_axis = static_cast<GamepadAxis>(axis),
                 .value = after.controls.gamepad_axes[axis]});
        }
    }
}

void Recorder::add_actions(const Controls& before, const Controls& after, std::int32_t player) {
    const auto changed = [&](std::size_t action) {
        return after.action_values[action] != before.action_values[action];
    };
    for_each_change(before.actions, after.actions, changed, [&](std::size_t action, bool down) {
        // A tick keeps only the last value, so a press or release before that is a plain one.
        const float plain = down ? 1 : 0;
        add({.kind = InputEventKind::Action,
             .player = player,
             .name = map_->action_name(action),
             .down = down,
             .value = down == after.actions.down[action] ? after.action_values[action] : plain});
    });
}

void Recorder::add_text(std::string_view text) {
    while (!text.empty()) {
        const std::string_view part = first_event_text(text);
        add({.kind = InputEventKind::Text, .text = std::string(part)});
        text.remove_prefix(part.size());
    }
}

void Recorder::add(const InputEvent& event) {
    write_event_line(lines_, ticks_.back().tick, event);
}

} // namespace karat
