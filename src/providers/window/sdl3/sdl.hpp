// What the SDL3 window and input providers share.
#pragma once

#include <SDL3/SDL.h>

#include <functional>
#include <string_view>

namespace karat::sdl {

/// Throws SDL's error unless `succeeded`. `action` is as in "open the window".
void check(bool succeeded, std::string_view action, std::string_view hint = {});

/// Keeps one of SDL's subsystems running. SDL counts their users.
class Subsystem {
public:
    Subsystem(SDL_InitFlags flags, std::string_view action, std::string_view hint = {});
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem();

private:
    SDL_InitFlags flags_;
};

/// Shows each event to `listener` as it arises, on whichever thread that is.
///
/// SDL has one queue for the process, so a game that read it would take another game's events.
/// Each provider watches instead, and keeps what is its own.
class EventWatch {
public:
    explicit EventWatch(std::function<void(const SDL_Event&)> listener);
    EventWatch(const EventWatch&) = delete;
    EventWatch& operator=(const EventWatch&) = delete;
    ~EventWatch();

private:
    static bool SDLCALL notify(void* self, SDL_Event* event);

    std::function<void(const SDL_Event&)> listener_;
};

/// Gathers events from the system for every EventWatch, and empties SDL's queue.
void pump_events();

} // namespace karat::sdl
