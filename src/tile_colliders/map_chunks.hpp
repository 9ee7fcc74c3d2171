// The shapes of one TileCollider, in chunks that are worked out again only where the map changes.
// They follow from the map and its changes alone, so they are not simulation state.
#pragma once

#include "tile_colliders/map_shapes.hpp"

#include <map>

namespace karat::tile_colliders {

struct Chunk {
    /// In map pixels.
    Point origin;
    /// Chains, or for a sensor polygons.
    std::vector<Shape> shapes;
    /// Of those.
    std::uint64_t hash = 0;
};

class MapChunks {
public:
    /// The most that one collider may cover.
    static constexpr std::size_t limit = std::size_t{1} << 20U;

    /// What kept the latest update from giving any chunks.
    enum class Problem : std::uint8_t { None, NoSuchLayer, TooLarge };

    /// Whether an update for the same collider and map would change nothing.
    [[nodiscard]] bool is_current(const tilemap::MapEdit& edit) const;
    /// The collider and the map must be the same each time.
    Problem update(const Choice& choice, const tilemap::MapData& map, const tilemap::MapEdit& edit);

    /// Those that have shapes. No key is the largest number.
    [[nodiscard]] const std::map<std::uint64_t, Chunk>& all() const { return chunks_; }
    /// Of all of them.
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

private:
    void replace(std::uint64_t key, Chunk chunk);

    std::map<std::uint64_t, Chunk> chunks_;
    std::uint64_t hash_ = 0;
    /// What they were made from. It shares its tiles with the game's until those are written.
    std::optional<tilemap::MapEdit> edit_;
    bool has_objects_ = false;
    bool is_whole_ = false;
};

} // namespace karat::tile_colliders
