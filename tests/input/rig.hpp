#pragma once

#include <karat/providers/input.hpp>

#include "input/input_driver.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace karat::test {

inline InputEvent key_event(Key key, bool down) {
    return {.kind = InputEventKind::Key, .key = key, .down = down};
}

inline InputEvent axis_event(GamepadAxis axis, float value, std::int32_t player = 0) {
    return {.kind = InputEventKind::GamepadAxis,
            .player = player,
            .gamepad_axis = axis,
            .value = value};
}

/// Devices that do what the test says.
struct FakeDevices final : InputProvider {
    [[nodiscard]] const InputCapabilities& capabilities() const override { return abilities; }
    void poll(std::vector<InputEvent>& events) override {
        events.insert(events.end(), waiting.begin(), waiting.end());
        waiting.clear();
    }
    void set_mouse_captured(bool /*captured*/) override {}
    void start_text_input(Rect area) override { text_area = area; }
    void stop_text_input() override { text_area.reset(); }

    InputCapabilities abilities{.provider = "fake"};
    std::vector<InputEvent> waiting;
    std::optional<Rect> text_area;
};

/// A game loop that the test turns by hand.
struct Rig {
    void send(const InputEvent& event) { devices.waiting.push_back(event); }
    void tap(Key key) {
        send(key_event(key, true));
        send(key_event(key, false));
    }

    void frame() { driver.begin_frame(layout); }

    /// Runs a tick, and returns what `read` returns inside it.
    template <typename Read>
    auto tick(const Read& read) {
        driver.begin_tick(ticks++);
        const auto result = read();
        driver.end_tick();
        return result;
    }
    const TickInput& tick() {
        driver.begin_tick(ticks++);
        driver.end_tick();
        return driver.tick_input();
    }
    bool tick_pressed(Key key) {
        return tick([&] { return input.pressed(key); });
    }

    FakeDevices devices;
    InputDriver driver{devices};
    Input& input = driver.input();
    WindowLayout layout = compute_layout(AspectPolicy::Letterbox, {100, 100}, {100, 100}, 1);
    std::uint64_t ticks = 0;
};

} // namespace karat::test
