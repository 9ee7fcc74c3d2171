// What passes between the engine and its sockets plugin, which links none of the engine's code.
#pragma once

#include "transport/datagrams.hpp"

#include <karat/error.hpp>
#include <karat/providers/network.hpp>

#include <memory>
#include <string>
#include <string_view>

namespace karat::sockets {

struct Host {
    /// Throws an Error.
    void (*fail)(ErrorCode code, const std::string& message) = nullptr;
    std::string (*disconnect_text)(DisconnectReason reason) = nullptr;
};

struct Plugin {
    std::unique_ptr<network::Provider> (*make)(const Host& host, std::string_view scheme,
                                               const TransportConfig& config) = nullptr;
    std::unique_ptr<network::DatagramSocket> (*open_datagrams)(
        const Host& host, const network::Address& local) = nullptr;
};

} // namespace karat::sockets

/// All that the plugin exports.
extern "C" [[gnu::visibility("default")]] const karat::sockets::Plugin* karat_sockets_plugin();
