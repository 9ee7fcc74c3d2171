#pragma once

#include <karat/input.hpp>

#include "providers/window/sdl3/sdl.hpp"

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace karat {

/// The open gamepads. Each keeps its player until it is unplugged.
class Sdl3Gamepads {
public:
    /// Gives gamepads that have no player to the players that have none. It does nothing unless
    /// one has come or gone.
    void assign(std::vector<InputEvent>& events);
    /// Takes a gamepad event.
    void translate(const SDL_Event& event, std::vector<InputEvent>& events);

private:
    struct Close {
        void operator()(SDL_Gamepad* gamepad) const { SDL_CloseGamepad(gamepad); }
    };
    struct Slot {
        SDL_JoystickID id = 0; ///< Zero while it is free.
        std::unique_ptr<SDL_Gamepad, Close> gamepad;
    };

    [[nodiscard]] std::optional<std::int32_t> player_of(SDL_JoystickID id) const;

    sdl::Subsystem subsystem_{SDL_INIT_GAMEPAD, "look for gamepads"};
    std::array<Slot, max_players> slots_;
    bool devices_changed_ = true;
};

} // namespace karat
