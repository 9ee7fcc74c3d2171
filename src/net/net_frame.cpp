// The network's part of a frame, and the course of a match.
#include "net/net_system.hpp"
#include "net/rollback.hpp"
#include "net/server.hpp"

#include <chrono>
#include <thread>

namespace karat::net {

namespace {

constexpr std::size_t most_early_bytes = std::size_t{8} << 20U;
// A game that ends gives its last messages this many turns, of a millisecond each.
constexpr int farewell_turns = 500;
constexpr double seconds_in_a_farewell_turn = 0.005;

} // namespace

NetSystem::NetSystem(Parts parts)
    : parts_(std::move(parts)), config_{.game = parts_.title},
      lobby_(make_lobby_system({parts_.providers, config_.game, config_.transports,
                                [this](std::string_view action) { return may(action); }})),
      hub_(parts_.providers), calls_(parts_.world, parts_.log, now_, [this] {
          return state() >= NetState::Waiting
                     ? Calls::Link{&*current_->session, current_->strategy.get()}
                     : Calls::Link{};
      }) {
    hub_.add("lobby", lobby_->make_relay());
    add_systems();
}

void NetSystem::add_systems() {
    Schedule& schedule = parts_.schedule;
    const std::string set = "karat.net";
    schedule.add_set({.name = set, .stage = Stage::PreTick, .before = "main"});
    schedule.add_system(
        {.name = "karat.net.begin", .stage = Stage::PreTick, .set = set}, [this](double) {
            Strategy* strategy = current_ ? current_->strategy.get() : nullptr;
            const bool has_server = strategy != nullptr && mode_ == NetMode::ClientServer;
            send_player_events(parts_.world, parts_.input,
                               has_server ? seat_count(current_->session->def) : max_players);
            if (strategy != nullptr) {
                strategy->begin_tick();
            }
        });
    schedule.add_set({.name = set, .stage = Stage::PostTick});
    schedule.add_system({.name = "karat.net.end", .stage = Stage::PostTick, .set = set},
                        [this](double) {
                            if (state() == NetState::Playing) {
                                current_->strategy->end_tick();
                            }
                        });
}

bool NetSystem::is_online() const {
    return current_ || lobby_->is_online() || hub_.is_closing();
}

double NetSystem::speed() const {
    return state() == NetState::Playing ? current_->strategy->speed() : 1;
}

void NetSystem::announce(NetEvent event) {
    coming_events_.push_back(std::move(event));
}

void NetSystem::receive(double seconds) {
    now_ += seconds;
    lobby_->update(now_);
    if (current_ && !current_->schema->is_current()) {
        parts_.log.error("a reload has changed a replicated type, so this game leaves its match");
        end({DisconnectReason::WrongVersion});
    }
    hub_.poll(now_, [this](Route route, const network::Event& event) {
        if (current_ && !current_->ending) {
            current_->session->handle(route, event);
        } else if (event.kind == network::Event::Kind::Opened) {
            route.close(DisconnectReason::Closed);
        }
    });
    // Before anyone goes, since a call may be their last word.
    calls_.dispatch();
    if (current_ && !current_->ending) {
        current_->session->settle();
    }
    if (current_ && current_->ending) {
        end(*current_->ending);
    }
    if (state() == NetState::Waiting && current_->session->is_host()) {
        const Session& session = *current_->session;
        const std::int32_t wanted = session.def.start_with;
        if (current_->wants_start || (wanted > 0 && session.player_count() >= wanted) ||
            now_ >= current_->start_by.value_or(INFINITY)) {
            start_hosting();
        }
    }
    events_ = std::exchange(coming_events_, {});
    frames_to_hold_ = std::max(frames_to_hold_ - 1, 0);
    calls_.expire();
}

bool NetSystem::run_ticks(std::int32_t due) {
    if (state() != NetState::Playing) {
        return frames_to_hold_ > 0;
    }
    const std::shared_ptr<Current> match = current_;
    try {
        match->strategy->run_ticks(due);
    } catch (...) {
        // The tick is half done, and the others would not be able to follow.
        if (current_ == match) {
            end({DisconnectReason::Closed, "a tick failed"});
        }
        throw;
    }
    if (current_ == match && match->strategy->is_finished()) {
        end({DisconnectReason::Finished});
    }
    return true;
}

void NetSystem::flush() {
    if (current_) {
        current_->session->flush();
    }
    hub_.flush();
    lobby_->flush();
}

void NetSystem::finish(bool may_wait) {
    quit_match();
    const auto pump = [&](const auto& is_busy) {
        for (int turn = 0; turn < farewell_turns; ++turn) {
            flush();
            if (!is_busy()) {
                return;
            }
            if (may_wait) {
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            }
            now_ += seconds_in_a_farewell_turn;
            lobby_->update(now_);
            hub_.poll(now_, [](Route /*route*/, const network::Event& /*event*/) {});
        }
    };
    pump([&] { return hub_.is_closing(); });
    if (lobby_->is_online() && !parts_.loop->is_pretending()) {
        lobby_->search_lan("");
        lobby_->disconnect();
        pump([&] { return lobby_->is_online(); });
    }
}

Match NetSystem::match_parts() {
    return {parts_.world,
            *parts_.loop,
            *current_->session,
            stats_,
            parts_.log,
            current_->action_count,
            [this](NetEvent event) { announce(std::move(event)); }};
}

void NetSystem::start_hosting() {
    Session& session = *current_->session;
    Roster roster;
    Message start(Topic::Start);
    if (mode_ != NetMode::ClientServer) {
        for (const NetPlayer& player : players()) {
            roster[player.player] = player.name;
        }
        start.number(roster.size());
        for (const auto& [number, name] : roster) {
            start.number(static_cast<std::uint64_t>(number));
            start.text(name);
        }
        try {
            const std::vector<std::byte> world = parts_.loop->save_world();
            write_compressed(start, world);
            // The host loads it too, since a load rebuilds physics.
            parts_.loop->load_world(world);
        } catch (...) {
            end({DisconnectReason::Closed, "the world could not be sent"});
            throw;
        }
        lobby_->advertise("", {});
    }
    session.send(other_players, NetChannel::Reliable, start);
    begin_playing(roster);
}

void NetSystem::take_start(ByteReader& in) {
    Roster roster;
    if (mode_ != NetMode::ClientServer) {
        for (std::uint32_t count = in.below(max_players + 1); count > 0; --count) {
            const auto number = static_cast<std::int32_t>(in.below(max_players));
            roster[number] = read_text(in, max_name_size);
        }
        ByteReader::require(roster.contains(local_player_), "this game is not among the players");
        parts_.loop->load_world(read_compressed(in));
        current_->session->send(other_players, NetChannel::Reliable, Message(Topic::Start));
    }
    begin_playing(roster);
    for (const auto& [player, messages] : std::exchange(current_->early, {})) {
        try {
            for (ByteReader all(messages); !all.rest().empty();) {
                ByteReader early(all.block());
                on_message(player, early.value<Topic>(), early);
            }
        } catch (const Error& error) {
            current_->session->drop(player, parting_for(error));
        }
    }
}

void NetSystem::begin_playing(const Roster& roster) {
    Current& match = *current_;
    parts_.loop->set_in_match(true);
    match.session->has_started = true;
    if (mode_ == NetMode::Rollback) {
        match.strategy = std::make_unique<Rollback>(match_parts(), roster);
    } else if (mode_ == NetMode::Custom) {
        auto custom = std::make_unique<CustomStrategy>(match_parts(), roster, own_strategy_);
        match.custom = custom.get();
        match.strategy = std::move(custom);
    } else if (match.session->is_host()) {
        match.strategy = std::make_unique<Server>(match_parts(), *match.schema);
    } else {
        match.strategy = std::make_unique<Client>(match_parts(), *match.schema, predicted_);
    }
    announce({.kind = NetEventKind::Started, .player = local_player_, .tick = parts_.world.tick()});
}

void NetSystem::end(Parting parting) {
    const std::shared_ptr<Current> match = std::exchange(current_, nullptr);
    Session& session = *match->session;
    if (parting.text.empty()) {
        parting.text = disconnect_text(parting.reason);
    }
    announce({NetEventKind::Ended, local_player_, parting.reason, parting.text});
    hub_.stop_listening();
    lobby_->advertise("", {});
    calls_.forget(other_players);

    const bool is_over = parting.reason == DisconnectReason::Finished;
    const auto part = [&] {
        // Each game of a rollback match finds for itself that a tick has ended it.
        const bool all_know =
            match->strategy && match->strategy->is_finished() && mode_ == NetMode::Rollback;
        if (is_over && session.is_host() && !all_know) {
            session.send(other_players, NetChannel::Reliable, Message(Topic::End));
        }
        session.close(is_over ? DisconnectReason::Finished : DisconnectReason::Closed);
    };
    if (!match->strategy) {
        part();
        return;
    }
    frames_to_hold_ = 2;
    parts_.loop->set_in_match(false);
    try {
        match->strategy->stop();
    } catch (...) {
        part();
        throw;
    }
    part();
}

/// An end that was asked for in this frame keeps its reason.
void NetSystem::quit_match() {
    if (current_) {
        end(current_->ending.value_or(Parting{DisconnectReason::Closed}));
    }
}

void NetSystem::on_entered() {
    mode_ = current_->session->def.mode;
    local_player_ = current_->session->local_player;
    stats_ = {};
    announce({.kind = NetEventKind::Entered, .player = local_player_});
}

void NetSystem::on_joined(const Peer& peer) {
    announce({.kind = NetEventKind::Joined, .player = peer.player, .text = peer.name});
    if (current_->strategy && current_->session->is_host()) {
        current_->session->send(peer.player, NetChannel::Reliable, Message(Topic::Start));
        current_->strategy->add_player(peer);
    }
}

void NetSystem::on_left(std::int32_t player, const Parting& parting) {
    // This game is about to find the same end.
    const bool is_over = parting.reason == DisconnectReason::Finished && current_->strategy &&
                         mode_ != NetMode::ClientServer;
    if (!is_over) {
        announce({NetEventKind::Left, player, parting.reason, parting.text});
    }
    calls_.forget(player);
    current_->early.erase(player);
    if (current_->strategy) {
        current_->strategy->remove_player(player, parting.reason);
    }
}

void NetSystem::on_message(std::int32_t player, Topic topic, ByteReader& in) {
    Current& match = *current_;
    if (const auto early = match.early.find(player); early != match.early.end()) {
        ByteReader::require(early->second.size() < most_early_bytes, "the match has not started");
        Message message(topic);
        message.raw(in.rest());
        ByteWriter(early->second).block(message.bytes());
    } else if (topic == Topic::Start && player != host_player) {
        ByteReader::require(mode_ != NetMode::ClientServer &&
                                (match.strategy || !match.session->is_host()),
                            "the host has not started the match");
        if (!match.strategy) {
            match.early.try_emplace(player);
        }
    } else if (topic == Topic::Start) {
        ByteReader::require(!match.strategy, "the match has started already");
        take_start(in);
    } else if (topic == Topic::End) {
        ByteReader::require(player == host_player, "only the host may send it");
        on_ended({DisconnectReason::Finished});
    } else if (topic == Topic::Message) {
        announce({.kind = NetEventKind::Message,
                  .player = player,
                  .data = {in.rest().begin(), in.rest().end()}});
    } else if (topic == Topic::Call || topic == Topic::Reply) {
        calls_.receive(player, topic, in.rest());
    } else if (match.strategy) {
        match.strategy->receive(player, topic, in);
    }
}

void NetSystem::on_ended(const Parting& parting) {
    if (!current_->ending) {
        current_->ending = parting;
    }
}

} // namespace karat::net
