// What the debugger asks of the game's loop, which lies above it.
#pragma once

#include <cstdint>
#include <functional>

namespace karat::debug {

class GameLoop {
public:
    virtual ~GameLoop() = default;

    /// How many ticks lie behind the world. Inside a tick, that one counts.
    [[nodiscard]] virtual std::uint64_t tick() const = 0;
    /// After the world has been restored to that tick. It also leaves hot reload's error screen.
    virtual void set_tick(std::uint64_t tick) = 0;
    /// Returns a function that puts the loop back as it is now.
    [[nodiscard]] virtual std::function<void()> bookmark() = 0;
    /// The world has been changed on purpose, so a replay's hashes are not to be expected.
    virtual void stop_checking_replay() = 0;
    /// Runs a tick that has run before, with no frame around it.
    virtual void resimulate_tick() = 0;
    [[nodiscard]] virtual bool in_frame() const = 0;
    /// Grows whenever a script or an asset is reloaded.
    [[nodiscard]] virtual std::uint64_t reload_count() const = 0;
    /// Whether hot reload's error screen is up, so that no tick runs.
    [[nodiscard]] virtual bool awaits_reload() const = 0;
    /// Whether this frame is the last.
    [[nodiscard]] virtual bool is_ending() const = 0;
    /// Makes the next frame the last, with no tick in it.
    virtual void quit() = 0;
};

} // namespace karat::debug
