// The WebRTC provider, over peer connections that open once they have heard a description.
#pragma once

#include "providers/network/webrtc/peers/peer.hpp"

#include <karat/providers/network.hpp>

#include <deque>

namespace karat::fuzz {

/// What any of the provider's peers finds.
struct PeerInbox {
    std::deque<webrtc::Message> messages;
    std::optional<webrtc::Ending> ending;
    bool is_congested = false;
};

std::unique_ptr<network::Provider> make_fake_webrtc(PeerInbox& inbox);

std::string sample_description(bool is_offer);
std::string sample_candidate();

} // namespace karat::fuzz
