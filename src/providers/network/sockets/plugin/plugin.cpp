#include "providers/network/sockets/plugin/plugin.hpp"

#include <algorithm>
#include <stdexcept>

namespace karat::sockets {

Address parse_address(const Host& host, std::string_view scheme, std::string_view text) {
    // A space or a line break would end up in a WebSocket's request.
    const auto is_blank = [](unsigned char letter) { return letter <= ' ' || letter == 0x7F; };
    const std::optional<Address> address = Address::parse(text);
    if (!address || address->scheme != scheme || std::ranges::any_of(text, is_blank)) {
        host.fail(ErrorCode::InvalidArgument,
                  "'" + std::string(text) + "' is not " + std::string(scheme) + "://HOST:PORT");
    }
    return *address;
}

std::string local_ip(const Address& address) {
    return address.host == "localhost" ? "127.0.0.1" : address.host;
}

void fail_to_listen(const Host& host, const Address& address, const std::string& why) {
    host.fail(ErrorCode::Io, "cannot listen at " + address.text() + ": " + why);
}

void check_message(const Host& host, NetChannel channel, std::size_t size) {
    if (size == 0 || size > network::max_message_size) {
        host.fail(ErrorCode::InvalidArgument, "a message's size is " + std::to_string(size) +
                                                  ", but it must be from 1 to " +
                                                  std::to_string(network::max_message_size));
    }
    if (channel > NetChannel::Unreliable) {
        host.fail(ErrorCode::InvalidArgument,
                  std::to_string(static_cast<int>(channel)) + " is not a valid NetChannel");
    }
}

Event closed_event(const Host& host, Link link, DisconnectReason reason,
                   const std::string& detail) {
    return {.kind = Event::Kind::Closed,
            .link = link,
            .reason = reason,
            .text = host.disconnect_text(reason) + (detail.empty() ? "" : ": " + detail)};
}

namespace {

std::unique_ptr<network::Provider> make_provider(const Host& host, std::string_view scheme,
                                                 const TransportConfig& config) {
    try {
        return scheme == "udp" ? make_udp_provider(host, config)
                               : make_stream_provider(host, scheme, config);
    } catch (const std::runtime_error& error) { // Asio's, when the system refuses it something.
        host.fail(ErrorCode::Io, std::string(scheme) + " cannot be used: " + error.what());
        return nullptr;
    }
}

} // namespace

} // namespace karat::sockets

const karat::sockets::Plugin* karat_sockets_plugin() {
    static constexpr karat::sockets::Plugin plugin{.make = karat::sockets::make_provider,
                                                   .open_datagrams =
                                                       karat::sockets::open_datagram_socket};
    return &plugin;
}
