// What the tests of Game share.
#pragma once

#include <karat/game.hpp>

#include "support/fake_window.hpp"

#include <string>
#include <utility>
#include <vector>

namespace karat::test {

/// One tick is a quarter of a second, so that times are exact.
inline GameConfig quiet_config() {
    return {.width = 64,
            .height = 48,
            .tick_rate = 4,
            .workers = 0,
            .window = WindowKind::Headless,
            .renderer = RendererKind::Null};
}

class FakeInput final : public InputProvider {
public:
    [[nodiscard]] const InputCapabilities& capabilities() const override { return abilities_; }
    void poll(std::vector<InputEvent>& events) override {
        events.insert(events.end(), waiting_.begin(), waiting_.end());
        waiting_.clear();
    }
    void set_mouse_captured(bool /*captured*/) override {}
    void start_text_input(Rect /*area*/) override {}
    void stop_text_input() override {}

    void tap(Key key) {
        waiting_.push_back({.key = key, .down = true});
        waiting_.push_back({.key = key, .down = false});
    }

private:
    InputCapabilities abilities_{.provider = "fake", .keyboard = true};
    std::vector<InputEvent> waiting_;
};

/// A game in a fake window with a fake keyboard, as if a person were playing.
struct Desk {
    explicit Desk(const GameConfig& config = quiet_config())
        : game(config, {.window = std::unique_ptr<WindowProvider>(window),
                        .input = std::unique_ptr<InputProvider>(keys)}) {}

    FakeWindow* window = new FakeWindow;
    FakeInput* keys = new FakeInput;
    Game game;
};

} // namespace karat::test
