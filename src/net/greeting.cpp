#include "net/greeting.hpp"

#include "transport/address.hpp"

#include <array>

namespace karat::net {

namespace {

constexpr std::string_view greeting_magic = "KARATNET";
constexpr std::size_t max_addresses = 4;
constexpr std::size_t max_address_size = 256;

void require_same(bool is_same, std::string_view difference) {
    if (!is_same) {
        fail(ErrorCode::Unsupported, std::string(difference));
    }
}

} // namespace

void write_greeting(ByteWriter& out, const Greeting& greeting) {
    const Identity& identity = greeting.identity;
    out.text(greeting_magic);
    out.number(net_version);
    out.text(identity.game);
    out.number(identity.simulation);
    out.value(identity.tick_rate);
    out.value(identity.actions);
    out.value(identity.types);
    out.text(greeting.player_name);
    out.flag(greeting.tries_webrtc);
    write_addresses(out, greeting.addresses);
}

Greeting read_greeting(ByteReader& in, const Identity& own) {
    ByteReader::require(in.text() == greeting_magic, "it is not from a Karat game");
    const std::uint64_t version = in.number();
    require_same(version == net_version,
                 fmt::format("the host speaks version {} of the protocol, and the player {}",
                             net_version, version));
    require_same(in.text() == own.game, fmt::format("the host's game is '{}'", own.game));
    require_same(in.number() == own.simulation, "the games have different versions of Karat");
    require_same(in.value<double>() == own.tick_rate,
                 fmt::format("the host runs {} ticks a second", own.tick_rate));
    require_same(in.value<std::uint64_t>() == own.actions,
                 "the games have different actions, or add them in another order");
    require_same(in.value<std::uint64_t>() == own.types,
                 "the games replicate different types, fields or precisions");
    return {own, read_text(in, max_name_size), in.flag(), read_addresses(in)};
}

void write_addresses(ByteWriter& out, const std::vector<std::string>& addresses) {
    const std::size_t count = std::min(addresses.size(), max_addresses);
    out.number(count);
    for (const std::string& address : std::span(addresses).first(count)) {
        out.text(address);
    }
}

std::vector<std::string> read_addresses(ByteReader& in) {
    std::vector<std::string> addresses(in.below(max_addresses + 1));
    for (std::string& address : addresses) {
        address = read_text(in, max_address_size);
    }
    return addresses;
}

std::vector<std::string> vouch_for(const std::vector<std::string>& addresses,
                                   const std::string& seen_ip) {
    constexpr std::array<std::string_view, 4> by_ip{"udp", "tcp", "ws", "wss"};
    std::vector<std::string> vouched;
    for (const std::string& text : addresses) {
        if (std::ranges::count(by_ip, network::scheme_of(text)) == 0) {
            vouched.push_back(text);
        } else if (auto address = network::Address::parse(text); address && !seen_ip.empty()) {
            address->host = seen_ip;
            vouched.push_back(address->text());
        }
    }
    // The others would take that for the host's fault.
    std::erase_if(vouched, [](const std::string& text) { return text.size() > max_address_size; });
    return vouched;
}

} // namespace karat::net
