#include "core/as_text.hpp"
#include "input/control_names.hpp"
#include "input/script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace karat {

namespace {

/// Appends one flat JSON object to a text, without building it first.
class LineWriter {
public:
    explicit LineWriter(std::string& text) : text_(&text) { text += '{'; }

    /// For integers, doubles and booleans.
    template <typename Value>
    LineWriter& value(std::string_view name, Value value) {
        fmt::format_to(begin_field(name), "{}", value);
        return *this;
    }

    /// Nine digits, because a float's shortest form can change when it is read as a double first.
    LineWriter& real(std::string_view name, float value) {
        fmt::format_to(begin_field(name), "{:.9g}", value);
        return *this;
    }

    LineWriter& text(std::string_view name, std::string_view utf8) {
        begin_field(name);
        *text_ += '"';
        for (const char byte : utf8) {
            if (byte == '"' || byte == '\\') {
                *text_ += {'\\', byte};
            } else if (static_cast<unsigned char>(byte) < ' ') {
                fmt::format_to(std::back_inserter(*text_), "\\u{:04x}", byte);
            } else {
                *text_ += byte;
            }
        }
        *text_ += '"';
        return *this;
    }

    void hex(std::string_view name, std::span<const std::byte> bytes) {
        begin_field(name);
        *text_ += '"';
        for (const std::byte byte : bytes) {
            fmt::format_to(std::back_inserter(*text_), "{:02x}", std::to_integer<unsigned>(byte));
        }
        *text_ += '"';
    }

    void end() { *text_ += "}\n"; }

private:
    std::back_insert_iterator<std::string> begin_field(std::string_view name) {
        return fmt::format_to(std::back_inserter(*text_), R"({}"{}": )",
                              text_->back() == '{' ? "" : ", ", name);
    }

    std::string* text_;
};

void write_command_data(LineWriter& line, std::span<const std::byte> data) {
    const auto printable = [](std::byte byte) {
        return byte >= std::byte{' '} && byte <= std::byte{'~'};
    };
    if (!std::ranges::all_of(data, printable)) {
        line.hex("hex", data);
    } else if (!data.empty()) {
        line.text("data", as_text(data));
    }
}

void write_player(LineWriter& line, std::int32_t player) {
    if (player != 0) {
        line.value("player", player);
    }
}

/// What has its default is left out.
void write_gesture(LineWriter& line, const Gesture& gesture) {
    line.text("gesture", gesture_names[static_cast<std::size_t>(gesture.kind)]);
    if (gesture.fingers != 1) {
        line.value("fingers", gesture.fingers);
    }
    line.real("x", gesture.position.x).real("y", gesture.position.y);
    if (gesture.delta != Vec2{}) {
        line.real("dx", gesture.delta.x).real("dy", gesture.delta.y);
    }
    if (gesture.velocity != Vec2{}) {
        line.real("vx", gesture.velocity.x).real("vy", gesture.velocity.y);
    }
    if (gesture.scale != 1) {
        line.real("scale", gesture.scale);
    }
    if (gesture.angle != 0) {
        line.real("angle", gesture.angle);
    }
    if (gesture.began) {
        line.value("began", true);
    }
    if (gesture.ended) {
        line.value("ended", true);
    }
}

void write_event(LineWriter& line, const InputEvent& event) {
    switch (event.kind) {
    case InputEventKind::Key:
        line.text("key", key_name(event.key)).value("down", event.down);
        if (event.repeated) {
            line.value("repeat", true);
        }
        if (event.layout_key != Key::Unknown && event.layout_key != event.key) {
            line.text("layout_key", key_name(event.layout_key));
        }
        break;
    case InputEventKind::MouseButton:
        line.text("mouse", mouse_button_name(event.mouse_button)).value("down", event.down);
        break;
    case InputEventKind::MouseMove:
        line.text("mouse", "move").real("x", event.position.x).real("y", event.position.y);
        line.real("dx", event.delta.x).real("dy", event.delta.y);
        break;
    case InputEventKind::MouseWheel:
        line.text("mouse", "wheel").real("dx", event.delta.x).real("dy", event.delta.y);
        break;
    case InputEventKind::Text:
        line.text("text", event.text);
        break;
    case InputEventKind::GamepadConnection:
        line.value("gamepad", event.player).value("connected", event.down);
        if (event.down) {
            line.text("name", event.name);
        }
        break;
    case InputEventKind::GamepadButton:
        line.value("gamepad", event.player);
        line.text("button", gamepad_button_name(event.gamepad_button)).value("down", event.down);
        break;
    case InputEventKind::GamepadAxis:
        line.value("gamepad", event.player);
        line.text("axis", gamepad_axis_name(event.gamepad_axis)).real("value", event.value);
        break;
    case InputEventKind::Touch:
        line.value("touch", event.finger).value("down", event.down);
        line.real("x", event.position.x).real("y", event.position.y);
        if (event.cancelled) {
            line.value("cancelled", true);
        }
        break;
    case InputEventKind::Gesture:
        write_gesture(line, event.gesture);
        break;
    case InputEventKind::Action:
        line.text("action", event.name).value("down", event.down).real("value", event.value);
        write_player(line, event.player);
        break;
    case InputEventKind::Command:
        line.text("command", event.name);
        write_command_data(line, event.data);
        write_player(line, event.player);
        break;
    case InputEventKind::Composition:
        line.text("composition", event.text).value("cursor", std::max(event.cursor, 0));
        break;
    case InputEventKind::FocusLost:
        line.value("focus", false);
        break;
    }
}

} // namespace

void write_header_line(std::string& text, const ScriptHeader& header) {
    LineWriter line(text);
    line.value("version", script_format_version);
    if (header.simulation) {
        line.value("simulation", *header.simulation);
    }
    if (header.seed) {
        line.value("seed", *header.seed);
    }
    if (header.tick_rate) {
        line.value("tick_rate", *header.tick_rate);
    }
    line.value("recorded", true).end();
}

void write_event_line(std::string& text, std::uint64_t tick, const InputEvent& event) {
    LineWriter line(text);
    write_event(line.value("tick", tick), event);
    line.end();
}

void write_taken_line(std::string& text, std::uint64_t tick, const InputEvent& event,
                      const Modifiers& modifiers) {
    LineWriter line(text);
    write_event(line.value("tick", tick), event);
    line.value("taken", true);
    for (const ModifierName& modifier : modifier_names) {
        if (modifiers.*modifier.held) {
            line.value(modifier.name, true);
        }
    }
    line.end();
}

void write_clipboard_line(std::string& text, std::uint64_t tick, std::string_view clipboard) {
    LineWriter(text).value("tick", tick).text("clipboard", clipboard).end();
}

void write_hash_line(std::string& text, std::uint64_t tick, std::uint64_t hash,
                     std::string_view trail) {
    LineWriter line(text);
    line.value("tick", tick).text("hash", fmt::format("{:016x}", hash));
    if (!trail.empty()) {
        line.text("trail", trail);
    }
    line.end();
}

void write_edit_line(std::string& text, const ScriptEdit& edit) {
    LineWriter line(text);
    line.value("tick", edit.tick).text("tool", edit.tool).text("arguments", edit.arguments).end();
}

void write_end_line(std::string& text, std::uint64_t last_tick) {
    LineWriter(text).value("tick", last_tick).value("end", true).end();
}

} // namespace karat
