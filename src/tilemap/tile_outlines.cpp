#include "tilemap/tile_outlines.hpp"

#include "tilemap/limits.hpp"

#include <karat/math.hpp>

#include <cmath>

namespace karat::tilemap {

namespace {

bool segment_touches(Vec2 from, Vec2 to, const Bounds& area) {
    const auto [low, high] = area;
    if (std::max(from.x, to.x) < low.x || std::min(from.x, to.x) > high.x ||
        std::max(from.y, to.y) < low.y || std::min(from.y, to.y) > high.y) {
        return false;
    }
    const Vec2 along = to - from;
    const Vec2 half = (high - low) / 2;
    return std::abs(math::cross(along, low + half - from)) <=
           (std::abs(along.x) * half.y) + (std::abs(along.y) * half.x);
}

} // namespace

std::vector<Vec2> cell_outline(const MapGrid& grid) {
    // Staggered cells have even sizes, as in GridLayout.
    const bool is_staggered = grid.orientation == MapOrientation::Staggered ||
                              grid.orientation == MapOrientation::Hexagonal;
    const auto width = static_cast<float>(grid.tile_width & (is_staggered ? ~1 : ~0));
    const auto height = static_cast<float>(grid.tile_height & (is_staggered ? ~1 : ~0));
    if (grid.orientation == MapOrientation::Orthogonal) {
        return {{0, -height}, {width, -height}, {width, 0}, {0, 0}};
    }
    const Vec2 top{width / 2, -height};
    const Vec2 right{width, -height / 2};
    const Vec2 bottom{width / 2, 0};
    const Vec2 left{0, -height / 2};
    if (grid.orientation != MapOrientation::Hexagonal) {
        return {top, right, bottom, left};
    }
    const auto side = static_cast<float>(grid.hex_side);
    // Where the length is odd, the tips are a pixel longer, so that neighbours still meet.
    const float tip = std::ceil(((grid.stagger_x ? width : height) - side) / 2);
    if (grid.stagger_x) {
        return {{tip, -height}, {width - tip, -height}, right, {width - tip, 0}, {tip, 0}, left};
    }
    return {top, {width, tip - height}, {width, -tip}, bottom, {0, -tip}, {0, tip - height}};
}

std::vector<const MapObject*> collision_shapes(const FoundTile& found) {
    std::vector<const MapObject*> shapes;
    if (found.details != nullptr && found.picture) {
        for (const MapObject& shape : found.details->shapes) {
            if (shape.points.size() > 1 && shape.shape != MapShape::Text) {
                shapes.push_back(&shape);
            }
        }
    }
    return shapes;
}

WorldTransform2D shape_frame(const FoundTile& found, const WorldTransform2D& quad) {
    return {quad.x_axis / found.picture->size.x, quad.y_axis / found.picture->size.y,
            quad.position};
}

Bounds measure_shapes(const MapData& map) {
    const Vec2 cell = map.cell_size();
    float overhang = 0;
    for (const UsedTileset& used : map.tilesets) {
        const Tileset& set = *used.tileset;
        for (const Tile& tile : set.tiles) {
            const std::optional<Picture> picture =
                tile.shapes.empty() ? std::nullopt : set.picture(tile.id);
            if (!picture) {
                continue;
            }
            const Vec2 size = picture->size;
            const float scale = set.fits_grid ? std::max(cell.x / size.x, cell.y / size.y) : 1;
            for (const MapObject& shape : tile.shapes) {
                const auto [x, y, width, height] = shape.bounds;
                const float beyond = std::max({-x, -y, x + width - size.x, y + height - size.y});
                overhang = std::max(overhang, beyond * scale);
            }
        }
    }
    return map.tile_reach.grown(std::min(overhang, float{max_shape_overhang}));
}

CellRect cells_reaching(const MapData& map, const Layer& layer, const Bounds& area) {
    const Vec2 offset = layer.info.offset;
    return map.layout.cells_standing_in(
        {area.low - offset - map.shape_reach.high, area.high - offset - map.shape_reach.low});
}

bool touches(const std::vector<Vec2>& outline, bool is_open, const Bounds& area) {
    for (std::size_t index = is_open ? 1 : 0; index < outline.size(); ++index) {
        if (segment_touches(index > 0 ? outline[index - 1] : outline.back(), outline[index],
                            area)) {
            return true;
        }
    }
    return !is_open && encloses(outline, area.low);
}

Bounds bounds_around(const std::vector<Vec2>& points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Vec2::y);
    return {{left.x, top.y}, {right.x, bottom.y}};
}

} // namespace karat::tilemap
