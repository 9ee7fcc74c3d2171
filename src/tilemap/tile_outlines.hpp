// The room that tiles take up, for collisions.
#pragma once

#include "tilemap/map_data.hpp"

namespace karat::tilemap {

/// The corners of any cell, from its foot, clockwise.
std::vector<Vec2> cell_outline(const MapGrid& grid);

/// The collision shapes of a tile, less any points and text.
std::vector<const MapObject*> collision_shapes(const FoundTile& found);

/// Takes a tile's collision shapes to where `quad` shows its picture.
WorldTransform2D shape_frame(const FoundTile& found, const WorldTransform2D& quad);

/// How far from its foot a cell, or any tile's collision shape, can reach.
Bounds measure_shapes(const MapData& map);

/// At least the cells of a layer whose tiles can reach into an area of the map.
CellRect cells_reaching(const MapData& map, const Layer& layer, const Bounds& area);

/// Whether a polygon of any winding holds a point.
template <typename Corner>
bool encloses(const std::vector<Corner>& polygon, Corner point) {
    bool inside = false;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Corner& a = polygon[index > 0 ? index - 1 : polygon.size() - 1];
        const Corner& b = polygon[index];
        if ((a.y <= point.y) != (b.y <= point.y) &&
            point.x < a.x + ((b.x - a.x) * (point.y - a.y) / (b.y - a.y))) {
            inside = !inside;
        }
    }
    return inside;
}

/// Whether a polygon, or with `is_open` a line, touches an area.
bool touches(const std::vector<Vec2>& outline, bool is_open, const Bounds& area);

/// Around some points, of which there is at least one.
Bounds bounds_around(const std::vector<Vec2>& points);

} // namespace karat::tilemap
