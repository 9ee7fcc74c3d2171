#include "serve/service.hpp"

#include <utility>

namespace karat::serve {

namespace {

constexpr std::string_view no_store = "the lobby service cannot reach its store";
constexpr double beats_per_lease = 5;
constexpr std::size_t least_changes_per_checkpoint = 256;
constexpr std::size_t full_mail_size = std::size_t{256} << 10U;
/// With more than this waiting for the store, nothing more is relayed through it.
constexpr std::size_t congested_bytes = std::size_t{32} << 20U;
/// It leaves room for the largest lobby.
constexpr std::size_t full_part_size = network::max_message_size - 8192;

} // namespace

Service::Service(const network::ProviderSource& providers, const ServiceConfig& config,
                 std::unique_ptr<Store> store)
    : report_(config.report ? config.report : [](const std::string&) {}), lease_(config.lease),
      store_(std::move(store)),
      clients_(providers, config.transports, config.listen, *this, report_) {
    require_between(config.lease, 0.5, 600.0, "the lease");
}

bool Service::step(double now) {
    is_busy_ = false;
    poll_store(now);
    clients_.poll(now);
    if (has_store_ && is_open_ && now >= next_beat_) {
        next_beat_ = now + (lease_ / beats_per_lease);
        append({.kind = Change::Kind::Beat, .player = {.instance = instance_}});
    }
    post_mail();
    store_->flush();
    clients_.flush();
    return is_busy_;
}

void Service::close() {
    is_open_ = false;
    clients_.close();
    append({.kind = Change::Kind::Retire, .player = {.instance = instance_}});
}

void Service::request(Client& client, lobby::Request request) {
    is_busy_ = true;
    const Player player{instance_, client.id};
    if (!has_store_) {
        if (request.kind != lobby::Ask::Leave) {
            refused(player, no_store);
        }
        return;
    }
    const bool may_create =
        request.kind == lobby::Ask::Create || request.kind == lobby::Ask::QuickMatch;
    client.has_asked = true;
    ++client.unanswered;
    append({.kind = Change::Kind::Request,
            .player = player,
            .game = client.game,
            .player_name = client.name,
            .new_id = may_create ? new_lobby_id() : std::string(),
            .request = std::move(request)});
}

bool Service::relay(const Client& client, std::uint32_t to, bool reliable,
                    std::span<const std::byte> data) {
    is_busy_ = true;
    // A game may not have heard yet that one of the two has left, so that is no offence.
    const Player sender{instance_, client.id};
    const Room* room = directory_.room_of(sender);
    const Seat* receiver = room != nullptr ? room->seat_numbered(to) : nullptr;
    if (receiver == nullptr) {
        return true;
    }
    if (receiver->player.instance == instance_) {
        deliver(receiver->player, room->seat_of(sender)->number, reliable, data);
        return true;
    }
    if (store_->backlog() > congested_bytes) {
        return !reliable;
    }
    lobby::Bytes& mail = mail_[receiver->player.instance];
    ByteWriter out(mail);
    out.value(sender);
    out.number(receiver->player.client);
    out.number(to);
    out.flag(reliable);
    out.block(data);
    if (mail.size() >= full_mail_size) {
        post_mail();
    }
    return true;
}

void Service::gone(Client& client) {
    if (client.has_asked) {
        request(client, {.kind = lobby::Ask::Leave});
    }
}

void Service::changed(const Room& room) {
    for (const Seat& told : room.seats) {
        if (told.player.instance == instance_) {
            ByteWriter out = compose();
            out.value(lobby::Say::State);
            out.number(told.number);
            lobby::write_lobby(out, room.lobby);
            for (const Seat& seat : room.seats) {
                lobby::write_member(out, seat.number, seat.name, seat.ready);
            }
            clients_.send(told.player.client, scratch_);
        }
    }
}

void Service::left(Player player, std::string_view why) {
    tell(player, lobby::Say::Left, why);
}

void Service::refused(Player player, std::string_view why) {
    tell(player, lobby::Say::Refused, why);
}

void Service::poll_store(double now) {
    store_->poll(now, store_events_);
    for (const StoreEvent& event : store_events_) {
        try {
            if (event.kind == StoreEvent::Kind::Loaded) {
                take_loaded(event);
            } else if (event.kind == StoreEvent::Kind::Lost) {
                take_loss(event.text);
            } else if (has_store_ && event.kind == StoreEvent::Kind::Change) {
                take_change(event);
            } else if (has_store_) {
                take_mail(event.data);
            }
        } catch (const Error& error) {
            report_("Ignored something in the store: " + error.info().message);
        }
    }
    store_events_.clear();
    // A checkpoint costs as much as there are lobbies, so they come no oftener than that.
    if (has_store_ &&
        changes_since_checkpoint_ > std::max(least_changes_per_checkpoint, directory_.size())) {
        changes_since_checkpoint_ = 0;
        store_->checkpoint(directory_.save());
    }
}

void Service::take_loaded(const StoreEvent& event) {
    directory_.load(event.data);
    has_store_ = true;
    loss_.clear();
    changes_since_checkpoint_ = 0;
    if (const std::uint64_t former = std::exchange(instance_, event.instance); former != 0) {
        append({.kind = Change::Kind::Retire, .player = {.instance = former}});
    }
    report_("Ready");
}

void Service::take_change(const StoreEvent& event) {
    ++changes_since_checkpoint_;
    const Change change = read_change(event.data);
    directory_.apply(change, event.time_ms);
    if (change.kind == Change::Kind::Beat || change.player.instance != instance_) {
        return;
    }
    if (change.kind == Change::Kind::Retire) {
        has_store_ = false;
        return;
    }
    is_busy_ = true;
    if (const auto found = clients_.all().find(change.player.client);
        found != clients_.all().end()) {
        --found->second.unanswered;
        if (change.request.kind == lobby::Ask::Search) {
            answer_search(change);
        }
    }
}

void Service::take_mail(std::span<const std::byte> mail) {
    is_busy_ = true;
    for (ByteReader in(mail); !in.rest().empty();) {
        const auto sender = in.value<Player>();
        const Player receiver{instance_, in.number()};
        const std::uint32_t to = in.below(UINT32_MAX);
        const bool reliable = in.flag();
        const std::span<const std::byte> data = in.block();
        ByteReader::require(data.size() < full_part_size, "a message is too long");
        // Either may have moved on since it was posted.
        const Room* room = directory_.room_of(receiver);
        const Seat* from = room != nullptr ? room->seat_of(sender) : nullptr;
        if (from != nullptr && room->seat_of(receiver)->number == to) {
            deliver(receiver, from->number, reliable, data);
        }
    }
}

void Service::take_loss(const std::string& why) {
    if (std::exchange(loss_, why) != why) {
        report_("Cannot use the store: " + why);
    }
    // Messages between members may be missing, so no lobby can go on as if nothing had happened.
    for (auto& [id, client] : clients_.all()) {
        const Player player{instance_, id};
        if (directory_.room_of(player) != nullptr) {
            left(player, no_store);
        }
        for (; client.unanswered > 0; --client.unanswered) {
            refused(player, no_store);
        }
    }
    has_store_ = false;
    directory_.load({});
}

void Service::append(Change change) {
    // A player's last words must come before the news that they have left.
    post_mail();
    change.lease_ms = static_cast<std::uint64_t>(lease_ * 1000);
    store_->append(write_change(change));
}

void Service::post_mail() {
    for (const auto& [instance, mail] : mail_) {
        store_->post(instance, mail);
    }
    mail_.clear();
}

ByteWriter Service::compose() {
    scratch_.clear();
    return ByteWriter(scratch_);
}

void Service::tell(Player player, lobby::Say kind, std::string_view text) {
    if (player.instance == instance_) {
        ByteWriter out = compose();
        out.value(kind);
        out.text(text);
        clients_.send(player.client, scratch_);
    }
}

void Service::deliver(Player to, std::uint32_t from, bool reliable,
                      std::span<const std::byte> data) {
    ByteWriter out = compose();
    lobby::write_relay(out, lobby::Say::Relay, from, reliable, data);
    clients_.send(to.client, scratch_, reliable);
}

void Service::answer_search(const Change& change) {
    const std::vector<const Room*> found = directory_.find(change.game, change.request.filter);
    auto next = found.begin();
    do {
        lobby::Bytes part;
        for (ByteWriter lobbies(part); next != found.end() && part.size() < full_part_size;
             ++next) {
            lobby::write_lobby(lobbies, (*next)->lobby);
        }
        ByteWriter out = compose();
        out.value(lobby::Say::Found);
        out.flag(next == found.end());
        out.raw(part);
        clients_.send(change.player.client, scratch_);
    } while (next != found.end());
}

std::string Service::new_lobby_id() {
    // Fifty bits, without the letters that look like digits.
    constexpr std::string_view letters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    std::uint64_t bits = (std::uint64_t{random_()} << 32U) | random_();
    std::string id(10, ' ');
    for (char& letter : id) {
        letter = letters[bits % letters.size()];
        bits /= letters.size();
    }
    return id;
}

} // namespace karat::serve
