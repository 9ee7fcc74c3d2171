// What games send each other. docs/multiplayer-protocol.md describes it.
#pragma once

#include "core/byte_stream.hpp"

#include <karat/input.hpp>
#include <karat/net.hpp>

namespace karat::net {

using Bytes = std::span<const std::byte>;

constexpr std::int32_t host_player = 0;
constexpr std::size_t max_name_size = 64;
constexpr std::size_t max_reliable_size = std::size_t{1} << 20U;
constexpr std::size_t max_unreliable_size = std::size_t{1} << 14U;
/// Of a world or a snapshot, which only a host sends.
constexpr std::size_t max_world_size = std::size_t{64} << 20U;

/// The first byte of all that is sent on a link. `Hello` and `Refusal` never change.
enum class Packet : std::uint8_t {
    Hello,
    Refusal,
    Welcome,
    Attach,    ///< Makes a new link a further path between two players.
    Alive,     ///< Says that a path works.
    Piece,     ///< Of the stream of reliable messages.
    Loose,     ///< An unreliable message.
    Forward,   ///< To the host, for another player.
    Forwarded, ///< From the host, from another player.
};

/// The first byte of a message from one player to another.
enum class Topic : std::uint8_t {
    // A Peer's own.
    Ping,
    Pong,
    Ack,
    // The session's.
    Introduce,
    Dismiss,
    Signal,
    // Those of any match.
    Start,
    End,
    Message,
    Call,
    Reply,
    // A strategy's.
    Inputs,
    Hashes,
    History,
    Snapshot,
    Event,
};

/// A base, so that it is made before the writer.
struct MessageContents {
    std::vector<std::byte> contents;
};

/// Bytes that start with their kind.
class Message : MessageContents, public ByteWriter {
public:
    template <typename Kind>
    explicit Message(Kind kind) : MessageContents(), ByteWriter(contents) {
        value(kind);
    }
    Message(const Message&) = delete;
    Message& operator=(const Message&) = delete;

    [[nodiscard]] Bytes bytes() const { return contents; }
};

template <typename Enum>
Enum read_enum(ByteReader& in, Enum last) {
    return static_cast<Enum>(in.below(static_cast<std::uint64_t>(last) + 1));
}

inline std::int32_t read_player(ByteReader& in) {
    return static_cast<std::int32_t>(in.below(max_server_players + 1));
}

/// UTF-8 of at most `limit` bytes.
std::string read_text(ByteReader& in, std::size_t limit);

/// How many players' input a client-server tick has. A dedicated host has a number too.
inline std::int32_t seat_count(const MatchDef& def) {
    return std::max(def.max_players + 1, max_players);
}

/// Throws unless each number is in its range.
void check_match(const MatchDef& def);
/// Only what the other players need of it.
void write_match(ByteWriter& out, const MatchDef& def);
MatchDef read_match(ByteReader& in);

/// With LZ4, where that is shorter. It is the last thing in a message.
void write_compressed(ByteWriter& out, Bytes data);
/// At most `max_world_size` bytes.
std::vector<std::byte> read_compressed(ByteReader& in);

} // namespace karat::net
