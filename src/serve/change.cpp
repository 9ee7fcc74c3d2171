#include "serve/change.hpp"

#include "lobby/checks.hpp"

namespace karat::serve {

lobby::Bytes write_change(const Change& change) {
    lobby::Bytes bytes;
    ByteWriter out(bytes);
    out.value(change.kind);
    out.value(change.player);
    out.number(change.lease_ms);
    if (change.kind == Change::Kind::Request) {
        out.value(change.game);
        out.text(change.player_name);
        out.text(change.new_id);
        lobby::write_request(out, change.request);
    }
    return bytes;
}

Change read_change(std::span<const std::byte> bytes) {
    ByteReader in(bytes);
    Change change{
        .kind = in.value<Change::Kind>(), .player = in.value<Player>(), .lease_ms = in.number()};
    if (change.kind == Change::Kind::Request) {
        change.game = in.value<std::uint64_t>();
        change.player_name = lobby::read_text(in, lobby::max_name_size);
        change.new_id = lobby::read_text(in, lobby::max_id_size);
        change.request = lobby::read_request(in);
    }
    return change;
}

} // namespace karat::serve
