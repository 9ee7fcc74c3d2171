#include "net/protocol.hpp"

#include "input/checks.hpp"
#include "unicode/text_checks.hpp"

#include <lz4.h>

#include <utility>

namespace karat::net {

std::string read_text(ByteReader& in, std::size_t limit) {
    const std::string_view text = in.text();
    check_text(text, limit, "a text");
    return std::string(text);
}

void check_match(const MatchDef& def) {
    require_enum(def.mode, NetMode::Custom, "NetMode");
    const bool has_server = def.mode == NetMode::ClientServer;
    require_between(def.max_players, 1, has_server ? max_server_players : max_players,
                    "the match's max_players");
    require_between(def.start_with, 0, def.max_players, "the match's start_with");
    require_between(def.input_delay, 0, 30, "the match's input_delay");
    require_between(def.max_prediction, 0, 120, "the match's max_prediction");
    require_between(def.snapshot_interval, 1, 60, "the match's snapshot_interval");
    require_between(def.interpolation_delay, 0, 120, "the match's interpolation_delay");
    require_between(def.interest_radius, 0, max_coordinate, "the match's interest_radius");
    check_text(def.name, max_name_size, "the match's name");
    if (def.dedicated && !has_server) {
        fail(ErrorCode::InvalidArgument, "only a client-server match can have a dedicated host");
    }
}

void write_match(ByteWriter& out, const MatchDef& def) {
    out.value(def.mode);
    for (const std::int32_t number : {def.max_players, def.input_delay, def.max_prediction,
                                      def.snapshot_interval, def.interpolation_delay}) {
        out.number(static_cast<std::uint64_t>(number));
    }
    out.flag(def.check_hashes);
    out.flag(def.dedicated);
}

MatchDef read_match(ByteReader& in) {
    MatchDef def{.mode = read_enum(in, NetMode::Custom)};
    for (std::int32_t* number : {&def.max_players, &def.input_delay, &def.max_prediction,
                                 &def.snapshot_interval, &def.interpolation_delay}) {
        *number = static_cast<std::int32_t>(in.below(INT32_MAX));
    }
    def.check_hashes = in.flag();
    def.dedicated = in.flag();
    check_match(def);
    return def;
}

void write_compressed(ByteWriter& out, Bytes data) {
    if (data.size() > max_world_size) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("the world takes {} bytes, and a match can send at most {}", data.size(),
                         max_world_size));
    }
    const auto size = static_cast<int>(data.size());
    std::vector<std::byte> packed(data.size());
    const int packed_size =
        LZ4_compress_default(reinterpret_cast<const char*>(data.data()),
                             reinterpret_cast<char*>(packed.data()), size, size);
    const bool is_packed = packed_size > 0;
    out.number(is_packed ? data.size() : 0);
    out.raw(is_packed ? Bytes(packed).first(static_cast<std::size_t>(packed_size)) : data);
}

std::vector<std::byte> read_compressed(ByteReader& in) {
    constexpr std::uint64_t best_ratio = 256;
    const std::uint32_t size = in.below(max_world_size + 1);
    const Bytes packed = in.raw(in.rest().size());
    if (size == 0) {
        return {packed.begin(), packed.end()};
    }
    ByteReader::require(size <= packed.size() * best_ratio, "it cannot unpack to that size");
    std::vector<std::byte> data(size);
    const int got = LZ4_decompress_safe(reinterpret_cast<const char*>(packed.data()),
                                        reinterpret_cast<char*>(data.data()),
                                        static_cast<int>(packed.size()), static_cast<int>(size));
    ByteReader::require(std::cmp_equal(got, size), "it does not unpack");
    return data;
}

} // namespace karat::net
