// The first thing that a game says to a host.
#pragma once

#include "net/protocol.hpp"

namespace karat::net {

/// What two games must agree on.
struct Identity {
    std::string game;
    std::uint32_t simulation = 0;
    double tick_rate = 0;
    std::uint64_t actions = 0; ///< A hash of their names, in order.
    std::uint64_t types = 0;   ///< A hash of the replicated ones.
};

struct Greeting {
    Identity identity;
    std::string player_name;
    bool tries_webrtc = false;
    std::vector<std::string> addresses;
};

void write_greeting(ByteWriter& out, const Greeting& greeting);
/// Throws `Unsupported`, with the difference in words, unless it is from a game that is like `own`.
Greeting read_greeting(ByteReader& in, const Identity& own);

void write_addresses(ByteWriter& out, const std::vector<std::string>& addresses);
std::vector<std::string> read_addresses(ByteReader& in);

/// Gives each the IP address that its player was seen to have, or drops it. Otherwise a player
/// could have the others connect to any machine.
std::vector<std::string> vouch_for(const std::vector<std::string>& addresses,
                                   const std::string& seen_ip);

} // namespace karat::net
