// Lets a program with other duties, such as `karat mcp`, use the time in which it waits for a game.
#pragma once

#include <cstdint>
#include <optional>

namespace karat::remote {

class Waiter {
public:
    enum class Wish : std::uint8_t {
        Wait,
        Interrupt, ///< Stop the ticks that the game is running, so that it answers now.
        Abandon,   ///< Kill a launched game, or let go of an attached one.
    };

    virtual ~Waiter() = default;

    /// Called many times a second, with the game's tick whenever it has said where it is.
    virtual Wish while_waiting(std::optional<std::int64_t> tick) noexcept = 0;
};

/// The one that this thread's games consult, if any.
inline thread_local Waiter* waiter = nullptr;

} // namespace karat::remote
