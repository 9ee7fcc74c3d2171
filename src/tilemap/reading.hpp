// Reads Tiled's maps, tilesets and templates. It runs on any thread.
#pragma once

#include "tilemap/element.hpp"
#include "tilemap/map_data.hpp"

namespace karat::tilemap {

std::unique_ptr<MapData> read_map(const Element& map, Renderer& renderer);
Tileset read_tileset(const Element& tileset);
std::unique_ptr<TemplateData> read_template(const Element& root);

/// The image of a tileset, tile or image layer. Null if it has none.
MapImage read_image(const Element& owner);
Properties read_properties(const Element& owner);
/// Tiled has called it both "class" and "type".
std::optional<std::string> read_class(const Element& owner);
std::vector<ObjectSource> read_objects(const Element& group);

/// What a map's layers have taken so far.
struct CellTotals {
    std::int64_t cells = 0;
    std::size_t chunks = 0;
};
TileGrid read_cells(const Element& layer, const MapGrid& grid, CellTotals& totals);

} // namespace karat::tilemap
