#pragma once

#include <karat/providers/input.hpp>
#include <karat/providers/window.hpp>

#include "input/input_driver.hpp"

#include <memory>
#include <utility>
#include <vector>

namespace karat::test {

/// Passes a provider on, and can take its events early. A test can then wait for a real event, and
/// still decide which frame gets it.
class EarlyInput final : public InputProvider {
public:
    explicit EarlyInput(std::unique_ptr<InputProvider> provider) : provider_(std::move(provider)) {
        held_.reserve(64);
    }

    /// Whether an event that `matches` has come since the last one that was found.
    template <typename Matches>
    bool find(const Matches& matches) {
        provider_->poll(held_);
        while (searched_ < held_.size()) {
            if (matches(held_[searched_++])) {
                return true;
            }
        }
        return false;
    }

    void poll(std::vector<InputEvent>& events) override {
        events.insert(events.end(), held_.begin(), held_.end());
        held_.clear();
        searched_ = 0;
        provider_->poll(events);
    }

    [[nodiscard]] const InputCapabilities& capabilities() const override {
        return provider_->capabilities();
    }
    void set_mouse_captured(bool captured) override { provider_->set_mouse_captured(captured); }
    void start_text_input(Rect area) override { provider_->start_text_input(area); }
    void stop_text_input() override { provider_->stop_text_input(); }
    void set_cursor(CursorShape shape) override { provider_->set_cursor(shape); }
    std::string clipboard_text() override { return provider_->clipboard_text(); }
    void set_clipboard_text(std::string_view text) override { provider_->set_clipboard_text(text); }

private:
    std::unique_ptr<InputProvider> provider_;
    std::vector<InputEvent> held_;
    std::size_t searched_ = 0;
};

/// A window of 400x200 points, two to the logical unit, with its input.
struct Desk {
    using MakeInput = std::unique_ptr<InputProvider> (*)(WindowProvider&);

    Desk(std::unique_ptr<WindowProvider> provider, MakeInput make_input)
        : window_provider(std::move(provider)), input_provider(make_input(*window_provider)) {}

    void frame() {
        window.poll();
        driver.begin_frame(window.layout());
    }

    std::unique_ptr<WindowProvider> window_provider;
    Window window{*window_provider, {.width = 200, .height = 100, .scale = 2}};
    EarlyInput input_provider;
    InputDriver driver{input_provider};
    Input& input = driver.input();
};

} // namespace karat::test
