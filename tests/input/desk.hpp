#pragma once

#include <karat/providers/window.hpp>

#include "input/input_driver.hpp"

#include <memory>
#include <utility>

namespace karat::test {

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
    std::unique_ptr<InputProvider> input_provider;
    InputDriver driver{*input_provider};
    Input& input = driver.input();
};

} // namespace karat::test
