// The input provider that goes with each of window/providers.hpp.
#pragma once

#include "input/desk.hpp"
#include "providers/input/headless/factory.hpp"
#include "window/providers.hpp"

#ifdef KARAT_WITH_SDL3
#include "input/sdl_devices.hpp"
#include "providers/input/sdl3/factory.hpp"
#endif
#ifdef KARAT_WITH_GLFW
#include "input/glfw_gamepads.hpp"
#include "providers/input/glfw/factory.hpp"
#endif

#include <functional>
#include <memory>

namespace karat::test {

/// Does what a player would do to cause an event.
using Act = std::function<void(const InputEvent&)>;

inline std::unique_ptr<Desk> make_desk(const WindowCase& each) {
#ifdef KARAT_WITH_SDL3
    if (each.provider == "sdl3") {
        // The dummy window never has the focus, and the tester's own gamepads must stay out.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
        return std::make_unique<Desk>(each.make(), make_sdl3_input);
    }
#endif
#ifdef KARAT_WITH_GLFW
    if (each.provider == "glfw") {
        return std::make_unique<Desk>(each.make(), make_glfw_input);
    }
#endif
    return std::make_unique<Desk>(each.make(),
                                  [](WindowProvider&) { return make_headless_input(); });
}

/// Stands in for the devices that the display lacks. An X server has only keys and a mouse.
inline Act simulated_devices([[maybe_unused]] const WindowCase& each, Desk& desk) {
#ifdef KARAT_WITH_SDL3
    if (each.provider == "sdl3") {
        return [devices = std::make_shared<SdlDevices>(*desk.window_provider)](
                   const InputEvent& event) { devices->act(event); };
    }
#endif
#ifdef KARAT_WITH_GLFW
    if (each.provider == "glfw") {
        return [gamepads = std::make_shared<FakeGlfwGamepads>()](const InputEvent& event) {
            FakeGlfwGamepads::act(event);
        };
    }
#endif
    return [&desk](const InputEvent& event) { desk.input.inject(event); };
}

} // namespace karat::test
