// What a game and `karat serve` say to each other. The first byte of a message is its kind, and
// docs/serve.md lists the rest. Every `read_` throws Error if it is damaged or passes a limit.
#pragma once

#include "core/byte_stream.hpp"

#include <karat/lobbies.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karat::lobby {

using Bytes = std::vector<std::byte>;

constexpr std::uint32_t protocol_magic = 0x424F4C4B; // "KLOB"
constexpr std::uint32_t protocol_version = 1;
constexpr double ping_seconds = 2;
/// Long enough for a game that loads a level between two frames.
constexpr double silence_seconds = 30;

/// From a game.
enum class Ask : std::uint8_t {
    Hello,
    Ping,
    Relay,
    Search,
    Create,
    Join,
    QuickMatch,
    Leave,
    SetReady,
    SetTag,
    Start,
    Reopen,
};

/// From the service.
enum class Say : std::uint8_t { Welcome, Pong, Relay, Found, State, Left, Refused };

/// An Ask from `Search` on. It uses only the fields of its kind.
struct Request {
    Ask kind = Ask::Leave;
    LobbyFilter filter;
    LobbyDef def;
    std::string id;
    LobbyTag tag;
    bool ready = false;
};

/// The same for games that may meet.
std::uint64_t game_key(std::string_view game);

Bytes hello_message(std::string_view game, std::string_view player_name);
/// `kind` is `Ask::Relay` or `Say::Relay`, and `member` is whom it is to or from.
template <typename Kind>
void write_relay(ByteWriter& out, Kind kind, std::uint32_t member, bool reliable,
                 std::span<const std::byte> data) {
    out.value(kind);
    out.number(member);
    out.flag(reliable);
    out.raw(data);
}

std::string read_text(ByteReader& in, std::size_t most);
void require_end(const ByteReader& in);

void write_request(ByteWriter& out, const Request& request);
Request read_request(ByteReader& in);

void write_lobby(ByteWriter& out, const Lobby& lobby);
Lobby read_lobby(ByteReader& in);

/// The rest of a `Say::State`, after the number of the member who is told and the lobby.
std::vector<LobbyMember> read_members(ByteReader& in, const Lobby& lobby, std::uint32_t local);
void write_member(ByteWriter& out, std::uint32_t number, std::string_view name, bool ready);

} // namespace karat::lobby
