// A game with a person's devices, and where the overlay's widgets are in a window of 1280 by 720.
#pragma once

#include "support/fake_window.hpp"

#include <karat/karat.hpp>
#include <karat/providers/input.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <filesystem>

namespace karat::test {

namespace at {
constexpr Vec2 game{640, 300};
constexpr Vec2 log_in_bar{317, 12};
constexpr Vec2 view_menu{361, 12};
constexpr Vec2 shapes_item{400, 40};
constexpr Vec2 physics_item{400, 58};
constexpr Vec2 reset_item{400, 98};

constexpr Vec2 pick{26, 62};
constexpr Vec2 spawn{81, 62};
constexpr Vec2 save_scene{162, 62};
constexpr Vec2 resources_tab{130, 86};
constexpr Vec2 first_resource{100, 107};
constexpr Vec2 filter{140, 110};
/// A filter adds a line above the rows.
constexpr Vec2 row(int index) {
    return {100, 131 + (18 * static_cast<float>(index))};
}

constexpr Vec2 add_component{1040, 86};
constexpr Vec2 despawn{1150, 86};
constexpr Vec2 remove_first_component{1258, 110};
/// Of the selected entity's first component.
constexpr Vec2 field(int index, float x = 1180) {
    return {x, 135 + (22 * static_cast<float>(index))};
}
constexpr Vec2 log_title{1100, 562};
constexpr Vec2 in_log{1100, 690};

constexpr Vec2 step_back{349, 644};
constexpr Vec2 pause{386, 644};
constexpr Vec2 step{423, 644};
constexpr Vec2 take_over{508, 644};
constexpr Vec2 fastest{970, 644};
constexpr Vec2 timeline(float share) {
    return {304 + (672 * share), 672};
}
constexpr Vec2 save_recording{358, 700};
} // namespace at

class FakeDevices final : public InputProvider {
public:
    [[nodiscard]] const InputCapabilities& capabilities() const override { return abilities_; }
    void poll(std::vector<InputEvent>& events) override {
        events.insert(events.end(), waiting.begin(), waiting.end());
        waiting.clear();
    }
    void set_mouse_captured(bool captured) override { is_captured = captured; }
    void start_text_input(Rect /*area*/) override { reports_text = true; }
    void stop_text_input() override { reports_text = false; }

    std::vector<InputEvent> waiting;
    bool is_captured = false;
    bool reports_text = false;

private:
    InputCapabilities abilities_{.provider = "fake", .keyboard = true, .mouse = true};
};

/// Each test has an empty folder, for the game's files and the user's.
class OverlayTest : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove_all(folder); }

    [[nodiscard]] GameConfig config(RendererKind renderer = RendererKind::Null) const {
        std::filesystem::create_directories(folder);
        GameConfig config{.width = 1280, .height = 720, .tick_rate = 4, .workers = 0};
        config.window = WindowKind::Headless;
        config.audio = AudioKind::Null;
        config.renderer = renderer;
        config.asset_folder = config.user_folder = folder;
        return config;
    }

    const std::string folder = fmt::format("{}karat overlay {}", testing::TempDir(), getpid());
    const std::string layout_file = join_path(folder, "overlay.ini");
};

class Seat {
public:
    explicit Seat(const GameConfig& config, Providers providers = {})
        : game(config, with_devices(std::move(providers))) {
        game.engine_log().set_listener(
            [this](LogLevel, std::string_view message) { complaints += message; });
    }

    /// Each runs one tick, unless the game is paused.
    void frames(int count = 1) {
        for (int frame = 0; frame < count; ++frame) {
            game.step_by(0.25);
        }
    }
    void send(InputEvent event) { devices->waiting.push_back(std::move(event)); }
    void tap(Key key) {
        send({.key = key, .down = true});
        send({.key = key, .down = false});
        frames(4);
    }
    void move(Vec2 place) { send({.kind = InputEventKind::MouseMove, .position = place}); }
    void button(bool down) { send({.kind = InputEventKind::MouseButton, .down = down}); }
    void click(Vec2 place) {
        move(place);
        button(true);
        button(false);
        frames(5);
    }
    void drag(Vec2 from, Vec2 to) {
        move(from);
        button(true);
        frames(3);
        move(to);
        frames(3);
        button(false);
        frames(3);
    }
    /// A provider reports text only when it has been asked to.
    void type(std::string text) {
        ASSERT_TRUE(devices->reports_text);
        send({.kind = InputEventKind::Text, .text = std::move(text)});
        frames(2);
    }
    void enter(Vec2 place, std::string text) {
        click(place);
        type(std::move(text));
        tap(Key::Enter);
    }
    /// Whether a click there reaches the game.
    bool game_gets_click(Vec2 place) {
        move(place);
        button(true);
        frames();
        const bool is_down = game.input().mouse_down(MouseButton::Left);
        button(false);
        frames(3);
        return is_down;
    }
    [[nodiscard]] std::uint64_t tick() const { return debugger.history().tick; }

    std::string complaints;
    FakeWindow* window = new FakeWindow;
    FakeDevices* devices = new FakeDevices;
    Game game;
    World& world = game.world();
    Debugger& debugger = game.debugger();

private:
    Providers with_devices(Providers providers) {
        providers.window.reset(window);
        providers.input.reset(devices);
        return providers;
    }
};

} // namespace karat::test
