#include "providers/input/sdl3/gamepads.hpp"

#include "providers/input/sdl3/text.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace karat {

// Karat's buttons and axes are in SDL's order.
static_assert(static_cast<int>(GamepadButton::DpadRight) == SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
static_assert(static_cast<int>(GamepadAxis::RightTrigger) == SDL_GAMEPAD_AXIS_RIGHT_TRIGGER);

void Sdl3Gamepads::assign(std::vector<InputEvent>& events) {
    if (!std::exchange(devices_changed_, false)) {
        return;
    }
    int count = 0;
    const std::unique_ptr<SDL_JoystickID, decltype(&SDL_free)> ids(SDL_GetGamepads(&count),
                                                                   SDL_free);
    for (const SDL_JoystickID id : std::span(ids.get(), static_cast<std::size_t>(count))) {
        const std::optional<std::int32_t> player = player_of(0);
        if (!player || player_of(id)) {
            continue;
        }
        // One that will not open has been unplugged already, or is not this user's to read.
        if (SDL_Gamepad* gamepad = SDL_OpenGamepad(id)) {
            Slot& slot = slots_[static_cast<std::size_t>(*player)];
            slot.id = id;
            slot.gamepad.reset(gamepad);
            events.push_back({.kind = InputEventKind::GamepadConnection,
                              .player = *player,
                              .name = clean_text(SDL_GetGamepadName(gamepad), max_input_name_size),
                              .down = true});
        }
    }
}

void Sdl3Gamepads::translate(const SDL_Event& event, std::vector<InputEvent>& events) {
    switch (event.type) {
    case SDL_EVENT_GAMEPAD_ADDED:
        devices_changed_ = true;
        break;
    case SDL_EVENT_GAMEPAD_REMOVED:
        if (const auto player = player_of(event.gdevice.which)) {
            slots_[static_cast<std::size_t>(*player)] = {};
            events.push_back({.kind = InputEventKind::GamepadConnection, .player = *player});
            devices_changed_ = true;
        }
        break;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        if (const auto player = player_of(event.gbutton.which);
            player && event.gbutton.button <= SDL_GAMEPAD_BUTTON_DPAD_RIGHT) {
            events.push_back({.kind = InputEventKind::GamepadButton,
                              .player = *player,
                              .gamepad_button = static_cast<GamepadButton>(event.gbutton.button),
                              .down = event.gbutton.down});
        }
        break;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        if (const auto player = player_of(event.gaxis.which)) {
            const float value = static_cast<float>(event.gaxis.value) / SDL_JOYSTICK_AXIS_MAX;
            events.push_back({.kind = InputEventKind::GamepadAxis,
                              .player = *player,
                              .gamepad_axis = static_cast<GamepadAxis>(event.gaxis.axis),
                              .value = std::max(value, -1.0F)});
        }
        break;
    default:
        break;
    }
}

std::optional<std::int32_t> Sdl3Gamepads::player_of(SDL_JoystickID id) const {
    for (std::size_t player = 0; player < slots_.size(); ++player) {
        if (slots_[player].id == id) {
            return static_cast<std::int32_t>(player);
        }
    }
    return std::nullopt;
}

} // namespace karat
