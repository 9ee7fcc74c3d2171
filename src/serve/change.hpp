#pragma once

#include "lobby/protocol.hpp"

#include <compare>
#include <cstdint>
#include <string>

namespace karat::serve {

/// A connection to one of the instances.
struct Player {
    std::uint64_t instance = 0;
    std::uint64_t client = 0;

    friend auto operator<=>(const Player&, const Player&) = default;
};

/// What an instance appends to the store. It holds all that is needed to apply it.
struct Change {
    enum class Kind : std::uint8_t {
        Beat,    ///< The instance is alive.
        Retire,  ///< It is gone, with its players.
        Request, ///< One of its players has made a request.
    };

    Kind kind = Kind::Beat;
    Player player;
    std::uint64_t lease_ms = 0; ///< The instance retires unless it is heard again within this.
    std::uint64_t game = 0;
    std::string player_name;
    std::string new_id; ///< For a lobby that the request may make.
    lobby::Request request;
};

lobby::Bytes write_change(const Change& change);
/// Throws Error if it is damaged.
Change read_change(std::span<const std::byte> bytes);

} // namespace karat::serve
