// The transports over the machine's own sockets. The first call of any of these opens their plugin.
#pragma once

#include "transport/datagrams.hpp"

#include <karat/providers/network.hpp>

#include <memory>

namespace karat::network {

/// Whether the plugin can be opened. If not, the rest throw Error, which says why.
bool has_sockets();

std::unique_ptr<Provider> make_udp(const TransportConfig& config);
std::unique_ptr<Provider> make_tcp(const TransportConfig& config);
std::unique_ptr<Provider> make_ws(const TransportConfig& config);
/// Throws Error if a file of the config cannot be used.
std::unique_ptr<Provider> make_wss(const TransportConfig& config);

/// Throws Error if the address cannot be bound.
std::unique_ptr<DatagramSocket> open_datagrams(const Address& local);

} // namespace karat::network
