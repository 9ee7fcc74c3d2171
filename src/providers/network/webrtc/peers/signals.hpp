// The text of a signal: an SDP description, an ICE candidate or a goodbye. What a peer sends is
// read into these structures and written anew, so neither a browser nor libnice ever parses it.
#pragma once

#include <karat/transport.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace karat::webrtc {

constexpr std::size_t max_signal_size = 4096;
constexpr int max_candidates = 64;
constexpr std::uint16_t sctp_port = 5000;

/// A certificate's SHA-256.
using Fingerprint = std::array<std::uint8_t, 32>;

/// The side that answers is the DTLS client.
struct Description {
    bool is_offer = false;
    std::string user;
    std::string password;
    Fingerprint fingerprint{};
};

struct Candidate {
    enum class Type : std::uint8_t { Host, ServerReflexive, PeerReflexive, Relay };

    std::string foundation;
    bool is_udp = true;
    std::uint32_t priority = 0;
    std::string address; ///< An IP address or a name.
    std::uint16_t port = 0;
    Type type = Type::Host;
};

// Each gives nothing if the text is malformed, or of another kind.
std::optional<Description> read_description(std::string_view text);
std::optional<Candidate> read_candidate(std::string_view text);
std::optional<DisconnectReason> read_goodbye(std::string_view text);

std::string to_text(const Description& description);
std::string to_text(const Candidate& candidate);
std::string goodbye_text(DisconnectReason reason);

} // namespace karat::webrtc
