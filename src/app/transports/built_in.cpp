#include "app/transports/built_in.hpp"

#include "core/fail.hpp"
#include "providers/network/memory/memory.hpp"
#include "providers/network/null/null.hpp"

#ifdef KARAT_WITH_SOCKETS
#include "providers/network/sockets/sockets.hpp"
#endif
#ifdef KARAT_WITH_WEBRTC
#include "providers/network/webrtc/webrtc.hpp"
#endif
#ifdef KARAT_WITH_BROWSER_WEBSOCKET
#include "providers/network/browser_websocket/browser_websocket.hpp"
#endif
#ifdef KARAT_WITH_BROWSER_WEBRTC
#include "providers/network/browser_webrtc/browser_webrtc.hpp"
#endif

#include <algorithm>

namespace karat {

namespace {

struct BuiltInTransport {
    std::string_view scheme;
    std::unique_ptr<network::Provider> (*make)(const TransportConfig& config);
    /// Whether its plugin can be opened. Null if it needs none.
    bool (*is_usable)() = nullptr;
};

constexpr BuiltInTransport transport_table[] = {
#ifdef KARAT_WITH_SOCKETS
    {"udp", network::make_udp, network::has_sockets},
    {"tcp", network::make_tcp, network::has_sockets},
    {"ws", network::make_ws, network::has_sockets},
    {"wss", network::make_wss, network::has_sockets},
#endif
#ifdef KARAT_WITH_WEBRTC
    {"webrtc", network::make_webrtc, network::has_webrtc},
#endif
#ifdef KARAT_WITH_BROWSER_WEBSOCKET
    {"ws", network::make_browser_ws},
    {"wss", network::make_browser_wss},
#endif
#ifdef KARAT_WITH_BROWSER_WEBRTC
    {"webrtc", network::make_browser_webrtc},
#endif
    {"memory", network::make_memory},
    {"null", network::make_null},
};

const BuiltInTransport* find_transport(std::string_view scheme) {
    const auto* found = std::ranges::find(transport_table, scheme, &BuiltInTransport::scheme);
    return found != std::end(transport_table) ? found : nullptr;
}

bool has_transport(std::string_view scheme) {
    const BuiltInTransport* transport = find_transport(scheme);
    return transport != nullptr && (transport->is_usable == nullptr || transport->is_usable());
}

std::unique_ptr<network::Provider> make_transport(std::string_view scheme,
                                                  const TransportConfig& config) {
    require_between(config.max_links, 1, 65535, "max_links");
    const BuiltInTransport* transport = find_transport(scheme);
    if (transport == nullptr) {
        std::string known;
        for (const BuiltInTransport& each : transport_table) {
            known += fmt::format("{}{}", known.empty() ? "" : ", ", each.scheme);
        }
        fail(ErrorCode::Unsupported, fmt::format("this build has no transport named '{}'", scheme),
             "it has " + known);
    }
    return transport->make(config);
}

std::unique_ptr<network::DatagramSocket>
open_datagram_socket([[maybe_unused]] const network::Address& local) {
#ifdef KARAT_WITH_SOCKETS
    if (network::has_sockets()) {
        return network::open_datagrams(local);
    }
#endif
    return nullptr;
}

} // namespace

network::ProviderSource built_in_transports() {
    return {.has = has_transport, .make = make_transport, .open_datagrams = open_datagram_socket};
}

} // namespace karat
