// What the plugin's transports share.
#pragma once

#include "providers/network/sockets/host.hpp"

namespace karat::sockets {

using network::Address;
using network::Event;
using network::Link;

std::unique_ptr<network::Provider> make_udp_provider(const Host& host,
                                                     const TransportConfig& config);
/// For tcp, ws and wss.
std::unique_ptr<network::Provider> make_stream_provider(const Host& host, std::string_view scheme,
                                                        const TransportConfig& config);
std::unique_ptr<network::DatagramSocket> open_datagram_socket(const Host& host,
                                                              const Address& local);

/// Throws unless it is an address of that scheme.
Address parse_address(const Host& host, std::string_view scheme, std::string_view text);
/// The IP address to bind, as text. No name but "localhost" is looked up, since that would wait.
std::string local_ip(const Address& address);
void fail_to_listen(const Host& host, const Address& address, const std::string& why);
/// Throws unless it may be sent.
void check_message(const Host& host, NetChannel channel, std::size_t size);
Event closed_event(const Host& host, Link link, DisconnectReason reason,
                   const std::string& detail = {});

} // namespace karat::sockets
