#include "providers/network/sockets/sockets.hpp"

#include "core/plugin.hpp"
#include "providers/network/sockets/host.hpp"

namespace karat::network {

namespace {

constexpr sockets::Host engine{
    .fail = [](ErrorCode code, const std::string& message) { fail(code, message); },
    .disconnect_text = disconnect_text,
};

const auto& sockets_entry() {
    static const PluginEntry<decltype(karat_sockets_plugin)> entry(KARAT_SOCKETS_PLUGIN,
                                                                   "karat_sockets_plugin");
    return entry;
}

const sockets::Plugin& require_plugin() {
    return *sockets_entry().require("UDP, TCP and WebSocket")();
}

} // namespace

bool has_sockets() {
    return sockets_entry().exists();
}

std::unique_ptr<Provider> make_udp(const TransportConfig& config) {
    return require_plugin().make(engine, "udp", config);
}

std::unique_ptr<Provider> make_tcp(const TransportConfig& config) {
    return require_plugin().make(engine, "tcp", config);
}

std::unique_ptr<Provider> make_ws(const TransportConfig& config) {
    return require_plugin().make(engine, "ws", config);
}

std::unique_ptr<Provider> make_wss(const TransportConfig& config) {
    return require_plugin().make(engine, "wss", config);
}

std::unique_ptr<DatagramSocket> open_datagrams(const Address& local) {
    return require_plugin().open_datagrams(engine, local);
}

} // namespace karat::network
