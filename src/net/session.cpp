// The players who are in a session, and what they send.
#include "net/session.hpp"

#include <ranges>

namespace karat::net {

using EventKind = network::Event::Kind;

Parting parting_for(const Error& error) {
    switch (error.code()) {
    case ErrorCode::LimitExceeded:
        return {DisconnectReason::TooLarge, error.info().message};
    case ErrorCode::Unsupported:
        return {DisconnectReason::WrongVersion, error.info().message};
    default:
        return {DisconnectReason::BadMessage,
                fmt::format("a message was refused: {}", error.info().message)};
    }
}

Session::Session(Parts parts, MatchDef match)
    : def(std::move(match)), local_player(host_player), parts_(std::move(parts)),
      began_at_(parts_.now) {}

Session::Session(Parts parts, std::string_view address)
    : parts_(std::move(parts)), host_to_be_(parts_.hub.connect(address)), began_at_(parts_.now) {}

std::int32_t Session::player_count() const {
    return static_cast<std::int32_t>(peers_.size()) + (def.dedicated ? 0 : 1);
}

bool Session::reaches(std::int32_t player) const {
    const auto found = peers_.find(player);
    return found != peers_.end() && !found->second.is_distant;
}

Peer& Session::add_peer(std::int32_t player, const std::string& name) {
    return peers_.try_emplace(player, player, name, parts_.now).first->second;
}

void Session::add_path(Peer& peer, Route route, bool is_open) {
    if (peer.add_path(route, is_open)) {
        owners_[route] = &peer;
    } else {
        route.close(DisconnectReason::Full);
    }
}

void Session::send(std::int32_t player, NetChannel channel, const Message& message) {
    if (player == other_players) {
        for (auto& [number, peer] : peers_) {
            peer.send(channel, message.bytes());
        }
    } else if (const auto found = peers_.find(player); found != peers_.end()) {
        found->second.send(channel, message.bytes());
    }
}

void Session::drop(std::int32_t player, Parting parting) {
    if (const auto found = peers_.find(player); found != peers_.end() && !found->second.parting) {
        found->second.parting = std::move(parting);
    }
}

void Session::handle(Route route, const network::Event& event) {
    if (const auto owner = owners_.find(route); owner != owners_.end()) {
        handle_peer(*owner->second, route, event);
    } else if (route == host_to_be_) {
        handle_host_to_be(event);
    } else {
        handle_stranger(route, event);
    }
}

void Session::handle_peer(Peer& peer, Route route, const network::Event& event) {
    switch (event.kind) {
    case EventKind::Opened:
        peer.open_path(route);
        if (route != peer.webrtc) {
            Message attach(Packet::Attach);
            attach.number(static_cast<std::uint64_t>(local_player));
            attach.value(peer.token);
            route.send(NetChannel::Reliable, attach.bytes());
        }
        break;
    case EventKind::Signal: {
        Message signal(Topic::Signal);
        signal.text(event.text);
        peer.send(NetChannel::Reliable, signal.bytes());
        break;
    }
    case EventKind::Closed:
        owners_.erase(route);
        peer.remove_path(route);
        if (!peer.is_reachable()) {
            drop(peer.player, {event.reason, event.text});
        }
        break;
    case EventKind::Message:
        peer.hear_on(route);
        take_packet(peer, event.data);
        break;
    }
}

void Session::take_packet(Peer& peer, Bytes packet) {
    if (peer.parting) {
        return;
    }
    try {
        peer.meter(packet);
        ByteReader in(packet);
        const Packet kind = read_enum(in, Packet::Forwarded);
        if (kind == Packet::Forward) {
            forward(peer, in);
        } else if (kind == Packet::Forwarded && peer.player == host_player) {
            take_forwarded(in);
        } else if (kind == Packet::Refusal && peer.player == host_player) {
            refusal_ = read_text(in, max_refusal_size);
        } else if (kind != Packet::Alive) {
            peer.receive(kind, in,
                         [&](Topic topic, ByteReader& body) { take_message(peer, topic, body); });
        }
    } catch (const Error& error) {
        drop(peer.player, parting_for(error));
    }
}

void Session::forward(const Peer& from, ByteReader& in) {
    ByteReader::require(is_host() && is_mesh(), "this game passes nothing on");
    const auto to = peers_.find(read_player(in));
    const auto tag = in.value<std::uint16_t>();
    const auto kind = ByteReader(in.rest()).value<Packet>();
    ByteReader::require(kind == Packet::Piece || kind == Packet::Loose, "it cannot be passed on");
    if (to != peers_.end()) {
        Message forwarded(Packet::Forwarded);
        forwarded.number(static_cast<std::uint64_t>(from.player));
        forwarded.value(tag);
        forwarded.raw(in.rest());
        to->second.emit(kind == Packet::Piece ? NetChannel::Reliable : NetChannel::Unreliable,
                        forwarded.bytes());
    }
}

void Session::take_forwarded(ByteReader& in) {
    const auto from = peers_.find(read_player(in));
    const auto tag = in.value<std::uint16_t>();
    if (from != peers_.end() && from->second.via != nullptr && from->second.tag() == tag) {
        take_packet(from->second, in.rest());
    }
}

void Session::take_message(Peer& peer, Topic topic, ByteReader& in) {
    if (topic == Topic::Signal) {
        const std::string_view text = in.text();
        if (peer.webrtc || (peer.player < local_player && negotiate(peer, false))) {
            peer.webrtc->provider->signal(peer.webrtc->link, text);
        }
        return;
    }
    if (topic != Topic::Introduce && topic != Topic::Dismiss) {
        parts_.listener.on_message(peer.player, topic, in);
        return;
    }
    ByteReader::require(peer.player == host_player, "only the host may send it");
    if (topic == Topic::Introduce) {
        take_introduction(in);
        return;
    }
    const auto gone = peers_.find(read_player(in));
    const DisconnectReason reason = read_enum(in, DisconnectReason::Stalled);
    // At once, since the next message may give the number to somebody else.
    if (gone != peers_.end() && gone->first != host_player) {
        drop(gone->first, {reason});
        remove(gone->second);
    }
}

void Session::remove(Peer& peer) {
    const std::int32_t player = peer.player;
    Parting parting = *peer.parting;
    if (parting.text.empty()) {
        parting.text = disconnect_text(parting.reason);
    }
    // Anything else from the host means that it has sent this game away.
    const bool host_went =
        refusal_.empty() && (parting.reason <= DisconnectReason::Finished ||
                             parting.reason == DisconnectReason::TimedOut ||
                             (parting.reason == DisconnectReason::Stalled && peer.is_reachable()));
    if (is_host()) {
        Message refusal(Packet::Refusal);
        refusal.text(disconnect_text(parting.reason));
        peer.emit(NetChannel::Reliable, refusal.bytes());
    }
    for (const Route& route : peer.routes()) {
        owners_.erase(route);
    }
    peer.close(parting.reason);
    for (auto& [number, other] : peers_) {
        if (other.via == &peer) {
            other.via = nullptr;
            if (!other.is_reachable()) {
                // As a loss, which the rest have to agree on: they may still have paths.
                const bool is_over = parting.reason == DisconnectReason::Finished;
                drop(number, {is_over ? parting.reason : DisconnectReason::TimedOut});
            }
        }
    }
    peers_.erase(player);

    if (player == host_player && !(has_started && is_mesh() && host_went)) {
        parts_.listener.on_ended(parting);
        return;
    }
    if (is_host()) {
        Message dismiss(Topic::Dismiss);
        dismiss.number(static_cast<std::uint64_t>(player));
        dismiss.value(parting.reason);
        send(other_players, NetChannel::Reliable, dismiss);
    }
    parts_.listener.on_left(player, parting);
}

void Session::settle() {
    const auto is_parting = [](const auto& entry) { return entry.second.parting.has_value(); };
    for (auto next = std::ranges::find_if(peers_, is_parting); next != peers_.end();
         next = std::ranges::find_if(peers_, is_parting)) {
        remove(next->second);
    }
    follow_strangers();
    if (host_to_be_ && parts_.now - began_at_ > parts_.timeout + network::patience_seconds) {
        parts_.listener.on_ended({DisconnectReason::TimedOut, "the host did not answer"});
    }
}

void Session::flush() {
    for (auto& [number, peer] : peers_) {
        offer_webrtc(peer);
        peer.flush(parts_.timeout);
    }
}

void Session::close(DisconnectReason reason) {
    // The host last, since the others' last messages may pass through it.
    for (auto& [number, peer] : std::views::reverse(peers_)) {
        peer.close(reason);
    }
    for (const auto& [route, stranger] : strangers_) {
        route.close(reason);
    }
    if (host_to_be_) {
        host_to_be_->close(reason);
    }
}

} // namespace karat::net
