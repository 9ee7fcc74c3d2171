// What matches and lobbies share: channels, the reasons why a link ends, and a bad network to test
// with. An address is a URL, such as "udp://127.0.0.1:7777". Its scheme picks the transport: udp,
// tcp, ws, wss, lobby, memory or null.
#pragma once

#include <karat/api.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace karat {

/// Grows whenever games of two releases could not play together.
constexpr std::uint32_t net_version = 1;

/// What is promised of a message. Each arrives whole or not at all.
enum class NetChannel : std::uint8_t {
    Reliable,   ///< It arrives once, and in order.
    Ordered,    ///< It may be lost, and never arrives twice or after a later one.
    Unreliable, ///< It may be lost, arrive twice or be overtaken.
};

/// Why a link, or a player's part in a match, has ended.
enum class DisconnectReason : std::uint8_t {
    Closed,       ///< One side chose to end it.
    Finished,     ///< The match is over.
    Kicked,       ///< The host sent the player away.
    Unreachable,  ///< Nothing answered at the address.
    Untrusted,    ///< The other side's certificate could not be verified.
    TimedOut,     ///< The other side fell silent, or vanished without a word.
    Full,         ///< There is no room for another.
    TooLate,      ///< The match has started, and takes nobody else.
    WrongVersion, ///< The other side is another game, or another version of it.
    BadMessage,   ///< A message was cut short, damaged or not allowed.
    TooLarge,     ///< A message passed the limit on size.
    Flooding,     ///< Messages passed the limit on rate.
    Stalled,      ///< The other side stopped taking what it is sent, or stopped playing.
};

/// A reason as words for a player, such as "there is no room for another player".
std::string disconnect_text(DisconnectReason reason);

/// A bad network, for testing. It acts on what a game sends, so give it to each game.
struct KARAT_EXTENSIBLE LinkConditions {
    double latency_ms = 0; ///< Added to each message. It is half of a round trip.
    double jitter_ms = 0;  ///< Each message takes up to this much more or less.
    /// The share of messages that is lost, from 0 to 1. A reliable one comes a round trip later.
    double loss = 0;
    double duplication = 0;      ///< The share of unreliable messages that is sent twice.
    double bytes_per_second = 0; ///< The bandwidth of each link. 0 is no limit.
    std::uint64_t seed = 0;      ///< The same seed and messages meet the same fate.
};

/// What the transports need to know beside addresses. Files are PEM.
struct KARAT_EXTENSIBLE TransportConfig {
    std::string certificate_file; ///< The chain with which to listen on wss.
    std::string key_file;         ///< That certificate's private key.
    /// The authorities that a wss server's certificate must come from. Empty is the system's.
    std::string authorities_file;
    /// Whether players who have no UDP link to each other try WebRTC.
    bool webrtc = true;
    /// For WebRTC across routers: "stun:host:port" or "turn:user:password@host:port".
    std::vector<std::string> ice_servers;
    /// The one local IP address that WebRTC uses. Empty is all. A browser chooses for itself.
    std::string webrtc_address;
    std::int32_t max_links = 256; ///< For each transport, from 1 to 65535. More are refused.
};

} // namespace karat
