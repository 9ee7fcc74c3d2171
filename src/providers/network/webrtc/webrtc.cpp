#include "providers/network/webrtc/webrtc.hpp"

#include "core/fail.hpp"
#include "providers/network/webrtc/entry.hpp"
#include "providers/network/webrtc/peers/provider.hpp"

#include <dlfcn.h>

namespace karat::network {

namespace {

struct WebRtcPlugin {
    decltype(&karat_make_webrtc) make = nullptr;
    std::string problem;
};

/// It is never closed, since GLib's types cannot be unloaded.
const WebRtcPlugin& webrtc_plugin() {
    static const WebRtcPlugin plugin = [] {
        void* library = dlopen(KARAT_WEBRTC_PLUGIN, RTLD_NOW | RTLD_LOCAL);
        void* entry = library != nullptr ? dlsym(library, "karat_make_webrtc") : nullptr;
        return WebRtcPlugin{.make = reinterpret_cast<decltype(&karat_make_webrtc)>(entry),
                            .problem = entry != nullptr ? "" : dlerror()};
    }();
    return plugin;
}

} // namespace

bool has_webrtc() {
    return webrtc_plugin().make != nullptr;
}

std::unique_ptr<Provider> make_webrtc(const TransportConfig& config) {
    webrtc::Settings settings = webrtc::read_settings(config);
    if (!has_webrtc()) {
        fail(ErrorCode::Unsupported,
             fmt::format("WebRTC cannot be used: {}", webrtc_plugin().problem),
             "put " KARAT_WEBRTC_PLUGIN
             " and the libraries that it needs beside the engine's other libraries");
    }
    std::unique_ptr<webrtc::PeerSource> source;
    webrtc_plugin().make(settings, source);
    if (!source) {
        fail(ErrorCode::Unsupported, "WebRTC cannot be used: OpenSSL could not make a certificate");
    }
    return webrtc::make_provider(std::move(settings), std::move(source));
}

} // namespace karat::network
