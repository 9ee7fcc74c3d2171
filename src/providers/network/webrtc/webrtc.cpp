#include "providers/network/webrtc/webrtc.hpp"

#include "core/plugin.hpp"
#include "providers/network/webrtc/entry.hpp"
#include "providers/network/webrtc/peers/provider.hpp"

namespace karat::network {

namespace {

const auto& webrtc_entry() {
    static const PluginEntry<decltype(karat_make_webrtc)> entry(KARAT_WEBRTC_PLUGIN,
                                                                "karat_make_webrtc");
    return entry;
}

} // namespace

bool has_webrtc() {
    return webrtc_entry().exists();
}

std::unique_ptr<Provider> make_webrtc(const TransportConfig& config) {
    webrtc::Settings settings = webrtc::read_settings(config);
    std::unique_ptr<webrtc::PeerSource> source;
    webrtc_entry().require("WebRTC")(settings, source);
    if (!source) {
        fail(ErrorCode::Unsupported, "WebRTC cannot be used: OpenSSL could not make a certificate");
    }
    return webrtc::make_provider(std::move(settings), std::move(source));
}

} // namespace karat::network
