// The changes to maps, as saved games hold them.
#include "core/byte_stream.hpp"
#include "tilemap/limits.hpp"
#include "tilemap/map_edits.hpp"

#include <algorithm>
#include <utility>

namespace karat::tilemap {

namespace {

constexpr std::uint64_t edits_version = 1;
static_assert(TileGrid::side == 32, "a change needs a new version");
constexpr std::uint64_t any_u32 = std::uint64_t{1} << 32U;
/// Around every chunk that a map can have.
constexpr std::int32_t edits_reach = max_coordinate + TileGrid::side;

/// Each chunk is its corner, and then runs of equal cells.
void write_changed_tiles(ByteWriter& out, const TileGrid& tiles) {
    const CellRect all{-edits_reach, -edits_reach, edits_reach * 2, edits_reach * 2};
    tiles.each_chunk(all, [&](CellRect part, const TileGrid::Chunk& chunk) {
        out.flag(true);
        out.signed_number(part.x / TileGrid::side);
        out.signed_number(part.y / TileGrid::side);
        for (std::span<const std::uint32_t> rest = chunk; !rest.empty();) {
            const auto other = std::ranges::find_if(rest, [&](auto at) { return at != rest[0]; });
            const auto length = static_cast<std::size_t>(other - rest.begin());
            out.number(length - 1);
            // This wraps, which makes the commonest value, `unchanged`, the shortest.
            out.number(rest[0] + 1U);
            rest = rest.subspan(length);
        }
    });
    out.flag(false);
}

std::int32_t read_corner(ByteReader& in) {
    constexpr std::int64_t most = max_coordinate / TileGrid::side;
    const std::int64_t chunks = in.signed_number();
    ByteReader::require(chunks >= -most && chunks <= most, "a changed tile is too far away");
    return static_cast<std::int32_t>(chunks) * TileGrid::side;
}

void read_changed_tiles(ByteReader& in, LayerEdit& layer, std::int64_t& cells_left) {
    constexpr std::int32_t cells = TileGrid::side * TileGrid::side;
    while (in.flag()) {
        cells_left -= cells;
        ByteReader::require(cells_left >= 0, "it changes more tiles than maps can have");
        const Cell corner{read_corner(in), read_corner(in)};
        for (std::int32_t index = 0; index < cells;) {
            const std::int32_t end = index + 1 + static_cast<std::int32_t>(in.below(cells - index));
            const std::uint32_t tile = in.below(any_u32) - 1U;
            for (; index < end; ++index) {
                layer.set_tile(
                    {corner.x + (index % TileGrid::side), corner.y + (index / TileGrid::side)},
                    tile, unchanged);
            }
        }
    }
}

template <typename T>
void write_if_set(ByteWriter& out, const std::optional<T>& value) {
    out.flag(value.has_value());
    if (value) {
        out.value(*value);
    }
}

template <typename T>
std::optional<T> read_if_set(ByteReader& in) {
    return in.flag() ? std::optional(in.value<T>()) : std::nullopt;
}

void write_map_edit(ByteWriter& out, const MapEdit& edit) {
    out.number(edit.layers.size());
    for (const auto& [id, layer] : edit.layers) {
        out.number(id);
        write_if_set(out, layer.visible);
        write_if_set(out, layer.tint);
        write_if_set(out, layer.draw_layer);
        write_changed_tiles(out, layer.tiles);
    }
    out.number(edit.object_visibility.size());
    for (const auto& [id, visible] : edit.object_visibility) {
        out.number(id);
        out.flag(visible);
    }
}

MapEdit read_map_edit(ByteReader& in, std::int64_t& cells_left) {
    MapEdit edit;
    for (std::uint32_t left = in.count(); left > 0; --left) {
        LayerEdit& layer = edit.layers[in.below(any_u32)];
        if (in.flag()) {
            layer.visible = in.flag();
        }
        layer.tint = read_if_set<Color>(in);
        layer.draw_layer = read_if_set<std::int32_t>(in);
        read_changed_tiles(in, layer, cells_left);
    }
    for (std::uint32_t left = in.count(); left > 0; --left) {
        const std::uint32_t id = in.below(any_u32);
        edit.object_visibility[id] = in.flag();
    }
    return edit;
}

} // namespace

void MapEdits::write_portable(std::vector<std::byte>& bytes) const {
    ByteWriter out(bytes);
    out.number(edits_version);
    for (const auto& [key, edit] : *state_) {
        if (world_->alive({key.first})) {
            out.value(key.first);
            out.value(key.second);
            write_map_edit(out, *edit);
        }
    }
}

void MapEdits::read_portable(std::span<const std::byte> bytes) {
    auto state = std::make_shared<State>();
    ByteReader in(bytes);
    ByteReader::require(bytes.empty() || in.number() == edits_version,
                        "its changes to maps are of an unknown version");
    std::int64_t cells_left = max_map_cells;
    while (!in.rest().empty()) {
        const Key key{in.value<std::uint64_t>(), in.value<std::uint64_t>()};
        (*state)[key] = std::make_shared<MapEdit>(read_map_edit(in, cells_left));
    }
    state_ = std::move(state);
}

} // namespace karat::tilemap
