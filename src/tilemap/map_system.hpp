// A world's support for tile maps. TileMaps is its public face.
#pragma once

#include "tilemap/map_drawer.hpp"

#include <optional>

namespace karat {

class MapSystem {
public:
    /// Adds its loaders, its state and its drawing to the renderer's game.
    MapSystem(Renderer& game_renderer, double tick_seconds);
    /// For another world of that game. It shares the assets, and is not drawn.
    MapSystem(Renderer& game_renderer, World& side_world);

    Renderer& renderer;
    World& world;
    tilemap::MapEdits edits;
    std::optional<tilemap::MapDrawer> drawer;
    TileMaps tile_maps{*this};
};

} // namespace karat
