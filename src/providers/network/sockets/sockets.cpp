#include "providers/network/sockets/sockets.hpp"

#include "core/fail.hpp"
#include "providers/network/sockets/host.hpp"

#include <dlfcn.h>

namespace karat::network {

namespace {

constexpr sockets::Host engine{
    .fail = [](ErrorCode code, const std::string& message) { fail(code, message); },
    .disconnect_text = disconnect_text,
};

struct OpenedPlugin {
    const sockets::Plugin* plugin = nullptr;
    std::string problem;
};

/// It is never closed, since the look-up of a name may outlive its provider.
const OpenedPlugin& opened_plugin() {
    static const OpenedPlugin opened = []() -> OpenedPlugin {
        void* library = dlopen(KARAT_SOCKETS_PLUGIN, RTLD_NOW | RTLD_LOCAL);
        void* entry = library != nullptr ? dlsym(library, "karat_sockets_plugin") : nullptr;
        if (entry == nullptr) {
            return {.problem = dlerror()};
        }
        return {.plugin = reinterpret_cast<decltype(&karat_sockets_plugin)>(entry)()};
    }();
    return opened;
}

const sockets::Plugin& require_plugin() {
    if (!has_sockets()) {
        fail(ErrorCode::Unsupported,
             fmt::format("UDP, TCP and WebSocket cannot be used: {}", opened_plugin().problem),
             "put " KARAT_SOCKETS_PLUGIN
             " and the libraries that it needs beside the engine's other libraries");
    }
    return *opened_plugin().plugin;
}

} // namespace

bool has_sockets() {
    return opened_plugin().plugin != nullptr;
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
