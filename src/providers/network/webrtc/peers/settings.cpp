#include "providers/network/webrtc/peers/settings.hpp"

#include "core/fail.hpp"
#include "providers/network/webrtc/peers/words.hpp"
#include "transport/address.hpp"

#include <arpa/inet.h>

namespace karat::webrtc {

namespace {

constexpr std::size_t max_ice_servers = 8;

enum class AddressKind : std::uint8_t {
    Name,
    Loopback,
    Ordinary,
    Special, ///< Unspecified, link-local, multicast, or IPv4 in IPv6's clothes.
};

AddressKind kind_of(const std::string& address) {
    std::array<std::uint8_t, 16> bytes{};
    if (inet_pton(AF_INET, address.c_str(), bytes.data()) == 1) {
        if (bytes[0] == 0 || bytes[0] >= 224 || (bytes[0] == 169 && bytes[1] == 254)) {
            return AddressKind::Special;
        }
        return bytes[0] == 127 ? AddressKind::Loopback : AddressKind::Ordinary;
    }
    if (inet_pton(AF_INET6, address.c_str(), bytes.data()) != 1) {
        return AddressKind::Name;
    }
    if (bytes == std::array<std::uint8_t, 16>{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}) {
        return AddressKind::Loopback;
    }
    return bytes[0] == 0 || bytes[0] >= 0xfe ? AddressKind::Special : AddressKind::Ordinary;
}

std::optional<IceServer> read_server(std::string_view text) {
    if (std::ranges::any_of(text, [](unsigned char c) { return c < ' '; })) {
        return std::nullopt;
    }
    IceServer server{.is_turn = take_prefix(text, "turn:")};
    if (server.is_turn) {
        // The user may hold colons, as one with a time limit does.
        const std::size_t at = text.rfind('@');
        const std::size_t colon = text.rfind(':', at);
        if (at == std::string_view::npos || colon == std::string_view::npos || colon == 0 ||
            colon + 1 == at) {
            return std::nullopt;
        }
        server.user = text.substr(0, colon);
        server.password = text.substr(colon + 1, at - colon - 1);
        text.remove_prefix(at + 1);
    } else if (!take_prefix(text, "stun:")) {
        return std::nullopt;
    }
    const auto address = network::Address::parse("udp://" + std::string(text));
    if (!address || address->port == 0 || !address->path.empty() ||
        !is_word(address->host, ".:-", 1, 253)) {
        return std::nullopt;
    }
    server.host = address->host;
    server.port = address->port;
    return server;
}

} // namespace

Settings read_settings(const TransportConfig& config) {
    require_between(config.max_links, 1, 65535, "max_links");
    require_between(config.ice_servers.size(), 0, max_ice_servers, "the number of ice_servers");
    if (!config.webrtc_address.empty() && kind_of(config.webrtc_address) == AddressKind::Name) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("webrtc_address is '{}', which is no IP address", config.webrtc_address));
    }
    Settings settings{.address = config.webrtc_address,
                      .max_links = static_cast<std::size_t>(config.max_links)};
    for (const std::string& text : config.ice_servers) {
        const auto server = read_server(text);
        if (!server) {
            // Not quoted, since it may hold a password.
            fail(ErrorCode::InvalidArgument,
                 fmt::format("ice_servers[{}] is malformed", settings.servers.size()),
                 "write stun:host:port or turn:user:password@host:port");
        }
        settings.servers.push_back(*server);
    }
    return settings;
}

bool is_usable(const Candidate& candidate, const Settings& settings) {
    if (!candidate.is_udp || candidate.port < 1024) {
        return false;
    }
    const bool stays_on_loopback = kind_of(settings.address) == AddressKind::Loopback;
    switch (kind_of(candidate.address)) {
    case AddressKind::Name:
        return !stays_on_loopback && candidate.address.ends_with(".local");
    case AddressKind::Loopback:
        return stays_on_loopback ? is_ipv6(candidate.address) == is_ipv6(settings.address)
                                 : settings.may_try_loopback && settings.address.empty();
    case AddressKind::Ordinary:
        return !stays_on_loopback;
    case AddressKind::Special:
        break;
    }
    return false;
}

} // namespace karat::webrtc
