#include "net/server.hpp"

namespace karat::net {

namespace {

constexpr std::size_t most_waiting_intents = 64;
constexpr std::size_t crowded_intents = 16;
constexpr std::size_t spare_intents = 2;
constexpr std::uint64_t ticks_between_trims = 60;

/// A larger one would rarely arrive whole on a lossy link, so it goes reliably.
constexpr std::size_t largest_unreliable_snapshot = 8192;
constexpr std::size_t most_reliable_snapshots = 8;
constexpr std::uint64_t crowded_backlog = std::uint64_t{1} << 20U;
constexpr std::size_t most_unacknowledged_snapshots = 32;

} // namespace

Server::Server(Match match, Schema& schema) : match_(std::move(match)), schema_(&schema) {
    const Session& session = match_.session;
    const auto seats = static_cast<std::size_t>(seat_count(session.def));
    input_.resize(seats);
    latest_.resize(seats);
    comings_and_goings_.resize(seats);
    if (!session.def.dedicated) {
        comings_and_goings_[host_player].push_back(player_command(true, session.own().player_name));
    }
    for (const auto& [number, peer] : session.peers()) {
        Server::add_player(peer);
    }
}

void Server::add_player(const Peer& peer) {
    clients_[peer.player] = {.name = peer.name};
    comings_and_goings_[static_cast<std::size_t>(peer.player)].push_back(
        player_command(true, peer.name));
}

void Server::remove_player(std::int32_t player, DisconnectReason /*reason*/) {
    const auto seat = static_cast<std::size_t>(player);
    comings_and_goings_[seat].push_back(player_command(false, clients_.at(player).name));
    latest_[seat] = {};
    clients_.erase(player);
}

void Server::receive(std::int32_t player, Topic topic, ByteReader& in) {
    ByteReader::require(topic == Topic::Inputs, "a client may send only its input");
    Client& client = clients_.at(player);
    const std::uint64_t snapshot = in.number();
    if (in.flag()) {
        client.baseline = {};
    } else {
        acknowledge(client, snapshot);
    }
    client.waiting.read(in, match_.rules_for(player), client.waiting.first + most_waiting_intents);
}

void Server::acknowledge(Client& client, std::uint64_t number) {
    std::erase_if(client.reliable, [&](std::uint64_t sent) { return sent <= number; });
    while (!client.unacknowledged.empty() && client.unacknowledged[0].frame->number <= number) {
        if (client.unacknowledged[0].frame->number == number) {
            client.baseline = std::move(client.unacknowledged[0]);
        }
        client.unacknowledged.pop_front();
    }
}

/// One a tick, however many a client sends, so that none can play faster than the others.
Intent Server::next_intent(Client& client, const Intent& before) const {
    IntentRun& waiting = client.waiting;
    client.least_waiting = std::min(client.least_waiting, waiting.intents.size());
    if (match_.stats.ticks % ticks_between_trims == 0) {
        const std::size_t least = std::exchange(client.least_waiting, SIZE_MAX);
        client.surplus = least - std::min(least, spare_intents);
    }
    if (waiting.intents.empty()) {
        return before.held();
    }
    const auto take = [&] {
        Intent intent = std::move(waiting.intents.front());
        waiting.forget_before(waiting.first + 1);
        return intent;
    };
    Intent intent = take();
    // One with no press or release can give way to the next.
    if (waiting.intents.size() > (client.surplus > 0 ? 0 : crowded_intents) &&
        !intent.has_edges(before)) {
        client.surplus -= std::min<std::size_t>(client.surplus, 1);
        Intent next = take();
        intent.actions = std::move(next.actions);
        std::ranges::move(next.commands, std::back_inserter(intent.commands));
    }
    return intent;
}

void Server::run_tick() {
    for (std::size_t seat = 0; seat < input_.size(); ++seat) {
        Intent intent;
        if (seat == host_player) {
            intent = match_.take_local_intent();
        } else if (const auto client = clients_.find(static_cast<std::int32_t>(seat));
                   client != clients_.end()) {
            intent = next_intent(client->second, latest_[seat]);
        }
        intent.apply(latest_[seat], input_[seat]);
        latest_[seat] = std::move(intent);
        const auto news = std::exchange(comings_and_goings_[seat], {});
        input_[seat].commands.insert(input_[seat].commands.begin(), news.begin(), news.end());
    }
    match_.loop.run_tick({input_, false, true});
    match_.stats.confirmed_ticks = ++match_.stats.ticks;
}

void Server::run_ticks(std::int32_t due) {
    const auto interval = static_cast<std::uint64_t>(match_.session.def.snapshot_interval);
    const std::uint64_t before = match_.stats.ticks;
    for (; due > 0 && !is_finished_; --due) {
        run_tick();
        send_events();
    }
    // A server that is behind sends one for all of its ticks.
    if (match_.stats.ticks / interval != before / interval) {
        send_snapshots(false);
    }
}

void Server::send_events() {
    const ValueCodec codec(match_.world.values(), *this);
    for (std::size_t index = 1; index < schema_->types().size(); ++index) {
        const ComponentType& type = *schema_->types()[index].type;
        const ColumnView events = match_.world.read_events(type.id, "karat.net");
        if (events.count == 0) {
            continue;
        }
        Message message(Topic::Event);
        message.number(match_.stats.ticks);
        message.number(index);
        for (std::size_t row = 0; row < events.count; ++row) {
            std::vector<std::byte> value;
            ByteWriter out(value);
            codec.write(out, type, events.data + (row * events.stride));
            message.block(value);
        }
        match_.session.send(other_players, NetChannel::Reliable, message);
    }
}

void Server::send_snapshots(bool is_last) {
    if (clients_.empty()) {
        return;
    }
    Frame frame = capture(match_.world, *schema_, frame_.get());
    frame.tick = match_.stats.ticks;
    frame_ = std::make_shared<const Frame>(std::move(frame));
    match_.stats.entities = frame_->records.size() - 1;
    ++match_.stats.snapshots;

    const Interest interest(match_.world, *frame_, match_.session.def.interest_radius);
    for (auto& [player, client] : clients_) {
        const bool is_crowded = match_.session.peers().at(player).backlog() > crowded_backlog;
        if (is_last || client.reliable.size() < (is_crowded ? 1 : most_reliable_snapshots)) {
            const View& previous =
                client.unacknowledged.empty() ? client.baseline : client.unacknowledged.back();
            send_snapshot(player, client, {frame_, interest.rows_for(player, previous)}, is_last);
        }
    }
}

void Server::send_snapshot(std::int32_t player, Client& client, View view, bool is_last) {
    difference_.clear();
    ByteWriter body(difference_);
    write_difference(body, client.baseline, view, ValueCodec(match_.world.values(), *this));

    Message message(Topic::Snapshot);
    message.number(frame_->number);
    message.number(client.baseline.frame ? client.baseline.frame->number : 0);
    message.number(frame_->tick);
    message.number(frame_->world_tick);
    message.number(client.waiting.first);
    message.number(client.waiting.intents.size());
    write_compressed(message, difference_);

    if (is_last || message.bytes().size() > largest_unreliable_snapshot) {
        match_.session.send(player, NetChannel::Reliable, message);
        // It will arrive, so the next need not wait to hear of that.
        client.reliable.push_back(frame_->number);
        client.baseline = std::move(view);
        client.unacknowledged.clear();
        return;
    }
    match_.session.send(player, NetChannel::Unreliable, message);
    client.unacknowledged.push_back(std::move(view));
    if (client.unacknowledged.size() > most_unacknowledged_snapshots) {
        client.unacknowledged.pop_front();
    }
}

void Server::stop() {
    if (schema_->is_current()) {
        send_events();
        send_snapshots(true);
    }
}

} // namespace karat::net
