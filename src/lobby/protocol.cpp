#include "lobby/protocol.hpp"

#include "core/hash.hpp"
#include "lobby/checks.hpp"
#include "unicode/text_checks.hpp"

namespace karat::lobby {

namespace {

void write_count(ByteWriter& out, std::int32_t count) {
    out.number(static_cast<std::uint64_t>(count));
}

std::int32_t read_count(ByteReader& in, std::int32_t most) {
    return static_cast<std::int32_t>(in.below(static_cast<std::uint64_t>(most) + 1));
}

void write_tag(ByteWriter& out, const LobbyTag& tag) {
    out.text(tag.key);
    out.text(tag.value);
}

LobbyTag read_tag(ByteReader& in) {
    LobbyTag tag{.key = read_text(in, max_key_size), .value = read_text(in, max_value_size)};
    ByteReader::require(!tag.key.empty(), "a tag has no key");
    return tag;
}

void write_tags(ByteWriter& out, const std::vector<LobbyTag>& tags) {
    out.number(tags.size());
    for (const LobbyTag& tag : tags) {
        write_tag(out, tag);
    }
}

std::vector<LobbyTag> read_tags(ByteReader& in) {
    std::vector<LobbyTag> tags(in.below(max_tags + 1));
    for (LobbyTag& tag : tags) {
        tag = read_tag(in);
    }
    return tags;
}

bool has_filter(Ask kind) {
    return kind == Ask::Search || kind == Ask::QuickMatch;
}

bool has_def(Ask kind) {
    return kind == Ask::Create || kind == Ask::QuickMatch;
}

} // namespace

std::uint64_t game_key(std::string_view game) {
    return hash_bytes(std::as_bytes(std::span(game)), net_version);
}

Bytes hello_message(std::string_view game, std::string_view player_name) {
    Bytes message;
    ByteWriter out(message);
    out.value(Ask::Hello);
    out.value(protocol_magic);
    out.number(protocol_version);
    out.value(game_key(game));
    out.text(player_name);
    return message;
}

std::string read_text(ByteReader& in, std::size_t most) {
    const std::string_view text = in.text();
    check_text(text, most, "a text");
    return std::string(text);
}

void require_end(const ByteReader& in) {
    ByteReader::require(in.rest().empty(), "it goes on too long");
}

void write_request(ByteWriter& out, const Request& request) {
    out.value(request.kind);
    if (has_filter(request.kind)) {
        out.text(request.filter.name);
        write_tags(out, request.filter.tags);
        out.flag(request.filter.joinable);
        write_count(out, request.filter.limit);
    }
    if (has_def(request.kind)) {
        out.text(request.def.name);
        write_count(out, request.def.max_members);
        write_tags(out, request.def.tags);
        out.flag(request.def.listed);
    }
    if (request.kind == Ask::Join) {
        out.text(request.id);
    } else if (request.kind == Ask::SetReady) {
        out.flag(request.ready);
    } else if (request.kind == Ask::SetTag) {
        write_tag(out, request.tag);
    }
}

Request read_request(ByteReader& in) {
    Request request{.kind = in.value<Ask>()};
    ByteReader::require(request.kind >= Ask::Search && request.kind <= Ask::Reopen,
                        "it is no request");
    if (has_filter(request.kind)) {
        request.filter = {.name = read_text(in, max_name_size),
                          .tags = read_tags(in),
                          .joinable = in.flag(),
                          .limit = read_count(in, max_found)};
        check_filter(request.filter);
    }
    if (has_def(request.kind)) {
        request.def = {.name = read_text(in, max_name_size),
                       .max_members = read_count(in, max_lobby_size),
                       .tags = read_tags(in),
                       .listed = in.flag()};
        check_def(request.def);
    }
    if (request.kind == Ask::Join) {
        request.id = read_text(in, max_id_size);
    } else if (request.kind == Ask::SetReady) {
        request.ready = in.flag();
    } else if (request.kind == Ask::SetTag) {
        request.tag = read_tag(in);
    }
    require_end(in);
    return request;
}

void write_lobby(ByteWriter& out, const Lobby& lobby) {
    out.text(lobby.id);
    out.text(lobby.name);
    write_count(out, lobby.member_count);
    write_count(out, lobby.max_members);
    out.flag(lobby.started);
    write_tags(out, lobby.tags);
}

Lobby read_lobby(ByteReader& in) {
    Lobby lobby{.id = read_text(in, max_id_size),
                .name = read_text(in, max_name_size),
                .member_count = read_count(in, max_lobby_size),
                .max_members = read_count(in, max_lobby_size),
                .started = in.flag(),
                .tags = read_tags(in)};
    ByteReader::require(!lobby.id.empty() && lobby.member_count > 0 &&
                            lobby.member_count <= lobby.max_members,
                        "a lobby cannot be so");
    return lobby;
}

std::vector<LobbyMember> read_members(ByteReader& in, const Lobby& lobby, std::uint32_t local) {
    std::vector<LobbyMember> members(static_cast<std::size_t>(lobby.member_count));
    std::uint32_t previous = 0;
    bool has_local = false;
    for (LobbyMember& member : members) {
        member = {.number = in.below(UINT32_MAX),
                  .name = read_text(in, max_name_size),
                  .ready = in.flag(),
                  .is_owner = previous == 0};
        member.is_local = member.number == local;
        has_local = has_local || member.is_local;
        ByteReader::require(member.number > previous, "the members are out of order");
        previous = member.number;
    }
    ByteReader::require(has_local, "this game is not among the members");
    return members;
}

void write_member(ByteWriter& out, std::uint32_t number, std::string_view name, bool ready) {
    out.number(number);
    out.text(name);
    out.flag(ready);
}

} // namespace karat::lobby
