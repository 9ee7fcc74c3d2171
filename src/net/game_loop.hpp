// Where a match meets the game's loop.
#pragma once

#include "input/player_input.hpp"

#include <karat/lobbies.hpp>
#include <karat/net.hpp>

#include <optional>

namespace karat::net {

/// What a match asks of the loop.
class GameLoop {
public:
    struct Tick {
        std::span<const PlayerInput> players; ///< At least `max_players`.
        bool is_resimulation = false;
        bool is_shown = false; ///< Whether it may be the last before the frame is drawn.
    };

    virtual ~GameLoop() = default;

    /// Whether requests are to be ignored: in a replay, and while a script is reloaded.
    [[nodiscard]] virtual bool is_pretending() const = 0;
    virtual void set_in_match(bool in_match) = 0;
    /// What this game's player does in one more tick.
    virtual PlayerInput take_input() = 0;
    virtual void run_tick(const Tick& tick) = 0;

    virtual std::vector<std::byte> save_world() = 0;
    /// Throws if it is damaged. A recording gets it as a load.
    virtual void load_world(std::span<const std::byte> saved) = 0;
    /// Adds a tick that is certain to the recording, if there is one.
    virtual void record(const TickInput& players, std::optional<std::uint64_t> hash) = 0;
};

/// What the loop asks of the network, in the order of a frame.
class Driver {
public:
    virtual ~Driver() = default;

    virtual Net& api() = 0;
    virtual Lobbies& lobbies() = 0;
    /// Whether frames must follow the clock, even in a headless game.
    [[nodiscard]] virtual bool is_online() const = 0;

    /// A factor for the time between ticks, by which a game that is ahead lets the others catch up.
    [[nodiscard]] virtual double speed() const = 0;
    virtual void receive(double seconds) = 0;
    /// Returns false if the ticks are the game's own to run.
    virtual bool run_ticks(std::int32_t due) = 0;
    virtual void flush() = 0;
    /// Leaves the match. With `may_wait`, it gives the last messages a moment to get out.
    virtual void finish(bool may_wait) = 0;
};

} // namespace karat::net
