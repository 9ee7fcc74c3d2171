#pragma once

#include "providers/network/webrtc/peers/peer.hpp"

#include <karat/providers/network.hpp>

namespace karat::webrtc {

/// The provider that the plugin and the browser share.
std::unique_ptr<network::Provider> make_provider(Settings settings,
                                                 std::unique_ptr<PeerSource> source);

} // namespace karat::webrtc
