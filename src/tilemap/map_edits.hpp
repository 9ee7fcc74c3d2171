// What a game has changed in its maps. It is simulation state, which snapshots share until either
// side writes, and then they copy only the chunks that it touches.
#pragma once

#include "tilemap/tile_grid.hpp"

#include <karat/world.hpp>

#include <map>
#include <optional>

namespace karat::tilemap {

struct Layer;

struct LayerEdit {
    std::optional<bool> visible;
    std::optional<Color> tint;
    std::optional<std::int32_t> draw_layer;
    TileGrid tiles{unchanged};
    /// A sum over the changed cells, so that hashing need not visit them.
    std::uint64_t tiles_hash = 0;

    /// `own` is the tile that the map itself has there.
    void set_tile(Cell cell, std::uint32_t tile, std::uint32_t own);
};

/// The parts of a layer's look that a game can change.
struct LayerStyle {
    bool visible;
    Color tint;
    std::int32_t draw_layer;
};

/// One entity's changes to one map. Layers and objects are named by id, which a reload keeps.
struct MapEdit {
    std::map<std::uint32_t, LayerEdit> layers;
    std::map<std::uint32_t, bool> object_visibility;

    [[nodiscard]] LayerTiles tiles_of(const Layer& layer) const;
    [[nodiscard]] LayerStyle style_of(const Layer& layer) const;
    [[nodiscard]] bool shows(const MapObject& object) const;
};

class MapEdits {
public:
    /// Joins the world's snapshots and hash, so it must not move.
    explicit MapEdits(World& world);
    MapEdits(const MapEdits&) = delete;
    MapEdits& operator=(const MapEdits&) = delete;

    /// Empty if there are none.
    [[nodiscard]] const MapEdit& read(Entity entity, Asset map) const;
    MapEdit& write(Entity entity, Asset map);
    void erase(Entity entity, Asset map);
    [[nodiscard]] std::size_t memory_size() const { return size_of(state_); }

private:
    using Key = std::pair<std::uint64_t, std::uint64_t>;
    using State = std::map<Key, std::shared_ptr<MapEdit>>;

    static std::size_t size_of(const std::shared_ptr<const void>& state);
    [[nodiscard]] std::uint64_t hash() const;
    // map_edits_portable.cpp
    void write_portable(std::vector<std::byte>& bytes) const;
    void read_portable(std::span<const std::byte> bytes);

    World* world_;
    MapEdit none_;
    std::shared_ptr<State> state_ = std::make_shared<State>();
};

} // namespace karat::tilemap
