// How a player comes into a session, and how further links are made.
#include "net/session.hpp"

#include <random>

namespace karat::net {

namespace {

/// A direct link that is on its way gets this long before WebRTC is tried.
constexpr double webrtc_wait_seconds = 0.5;

std::uint64_t random_token() {
    std::random_device device;
    return (std::uint64_t{device()} << 32U) | device();
}

} // namespace

void Session::handle_host_to_be(const network::Event& event) {
    if (event.kind == network::Event::Kind::Opened) {
        Message hello(Packet::Hello);
        write_greeting(hello, parts_.own);
        host_to_be_->send(NetChannel::Reliable, hello.bytes());
    } else if (event.kind == network::Event::Kind::Closed) {
        host_to_be_.reset();
        parts_.listener.on_ended({event.reason, refusal_.empty() ? event.text : refusal_});
    } else if (event.channel == NetChannel::Reliable) {
        try {
            ByteReader in(event.data);
            const Packet kind = read_enum(in, Packet::Welcome);
            if (kind == Packet::Refusal) {
                refusal_ = read_text(in, max_refusal_size);
            } else {
                ByteReader::require(kind == Packet::Welcome, "it is not from a host");
                take_welcome(in);
            }
        } catch (const Error& error) {
            parts_.listener.on_ended(parting_for(error));
        }
    }
}

void Session::take_welcome(ByteReader& in) {
    def = read_match(in);
    const std::int32_t number = read_player(in);
    ByteReader::require(number != host_player && number < def.max_players + (def.dedicated ? 1 : 0),
                        "the match has no such player");
    const std::string name = read_text(in, max_name_size);
    const bool tries_webrtc = in.flag();

    local_player = number;
    Peer& host = add_peer(host_player, name);
    host.tries_webrtc = tries_webrtc;
    add_path(host, *host_to_be_, true);
    host.hear_on(*std::exchange(host_to_be_, std::nullopt));
    parts_.listener.on_entered();
    if (!def.dedicated) {
        parts_.listener.on_joined(host);
    }
}

void Session::handle_stranger(Route route, const network::Event& event) {
    if (event.kind == network::Event::Kind::Opened) {
        strangers_[route] = {parts_.now, event.text};
        return;
    }
    const auto stranger = strangers_.find(route);
    if (stranger == strangers_.end()) {
        return;
    }
    if (event.kind == network::Event::Kind::Closed) {
        strangers_.erase(stranger);
        return;
    }
    // An unreliable one may have overtaken the first.
    if (event.channel != NetChannel::Reliable) {
        return;
    }
    try {
        ByteReader in(event.data);
        const Packet kind = read_enum(in, Packet::Attach);
        if (kind == Packet::Hello && is_host()) {
            admit(route, in);
            return;
        }
        ByteReader::require(kind == Packet::Attach && !is_host() && !stranger->second.claim,
                            "it is not a greeting for this game");
        const std::int32_t player = read_player(in);
        stranger->second.claim = {player, in.value<std::uint64_t>()};
    } catch (const Error& error) {
        turn_away(route, parting_for(error));
    }
}

void Session::turn_away(Route route, const Parting& parting) {
    const std::string text = parting.text.empty() ? disconnect_text(parting.reason) : parting.text;
    Message refusal(Packet::Refusal);
    refusal.text(text);
    route.send(NetChannel::Reliable, refusal.bytes());
    route.close(parting.reason);
    strangers_.erase(route);
    parts_.log.info(fmt::format("a connection was turned away: {}", text));
}

void Session::admit(Route route, ByteReader& in) {
    Greeting greeting = read_greeting(in, parts_.own.identity);
    if (has_started && is_mesh()) {
        turn_away(route, {DisconnectReason::TooLate});
        return;
    }
    if (player_count() >= def.max_players) {
        turn_away(route, {DisconnectReason::Full});
        return;
    }
    std::int32_t number = host_player + 1;
    while (peers_.contains(number)) {
        ++number;
    }
    Message welcome(Packet::Welcome);
    write_match(welcome, def);
    welcome.number(static_cast<std::uint64_t>(number));
    welcome.text(parts_.own.player_name);
    welcome.flag(parts_.own.tries_webrtc);
    route.send(NetChannel::Reliable, welcome.bytes());

    Peer& peer = add_peer(number, greeting.player_name);
    peer.tries_webrtc = greeting.tries_webrtc;
    const Stranger stranger = std::move(strangers_.extract(route).mapped());
    if (is_mesh()) {
        peer.addresses = vouch_for(greeting.addresses, stranger.ip);
    }
    add_path(peer, route, true);
    peer.hear_on(route);
    for (auto& [other_number, other] : peers_) {
        if (other_number != number) {
            const std::uint64_t token = is_mesh() ? random_token() : 0;
            introduce(other, peer, token);
            introduce(peer, other, token);
        }
    }
    parts_.listener.on_joined(peer);
}

void Session::introduce(Peer& to, const Peer& other, std::uint64_t token) {
    Message message(Topic::Introduce);
    message.number(static_cast<std::uint64_t>(other.player));
    message.text(other.name);
    message.value(token);
    message.flag(other.tries_webrtc);
    write_addresses(message, other.addresses);
    send(to.player, NetChannel::Reliable, message);
}

void Session::take_introduction(ByteReader& in) {
    const std::int32_t number = read_player(in);
    ByteReader::require(number != local_player && !peers_.contains(number) &&
                            (!is_mesh() || (number < def.max_players && !has_started)),
                        "the match cannot have that player");
    Peer& peer = add_peer(number, read_text(in, max_name_size));
    peer.is_distant = !is_mesh();
    peer.via = is_mesh() ? &peers_.at(host_player) : nullptr;
    peer.token = in.value<std::uint64_t>();
    peer.tries_webrtc = in.flag() && is_mesh();
    const std::vector<std::string> addresses = read_addresses(in);
    ByteReader::require(is_mesh() || addresses.empty(), "a client connects only to its server");
    for (const std::string& address : addresses) {
        try {
            add_path(peer, parts_.hub.connect(address), false);
        } catch (const Error& error) {
            parts_.log.debug(fmt::format("no link to {}: {}", address, error.info().message));
        }
    }
    parts_.listener.on_joined(peer);
}

void Session::follow_strangers() {
    for (auto next = strangers_.begin(); next != strangers_.end();) {
        const auto& [route, stranger] = *next++;
        // Its introduction may still be on the way from the host.
        const auto peer = stranger.claim ? peers_.find(stranger.claim->first) : peers_.end();
        if (peer != peers_.end() && peer->first != host_player && is_mesh() &&
            peer->second.token == stranger.claim->second) {
            add_path(peer->second, route, true);
            strangers_.erase(Route(route));
        } else if (parts_.now - stranger.since > network::patience_seconds) {
            turn_away(route, {DisconnectReason::TimedOut, "it sent no greeting"});
        }
    }
}

void Session::offer_webrtc(Peer& peer) {
    if (local_player < peer.player && parts_.now - peer.met_at > webrtc_wait_seconds &&
        !peer.has_datagram_path()) {
        negotiate(peer, true);
    }
}

/// Each pair tries once.
bool Session::negotiate(Peer& peer, bool offers) {
    if (!std::exchange(peer.tries_webrtc, false) || !parts_.own.tries_webrtc ||
        !parts_.hub.has("webrtc")) {
        return false;
    }
    try {
        network::Provider& provider = parts_.hub.provider("webrtc");
        peer.webrtc = {&provider, provider.negotiate(offers)};
    } catch (const Error& error) {
        parts_.log.warning(fmt::format("WebRTC is not used: {}", error.what()));
        return false;
    }
    add_path(peer, *peer.webrtc, false);
    return true;
}

} // namespace karat::net
