// Works out the costs of a map's cells from its tiles, and keeps them in step with its edits.
#pragma once

#include "paths/terrain.hpp"
#include "tilemap/map_data.hpp"
#include "tilemap/map_edits.hpp"

#include <karat/paths.hpp>

#include <optional>
#include <unordered_map>

namespace karat::paths {

/// The cells of `whole` that the options let a search use.
CellRect searched_area(CellRect whole, const PathOptions& options);

/// For one version of a map's file, and one way to read it.
class MapCosts {
public:
    /// `path` names the map in errors.
    MapCosts(const tilemap::MapData& map, std::string path, const PathOptions& options);

    /// Makes `terrain` match the map with these edits. Returns whether any cost changed.
    bool update(const tilemap::MapEdit& edit, std::optional<Terrain>& terrain);
    /// Of the lowest layer that it reads.
    [[nodiscard]] Vec2 offset() const {
        return layers_.empty() ? Vec2() : layers_.front().layer->info.offset;
    }

private:
    /// What a tile or layer says about its cell. A higher one overrules it.
    struct Verdict {
        std::optional<bool> solid;
        std::optional<std::uint8_t> cost;
    };
    struct ReadLayer {
        const tilemap::Layer* layer;
        Verdict verdict;
        bool all_walls;
        /// The edits that the terrain has. A chunk that is held here is copied before a write, so
        /// one with the same address has the same tiles.
        tilemap::TileGrid changes{tilemap::unchanged};
        std::uint64_t changes_hash = 0;
    };

    [[nodiscard]] Verdict judge(const tilemap::Properties& properties, std::string_view what) const;
    const Verdict& judge_tile(std::uint32_t tile);
    /// Around every tile, whatever was there before.
    [[nodiscard]] CellRect whole_area() const;
    /// Takes on the edits, and lists the chunks that may differ.
    std::vector<CellRect> follow(const tilemap::MapEdit& edit);
    /// Returns whether any cost changed.
    bool paint(CellRect cells, Terrain& terrain);

    const tilemap::MapData* map_;
    std::string path_;
    PathOptions options_;
    /// From the bottom up.
    std::vector<ReadLayer> layers_;
    std::unordered_map<std::uint32_t, Verdict> tiles_;
};

} // namespace karat::paths
