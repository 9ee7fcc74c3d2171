// How the modules above get providers, whose implementations they may not name.
#pragma once

#include "transport/datagrams.hpp"

#include <karat/providers/network.hpp>

#include <functional>
#include <memory>
#include <string_view>

namespace karat::network {

struct ProviderSource {
    /// Whether `make` knows a scheme, or "webrtc".
    std::function<bool(std::string_view scheme)> has;
    /// Throws Error if it does not, or a file of the config cannot be used.
    std::function<std::unique_ptr<Provider>(std::string_view scheme, const TransportConfig& config)>
        make;
    /// Null where there are no such sockets. Throws Error if the address cannot be bound.
    std::function<std::unique_ptr<DatagramSocket>(const Address& local)> open_datagrams;
};

} // namespace karat::network
