#include "tile_colliders/map_chunks.hpp"

#include "core/hash.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace karat::tile_colliders {

namespace {

constexpr double cells_in_chunk = 32;
constexpr std::int32_t farthest_chunk = 1 << 29;

using ChunkPlace = std::pair<std::int32_t, std::int32_t>;

std::int32_t chunk_at(double coordinate, double side) {
    constexpr double farthest = farthest_chunk;
    return static_cast<std::int32_t>(
        std::floor(std::fmax(-farthest, std::fmin(coordinate / side, farthest))));
}

/// Rows and columns. Nothing if there are too many.
std::optional<std::set<ChunkPlace>> chunks_near(const std::vector<Area>& areas, Point size) {
    std::set<ChunkPlace> places;
    for (const Area& area : areas) {
        const auto [low, high] = area.grown(outline_margin);
        const std::int32_t left = chunk_at(low.x, size.x);
        const std::int32_t right = chunk_at(high.x, size.x);
        const std::int32_t top = chunk_at(low.y, size.y);
        const std::int32_t bottom = chunk_at(high.y, size.y);
        const std::int64_t count = std::int64_t{right - left + 1} * (bottom - top + 1);
        if (std::cmp_greater(count + std::ssize(places), MapChunks::limit)) {
            return std::nullopt;
        }
        for (std::int32_t row = top; row <= bottom; ++row) {
            for (std::int32_t column = left; column <= right; ++column) {
                places.emplace(row, column);
            }
        }
    }
    return places;
}

std::uint64_t key_of(ChunkPlace place) {
    return (static_cast<std::uint64_t>(place.first + farthest_chunk) << 32U) |
           static_cast<std::uint64_t>(place.second + farthest_chunk);
}

std::uint64_t hash_shapes(const std::vector<Shape>& shapes, std::uint64_t hash) {
    for (const auto& [points, is_line, finish] : shapes) {
        const std::array numbers{finish.friction, finish.restitution, finish.one_way ? 1.0F : 0};
        hash = hash_bytes(std::as_bytes(std::span(numbers)), hash);
        hash = hash_bytes(std::as_bytes(std::span(points)), hash);
    }
    return hash;
}

/// Whether each layer that `a` has changed has the same tiles in `b`.
bool has_tiles_of(const tilemap::MapEdit& a, const tilemap::MapEdit& b) {
    return std::ranges::all_of(a.layers, [&](const auto& entry) {
        const auto other = b.layers.find(entry.first);
        return entry.second.tiles_hash == (other != b.layers.end() ? other->second.tiles_hash : 0);
    });
}

} // namespace

bool MapChunks::is_current(const tilemap::MapEdit& edit) const {
    return edit_ && has_tiles_of(edit, *edit_) && has_tiles_of(*edit_, edit) &&
           (!has_objects_ || edit.object_visibility == edit_->object_visibility);
}

MapChunks::Problem MapChunks::update(const Choice& choice, const tilemap::MapData& map,
                                     const tilemap::MapEdit& edit) {
    MapShapes source(choice, map, edit);
    const Point size{map.grid.tile_width * cells_in_chunk, map.grid.tile_height * cells_in_chunk};
    const auto places =
        chunks_near(is_whole_ ? source.changed_since(*edit_) : source.occupied(), size);
    edit_ = edit;
    has_objects_ = source.has_objects();
    is_whole_ = places.has_value();
    if (!places) {
        chunks_.clear();
        hash_ = 0;
        return Problem::TooLarge;
    }
    for (const ChunkPlace& place : *places) {
        const Point origin{place.second * size.x, place.first * size.y};
        const Area area{origin, {origin.x + size.x, origin.y + size.y}};
        std::vector<Shape> shapes;
        if (choice.collider.sensor) {
            shapes = source.gather(area);
            std::erase_if(shapes, [](const Shape& shape) { return shape.is_line; });
        } else {
            shapes = trace_outlines(source.gather(area.grown(outline_margin)), area);
        }
        replace(key_of(place), {origin, std::move(shapes)});
    }
    return source.has_layer() ? Problem::None : Problem::NoSuchLayer;
}

void MapChunks::replace(std::uint64_t key, Chunk chunk) {
    if (const auto old = chunks_.extract(key)) {
        hash_ -= old.mapped().hash;
    }
    if (!chunk.shapes.empty()) {
        chunk.hash = hash_shapes(chunk.shapes, key);
        hash_ += chunk.hash;
        chunks_.emplace(key, std::move(chunk));
    }
}

} // namespace karat::tile_colliders
