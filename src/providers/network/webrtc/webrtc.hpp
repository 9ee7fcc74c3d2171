#pragma once

#include <karat/providers/network.hpp>

#include <memory>

namespace karat::network {

/// Whether the WebRTC plugin can be opened. Asking opens it.
bool has_webrtc();

/// Data channels. Throws Error if the plugin cannot be opened, or the config is malformed.
std::unique_ptr<Provider> make_webrtc(const TransportConfig& config);

} // namespace karat::network
