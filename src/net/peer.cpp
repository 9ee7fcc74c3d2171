#include "net/peer.hpp"

namespace karat::net {

namespace {

constexpr std::size_t max_paths = 12;
constexpr std::size_t stream_window = std::size_t{256} * 1024;
constexpr double ping_seconds = 0.25;
/// A path that is silent for this long gives way to any other.
constexpr double doubt_seconds = 1.5;
/// Bytes through a relay count this many times against the limit on sending.
constexpr double relay_weight = 4;
constexpr std::size_t header_room = 1024;

bool is_relay(const Route& route) {
    return route.provider->capabilities().provider == "lobby";
}

std::uint64_t milliseconds(double seconds) {
    return static_cast<std::uint64_t>(std::llround(seconds * 1000));
}

} // namespace

Peer::Peer(std::int32_t number, std::string its_name, const double& now)
    : player(number), name(std::move(its_name)), met_at(now), now_(&now), heard_at_(now),
      progressed_at_(now), meter_(now) {}

bool Peer::add_path(Route route, bool is_open) {
    if (paths_.size() == max_paths) {
        return false;
    }
    paths_.push_back({route, is_open});
    return true;
}

void Peer::open_path(Route route) {
    std::ranges::find(paths_, route, &Path::route)->is_open = true;
}

void Peer::hear_on(Route route) {
    Path& path = *std::ranges::find(paths_, route, &Path::route);
    if (!std::exchange(path.heard_at, *now_)) {
        choose_path();
    }
}

void Peer::remove_path(Route route) {
    std::erase_if(paths_, [&](const Path& path) { return path.route == route; });
    choose_path();
}

std::vector<Route> Peer::routes() const {
    std::vector<Route> all(paths_.size());
    std::ranges::transform(paths_, all.begin(), &Path::route);
    return all;
}

bool Peer::is_reachable() const {
    return chosen_ || via != nullptr;
}

bool Peer::has_datagram_path() const {
    return chosen_ && chosen_->provider->capabilities().datagrams && !is_relay(*chosen_);
}

/// 0 is of no use. Passing through the host ranks between 1 and 2.
int Peer::rank(const Path& path) const {
    if (!path.heard_at) {
        return 0;
    }
    if (*now_ - *path.heard_at > doubt_seconds) {
        return via != nullptr ? 0 : 1;
    }
    if (is_relay(path.route)) {
        return 2;
    }
    return path.route.provider->capabilities().datagrams ? 4 : 3;
}

void Peer::choose_path() {
    const auto best = std::ranges::max_element(
        paths_, {}, [&](const Path& path) { return std::pair(rank(path), path.route == chosen_); });
    const bool has_one = best != paths_.end() && rank(*best) > 0;
    const std::optional<Route> route = has_one ? std::optional(best->route) : std::nullopt;
    if (std::exchange(chosen_, route) != route) {
        outgoing_.rewind();
    }
}

void Peer::emit(NetChannel channel, Bytes packet) {
    meter_.count_sent(packet.size());
    if (chosen_) {
        chosen_->send(channel, packet);
    } else if (via != nullptr) {
        Message forward(Packet::Forward);
        forward.number(static_cast<std::uint64_t>(player));
        forward.value(tag());
        forward.raw(packet);
        via->emit(channel, forward.bytes());
    }
}

void Peer::send(NetChannel channel, Bytes message) {
    if (is_distant) {
        return;
    }
    if (channel == NetChannel::Reliable) {
        if (backlog() == 0) {
            progressed_at_ = *now_;
        }
        outgoing_.add(message);
        return;
    }
    Message packet(Packet::Loose);
    packet.number((++loose_sent_ * 2) + (channel == NetChannel::Ordered ? 1 : 0));
    packet.raw(message);
    emit(NetChannel::Unreliable, packet.bytes());
}

void Peer::send_number(Topic topic, std::uint64_t number) {
    Message message(topic);
    message.number(number);
    send(NetChannel::Unreliable, message.bytes());
}

void Peer::meter(Bytes packet) {
    heard_at_ = *now_;
    meter_.count_received(packet.size());
    if (!messages_in_.take(1, *now_) ||
        !bytes_in_.take(static_cast<double>(packet.size()), *now_)) {
        parting = {DisconnectReason::Flooding};
    }
}

void Peer::receive(Packet kind, ByteReader& in, const Deliver& deliver) {
    if (kind == Packet::Piece) {
        const std::uint64_t offset = in.number();
        const std::size_t limit = player == host_player ? max_world_size : max_reliable_size;
        owes_ack_ = true;
        incoming_.add(offset, in.rest(), limit + header_room, [&](Bytes message) {
            if (!messages_in_.take(1, *now_)) {
                parting = {DisconnectReason::Flooding};
            }
            take(message, deliver);
        });
        return;
    }
    ByteReader::require(kind == Packet::Loose, "it is of the wrong kind");
    const std::uint64_t mark = in.number();
    const std::uint64_t number = mark / 2;
    meter_.count_numbered(number);
    if (mark % 2 == 1) {
        if (number <= latest_ordered_) {
            return;
        }
        latest_ordered_ = number;
    }
    take(in.rest(), deliver);
}

void Peer::take(Bytes message, const Deliver& deliver) {
    if (parting) {
        return;
    }
    ByteReader in(message);
    switch (const Topic topic = read_enum(in, Topic::Event)) {
    case Topic::Ping:
        send_number(Topic::Pong, in.number());
        break;
    case Topic::Pong:
        if (const std::uint64_t sent = in.number(); sent <= milliseconds(*now_)) {
            meter_.count_round_trip(static_cast<double>(milliseconds(*now_) - sent) / 1000);
        }
        break;
    case Topic::Ack:
        if (outgoing_.acknowledge(in.number())) {
            progressed_at_ = *now_;
            resend_after_ = first_resend_seconds;
        }
        break;
    default:
        deliver(topic, in);
    }
}

void Peer::send_pieces(bool all) {
    const double weight = chosen_ && !is_relay(*chosen_) ? 1 : relay_weight;
    for (;;) {
        const auto piece = outgoing_.next(all ? network::max_backlog / 2 : stream_window);
        const double cost = weight * static_cast<double>(piece.bytes.size());
        if (piece.bytes.empty() || !(all || stream_out_.take(cost, *now_))) {
            return;
        }
        Message packet(Packet::Piece);
        packet.number(piece.offset);
        packet.raw(piece.bytes);
        emit(NetChannel::Reliable, packet.bytes());
        outgoing_.mark_sent(piece);
    }
}

void Peer::keep_alive() {
    pinged_at_ = *now_;
    send_number(Topic::Ping, milliseconds(*now_));
    // The latest may have been lost.
    owes_ack_ = true;
    const Message alive(Packet::Alive);
    for (const Path& path : paths_) {
        if (path.is_open && path.route != chosen_) {
            path.route.send(NetChannel::Unreliable, alive.bytes());
        }
    }
}

void Peer::flush(double timeout) {
    if (is_distant || parting) {
        return;
    }
    const double waited = backlog() > 0 ? *now_ - progressed_at_ : 0;
    if (*now_ - heard_at_ > timeout) {
        parting = {DisconnectReason::TimedOut};
    } else if (outgoing_.overflows() || waited > timeout + doubt_seconds) {
        parting = {DisconnectReason::Stalled};
    }
    choose_path();
    // The host's own path may have changed under what it was passing on.
    if (!chosen_ && waited > resend_after_) {
        resend_after_ *= 2;
        outgoing_.rewind();
    }
    if (*now_ - pinged_at_ >= ping_seconds) {
        keep_alive();
    }
    if (std::exchange(owes_ack_, false)) {
        send_number(Topic::Ack, incoming_.received());
    }
    send_pieces(false);
    meter_.update(*now_);
}

void Peer::close(DisconnectReason reason) {
    if (reason <= DisconnectReason::Kicked) {
        send_pieces(true);
    }
    for (const Path& path : std::exchange(paths_, {})) {
        path.route.close(reason);
    }
    chosen_.reset();
}

NetPlayer Peer::describe() const {
    NetPlayer description{.player = player, .name = name};
    if (chosen_) {
        description.transport = chosen_->provider->capabilities().provider;
    } else if (via != nullptr) {
        description.transport = "host";
    }
    meter_.describe(description);
    return description;
}

} // namespace karat::net
