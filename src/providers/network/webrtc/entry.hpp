#pragma once

#include "providers/network/webrtc/peers/peer.hpp"

/// All that the plugin exports. `source` stays null if OpenSSL cannot make a certificate.
extern "C" [[gnu::visibility("default")]] void
karat_make_webrtc(const karat::webrtc::Settings& settings,
                  std::unique_ptr<karat::webrtc::PeerSource>& source);
