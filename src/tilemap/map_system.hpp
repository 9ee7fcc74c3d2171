// A game's support for tile maps. TileMaps is its public face.
#pragma once

#include "tilemap/map_drawer.hpp"

namespace karat {

class MapSystem {
public:
    /// Adds its loaders, its state and its drawing to the renderer's game.
    MapSystem(Renderer& game_renderer, double tick_seconds);

    Renderer& renderer;
    tilemap::MapEdits edits;
    tilemap::MapDrawer drawer;
    TileMaps tile_maps{*this};
};

} // namespace karat
