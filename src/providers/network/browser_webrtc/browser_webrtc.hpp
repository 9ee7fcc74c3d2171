#pragma once

#include <karat/providers/network.hpp>

#include <memory>

namespace karat::network {

/// Data channels over the browser's RTCPeerConnection. Throws Error if the config is malformed.
std::unique_ptr<Provider> make_browser_webrtc(const TransportConfig& config);

} // namespace karat::network
