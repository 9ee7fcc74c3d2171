// What a TransportConfig means for WebRTC.
#pragma once

#include "providers/network/webrtc/peers/signals.hpp"

#include <vector>

namespace karat::webrtc {

struct IceServer {
    bool is_turn = false;
    std::string host;
    std::uint16_t port = 0;
    std::string user;
    std::string password;
};

struct Settings {
    std::vector<IceServer> servers;
    std::string address; ///< Empty is all.
    std::size_t max_links = 0;
    /// Whether a candidate on loopback is tried though `address` is empty.
    bool may_try_loopback = false;
};

/// Throws Error if the config is malformed.
Settings read_settings(const TransportConfig& config);

/// Whether to announce or try it. A peer chooses its candidates, and could aim them anywhere.
bool is_usable(const Candidate& candidate, const Settings& settings);

} // namespace karat::webrtc
