#include "serve/directory.hpp"

#include "lobby/checks.hpp"

#include <algorithm>
#include <utility>

namespace karat::serve {

namespace {

/// Empty if it has none.
std::string_view tag_value(const Lobby& lobby, const std::string& key) {
    const auto tag = std::ranges::find(lobby.tags, key, &LobbyTag::key);
    return tag != lobby.tags.end() ? std::string_view(tag->value) : std::string_view();
}

/// Returns false if there is no room for it.
bool put_tag(Lobby& lobby, const LobbyTag& tag) {
    std::erase_if(lobby.tags, [&](const LobbyTag& old) { return old.key == tag.key; });
    if (tag.value.empty()) {
        return true;
    }
    if (lobby.tags.size() == lobby::max_tags) {
        return false;
    }
    lobby.tags.insert(std::ranges::lower_bound(lobby.tags, tag.key, {}, &LobbyTag::key), tag);
    return true;
}

bool passes(const Lobby& lobby, const LobbyFilter& filter) {
    const bool is_joinable = !lobby.started && lobby.member_count < lobby.max_members;
    return (is_joinable || !filter.joinable) && lobby.name.find(filter.name) != std::string::npos &&
           std::ranges::all_of(filter.tags, [&](const LobbyTag& tag) {
               return tag_value(lobby, tag.key) == tag.value;
           });
}

/// Returns why it is refused, or nothing.
std::string_view owners_request(Room& room, const lobby::Request& request) {
    if (request.kind == lobby::Ask::SetTag) {
        return put_tag(room.lobby, request.tag) ? "" : "the lobby has no room for another tag";
    }
    if (request.kind == lobby::Ask::Reopen) {
        room.lobby.started = false;
        for (Seat& seat : room.seats) {
            seat.ready = false;
        }
        return {};
    }
    if (room.lobby.started) {
        return "the lobby has already started";
    }
    room.lobby.started = std::ranges::all_of(std::span(room.seats).subspan(1), &Seat::ready);
    return room.lobby.started ? "" : "not everyone is ready";
}

} // namespace

const Seat* Room::seat_of(Player player) const {
    const auto seat = std::ranges::find(seats, player, &Seat::player);
    return seat != seats.end() ? &*seat : nullptr;
}

const Seat* Room::seat_numbered(std::uint32_t number) const {
    const auto seat = std::ranges::find(seats, number, &Seat::number);
    return seat != seats.end() ? &*seat : nullptr;
}

void Directory::apply(const Change& change, std::uint64_t time_ms) {
    leases_[change.player.instance] = time_ms + change.lease_ms;
    for (auto lease = leases_.begin(); lease != leases_.end();) {
        const auto [instance, end] = *lease++;
        if (end < time_ms) {
            retire(instance);
        }
    }
    if (change.kind == Change::Kind::Retire) {
        retire(change.player.instance);
    } else if (change.kind == Change::Kind::Request) {
        if (const std::string_view why = carry_out(change); !why.empty()) {
            audience_->refused(change.player, why);
        }
    }
}

std::vector<const Room*> Directory::find(std::uint64_t game, const LobbyFilter& filter) const {
    std::vector<const Room*> found;
    for (const auto& [id, room] : rooms_) {
        if (room.game == game && room.listed && passes(room.lobby, filter)) {
            found.push_back(&room);
        }
    }
    const auto end = found.begin() + std::min<std::ptrdiff_t>(std::ssize(found), filter.limit);
    std::ranges::partial_sort(found, end, [](const Room* a, const Room* b) {
        return a->seats.size() != b->seats.size() ? a->seats.size() > b->seats.size()
                                                  : a->lobby.id < b->lobby.id;
    });
    found.erase(end, found.end());
    return found;
}

const Room* Directory::room_of(Player player) const {
    const auto place = places_.find(player);
    return place != places_.end() ? place->second : nullptr;
}

std::string_view Directory::carry_out(const Change& change) {
    const lobby::Request& request = change.request;
    switch (request.kind) {
    case lobby::Ask::Search:
        return {};
    case lobby::Ask::Create:
        return create(change);
    case lobby::Ask::Join:
        return join(change);
    case lobby::Ask::QuickMatch:
        return quick_match(change);
    case lobby::Ask::Leave:
        leave(change.player);
        return {};
    default:
        break;
    }
    const auto place = places_.find(change.player);
    if (place == places_.end()) {
        return "this game is in no lobby";
    }
    Room& room = *place->second;
    if (request.kind == lobby::Ask::SetReady) {
        Seat& seat = *std::ranges::find(room.seats, change.player, &Seat::player);
        if (std::exchange(seat.ready, request.ready) == request.ready) {
            return {};
        }
    } else if (room.seats.front().player != change.player) {
        return "only the lobby's owner may do that";
    } else if (const std::string_view why = owners_request(room, request); !why.empty()) {
        return why;
    }
    audience_->changed(room);
    return {};
}

std::string_view Directory::create(const Change& change) {
    if (rooms_.contains(change.new_id)) {
        return "the new lobby's id was taken, so try again";
    }
    leave(change.player);
    const LobbyDef& def = change.request.def;
    Room& room = rooms_[change.new_id];
    room = {.lobby = {.id = change.new_id, .name = def.name, .max_members = def.max_members},
            .game = change.game,
            .listed = def.listed};
    for (const LobbyTag& tag : def.tags) {
        put_tag(room.lobby, tag);
    }
    enter(room, change);
    return {};
}

std::string_view Directory::join(const Change& change) {
    const auto found = rooms_.find(change.request.id);
    if (found == rooms_.end() || found->second.game != change.game) {
        return "there is no such lobby";
    }
    Room& room = found->second;
    if (room_of(change.player) == &room) {
        return "this game is already in that lobby";
    }
    if (room.lobby.started) {
        return "the lobby has already started";
    }
    if (room.lobby.member_count == room.lobby.max_members) {
        return "the lobby is full";
    }
    leave(change.player);
    enter(room, change);
    return {};
}

std::string_view Directory::quick_match(const Change& change) {
    leave(change.player);
    LobbyFilter filter = change.request.filter;
    filter.joinable = true;
    filter.limit = 1;
    const std::vector<const Room*> found = find(change.game, filter);
    if (found.empty()) {
        return create(change);
    }
    enter(rooms_.at(found.front()->lobby.id), change);
    return {};
}

void Directory::enter(Room& room, const Change& change) {
    room.seats.push_back(
        {.player = change.player, .number = ++room.last_number, .name = change.player_name});
    ++room.lobby.member_count;
    places_[change.player] = &room;
    audience_->changed(room);
}

void Directory::leave(Player player, std::string_view why) {
    const auto place = places_.extract(player);
    if (!place) {
        return;
    }
    Room& room = *place.mapped();
    std::erase_if(room.seats, [&](const Seat& seat) { return seat.player == player; });
    --room.lobby.member_count;
    audience_->left(player, why);
    if (room.seats.empty()) {
        rooms_.erase(rooms_.find(room.lobby.id));
    } else {
        audience_->changed(room);
    }
}

void Directory::retire(std::uint64_t instance) {
    leases_.erase(instance);
    auto place = places_.lower_bound({.instance = instance});
    while (place != places_.end() && place->first.instance == instance) {
        leave((place++)->first, "the lobby service lost touch with its other instances");
    }
}

lobby::Bytes Directory::save() const {
    lobby::Bytes bytes;
    ByteWriter out(bytes);
    out.number(leases_.size());
    for (const auto& [instance, end] : leases_) {
        out.number(instance);
        out.number(end);
    }
    for (const auto& [id, room] : rooms_) {
        lobby::write_lobby(out, room.lobby);
        out.value(room.game);
        out.flag(room.listed);
        out.number(room.last_number);
        for (const Seat& seat : room.seats) {
            out.value(seat.player);
            lobby::write_member(out, seat.number, seat.name, seat.ready);
        }
    }
    return bytes;
}

void Directory::load(std::span<const std::byte> saved) {
    rooms_.clear();
    places_.clear();
    leases_.clear();
    ByteReader in(saved);
    for (std::uint32_t left = saved.empty() ? 0 : in.count(); left > 0; --left) {
        const std::uint64_t instance = in.number();
        leases_[instance] = in.number();
    }
    while (!in.rest().empty()) {
        const Room head{.lobby = lobby::read_lobby(in),
                        .game = in.value<std::uint64_t>(),
                        .listed = in.flag(),
                        .last_number = in.below(UINT32_MAX)};
        ByteReader::require(!rooms_.contains(head.lobby.id), "two lobbies have one id");
        Room& room = rooms_[head.lobby.id] = head;
        room.seats.resize(static_cast<std::size_t>(room.lobby.member_count));
        for (Seat& seat : room.seats) {
            seat = {.player = in.value<Player>(),
                    .number = in.below(UINT32_MAX),
                    .name = lobby::read_text(in, lobby::max_name_size),
                    .ready = in.flag()};
            ByteReader::require(places_.emplace(seat.player, &room).second, "a player sits twice");
        }
    }
}

} // namespace karat::serve
