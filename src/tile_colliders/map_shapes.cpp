#include "tile_colliders/map_shapes.hpp"

#include "ecs/affine.hpp"
#include "tilemap/tile_outlines.hpp"

#include <algorithm>
#include <cmath>

namespace karat::tile_colliders {

using tilemap::FoundTile;
using tilemap::Layer;
using tilemap::TileGrid;

namespace {

/// A corner that was drawn this near to its tile's edge, in pixels, was meant to be on it.
constexpr float drawing_slip = 0.5F;
constexpr double most_friction = 1e6;

Shape shape_from(const std::vector<Vec2>& points, bool is_line, const Finish& finish) {
    Shape shape{.is_line = is_line, .finish = finish};
    shape.points.reserve(points.size());
    for (const Vec2 point : points) {
        shape.points.push_back({point.x, point.y});
    }
    return shape;
}

float snapped_to_edge(float value, float side) {
    if (std::abs(value) < drawing_slip) {
        return 0;
    }
    return std::abs(value - side) < drawing_slip ? side : value;
}

/// Around the cells of a chunk that differ. Either may be missing.
CellRect differing_cells(const TileGrid::Chunk* a, const TileGrid::Chunk* b, Cell corner) {
    CellRect cells;
    for (std::int32_t y = corner.y; a != b && y < corner.y + TileGrid::side; ++y) {
        for (std::int32_t x = corner.x; x < corner.x + TileGrid::side; ++x) {
            const auto tile = [&](const TileGrid::Chunk* chunk) {
                return chunk != nullptr ? (*chunk)[TileGrid::index_of({x, y})] : tilemap::unchanged;
            };
            if (tile(a) != tile(b)) {
                cells = tilemap::enclose(cells, {x, y, 1, 1});
            }
        }
    }
    return cells;
}

/// Joins the rectangles of cells, which come row by row, into fewer and larger ones.
class Blocks {
public:
    void add(const Area& area, const Finish& finish) {
        if (!blocks_.empty()) {
            Block& last = blocks_.back();
            if (last.area.low.y == area.low.y && last.area.high.x == area.low.x &&
                last.finish == finish) {
                last.area.high.x = area.high.x;
                return;
            }
        }
        blocks_.push_back({area, finish});
    }

    void append_to(std::vector<Shape>& shapes) {
        // Cells come chunk by chunk, in an order that depends on which have been changed.
        join(&Point::y, &Point::x);
        join(&Point::x, &Point::y);
        for (const auto& [area, finish] : blocks_) {
            const auto [low, high] = area;
            shapes.push_back({{low, {high.x, low.y}, high, {low.x, high.y}}, false, finish});
        }
    }

private:
    struct Block {
        Area area;
        Finish finish;
    };

    /// Joins those that are alike on the `shared` axis, and meet on the other.
    void join(double Point::* shared, double Point::* along) {
        const auto span = [&](const Block& block) {
            return std::pair(block.area.low.*shared, block.area.high.*shared);
        };
        std::ranges::sort(blocks_, {}, [&](const Block& block) {
            return std::pair(span(block), block.area.low.*along);
        });
        std::vector<Block> joined;
        for (const Block& block : blocks_) {
            if (!joined.empty() && span(joined.back()) == span(block) &&
                joined.back().area.high.*along == block.area.low.*along &&
                joined.back().finish == block.finish) {
                joined.back().area.high.*along = block.area.high.*along;
            } else {
                joined.push_back(block);
            }
        }
        blocks_ = std::move(joined);
    }

    std::vector<Block> blocks_;
};

} // namespace

MapShapes::MapShapes(const Choice& choice, const tilemap::MapData& map,
                     const tilemap::MapEdit& edit)
    : choice_(choice), map_(&map), edit_(&edit), has_layer_(choice.layer.empty()) {
    const TileCollider& collider = choice.collider;
    const Marks outermost{.in_layer = choice.layer.empty(),
                          .in_class = choice.class_name.empty(),
                          .finish = {collider.friction, collider.restitution, collider.one_way}};
    std::vector<Marks> all;
    for (const Layer& layer : map.layers) {
        Marks marks = refined(layer.group ? all[*layer.group] : outermost, layer.info.properties);
        marks.in_layer |= layer.info.name == choice.layer;
        all.push_back(marks);
        has_layer_ |= marks.in_layer;
        if (!marks.in_layer || (marks.not_solid && !collider.sensor)) {
            continue;
        }
        if (layer.info.kind == MapLayerKind::Tiles) {
            layers_.push_back({&layer, marks});
        }
        for (const tilemap::ObjectRun& run : layer.object_runs) {
            for (const std::size_t index : run.objects) {
                add_object(map.objects[index], marks);
            }
        }
    }
}

MapShapes::Marks MapShapes::refined(Marks marks, const tilemap::Properties& properties) {
    for (const MapProperty& property : properties) {
        if (property.type == PropertyType::Boolean) {
            if (property.name == "solid") {
                (property.boolean ? marks.solid : marks.not_solid) = true;
            } else if (property.name == "sensor") {
                marks.sensor |= property.boolean;
            } else if (property.name == "one_way") {
                marks.finish.one_way |= property.boolean;
            }
        } else if (property.type == PropertyType::Number ||
                   property.type == PropertyType::Integer) {
            const double number = std::fmax(property.number, 0.0);
            if (property.name == "friction") {
                marks.finish.friction = static_cast<float>(std::min(number, most_friction));
            } else if (property.name == "restitution") {
                marks.finish.restitution = static_cast<float>(std::min(number, 1.0));
            }
        }
    }
    return marks;
}

MapShapes::Marks MapShapes::refined(const Marks& marks, const tilemap::Properties& properties,
                                    std::string_view class_name) const {
    Marks result = refined(marks, properties);
    result.in_class |= class_name == choice_.class_name;
    return result;
}

bool MapShapes::takes(const Marks& marks, bool is_drawn) const {
    const bool is_named = !choice_.layer.empty() || !choice_.class_name.empty();
    if (choice_.collider.sensor) {
        return marks.in_class && (is_named || marks.sensor);
    }
    return marks.in_class && !marks.not_solid && !marks.sensor &&
           (is_named || is_drawn || marks.solid || marks.finish.one_way);
}

std::vector<Shape> MapShapes::drawn_shapes(const FoundTile& found, const WorldTransform2D& quad,
                                           const Marks& marks, bool is_on_layer) const {
    std::vector<Shape> shapes;
    for (const MapObject* drawn : tilemap::collision_shapes(found)) {
        const Marks own = refined(marks, drawn->properties, drawn->class_name);
        if (!takes(own, is_on_layer)) {
            continue;
        }
        const bool is_round =
            drawn->shape == MapShape::Ellipse || drawn->shape == MapShape::Capsule;
        const bool snaps = !is_round && std::min(drawn->bounds.width, drawn->bounds.height) > 1;
        const Vec2 size = found.picture->size;
        std::vector<Vec2> points = drawn->points;
        for (Vec2& point : points) {
            if (snaps) {
                point = {snapped_to_edge(point.x, size.x), snapped_to_edge(point.y, size.y)};
            }
            point = apply_to_point(tilemap::shape_frame(found, quad), point);
        }
        shapes.push_back(shape_from(points, drawn->shape == MapShape::Polyline, own.finish));
    }
    return shapes;
}

void MapShapes::add_object(const tilemap::PlacedObject& object, Marks marks) {
    const MapObject& info = object.info;
    const FoundTile found = map_->find_tile(info.tile);
    if (found.tileset != nullptr) {
        marks = refined(marks, found.tileset->properties);
    }
    marks = refined(marks, info.properties, info.class_name);
    std::vector<Shape> shapes;
    if (!tilemap::collision_shapes(found).empty()) {
        shapes = drawn_shapes(found, object.quad, marks, false);
    } else if (takes(marks, false) && info.points.size() > 1 && info.shape != MapShape::Text) {
        shapes.push_back(shape_from(info.points, info.shape == MapShape::Polyline, marks.finish));
    }
    for (Shape& shape : shapes) {
        const Area area = area_around(shape.points);
        objects_.push_back({&info, std::move(shape), area});
    }
}

const MapShapes::TileShapes& MapShapes::shapes_of(TileLayer& layer, std::uint32_t tile) const {
    const auto [entry, is_new] = layer.known.try_emplace(tile);
    TileShapes& result = entry->second;
    if (!is_new) {
        return result;
    }
    const FoundTile found = map_->find_tile(tile);
    Marks marks = layer.marks;
    if (found.tileset != nullptr) {
        marks = refined(marks, found.tileset->properties);
    }
    if (found.details != nullptr) {
        marks = refined(marks, found.details->properties, found.details->class_name);
    }
    if (!tilemap::collision_shapes(found).empty()) {
        result.shapes = drawn_shapes(found, map_->place_in_cell(found, tile), marks, true);
    } else if (takes(marks, false)) {
        result.shapes.push_back(shape_from(tilemap::cell_outline(map_->grid), false, marks.finish));
    }
    if (result.shapes.size() == 1 && !result.shapes[0].is_line) {
        const Vec2 cell = map_->cell_size();
        const auto has_corner = [&](double x, double y) {
            return std::ranges::any_of(result.shapes[0].points,
                                       [&](Point point) { return point.x == x && point.y == y; });
        };
        result.fills_cell = result.shapes[0].points.size() == 4 && has_corner(0, 0) &&
                            has_corner(cell.x, 0) && has_corner(0, -cell.y) &&
                            has_corner(cell.x, -cell.y);
    }
    return result;
}

Area MapShapes::reach_of(const Layer& layer, CellRect cells) const {
    const auto [x, y, width, height] = map_->layout.bounds(cells);
    const auto [low, high] = map_->shape_reach;
    const Vec2 cell = map_->cell_size();
    const Point corner{double{x} + layer.info.offset.x, double{y} + layer.info.offset.y};
    const Area area{{corner.x + low.x, corner.y + cell.y + low.y},
                    {corner.x + width - cell.x + high.x, corner.y + height + high.y}};
    // A single row or column of staggered cells may be a shifted one.
    const bool is_plain = map_->grid.orientation == MapOrientation::Orthogonal;
    return area.grown(is_plain ? 0 : std::max(cell.x, cell.y));
}

std::vector<Area> MapShapes::occupied() const {
    std::vector<Area> areas;
    for (const TileLayer& each : layers_) {
        const auto [own, changes] = edit_->tiles_of(*each.layer);
        for (const TileGrid* grid : {own, changes}) {
            if (grid != nullptr) {
                grid->each_chunk(grid->bounds(), [&](CellRect part, const TileGrid::Chunk&) {
                    areas.push_back(reach_of(*each.layer, part));
                });
            }
        }
    }
    for (const ObjectShape& each : objects_) {
        areas.push_back(each.area);
    }
    return areas;
}

std::vector<Area> MapShapes::changed_since(const tilemap::MapEdit& earlier) const {
    std::vector<Area> areas;
    for (const TileLayer& each : layers_) {
        const TileGrid* now = edit_->tiles_of(*each.layer).changes;
        const TileGrid* before = earlier.tiles_of(*each.layer).changes;
        for (const auto& [grid, other] : {std::pair(now, before), std::pair(before, now)}) {
            if (grid == nullptr) {
                continue;
            }
            grid->each_chunk(grid->bounds(), [&](CellRect part, const TileGrid::Chunk& chunk) {
                const Cell corner = TileGrid::corner_of({part.x, part.y});
                // NOLINTNEXTLINE(modernize-type-traits): it misreads the structured binding.
                const auto* counterpart = other != nullptr ? other->find(corner) : nullptr;
                const CellRect cells = differing_cells(&chunk, counterpart, corner);
                if (!tilemap::is_empty(cells)) {
                    areas.push_back(reach_of(*each.layer, cells));
                }
            });
        }
    }
    for (const ObjectShape& each : objects_) {
        if (edit_->shows(*each.object) != earlier.shows(*each.object)) {
            areas.push_back(each.area);
        }
    }
    return areas;
}

bool MapShapes::belongs(const Area& shape, const Area& area) const {
    return choice_.collider.sensor ? area.holds(shape.middle()) : area.touches(shape);
}

std::vector<Shape> MapShapes::gather(const Area& area) {
    std::vector<Shape> shapes;
    const Vec2 size = map_->cell_size();
    const Area wider = area.grown(1);
    for (TileLayer& each : layers_) {
        const Layer& layer = *each.layer;
        Blocks blocks;
        std::vector<std::pair<Cell, Shape>> drawn;
        const auto add_tile = [&](Cell cell, std::uint32_t tile) {
            const TileShapes& known = shapes_of(each, tile);
            Point foot = map_->layout.foot(cell);
            foot = {foot.x + layer.info.offset.x, foot.y + layer.info.offset.y};
            if (known.fills_cell) {
                const Area block{{foot.x, foot.y - size.y}, {foot.x + size.x, foot.y}};
                if (belongs(block, area)) {
                    blocks.add(block, known.shapes[0].finish);
                }
                return;
            }
            for (Shape shape : known.shapes) {
                for (Point& point : shape.points) {
                    point = {point.x + foot.x, point.y + foot.y};
                }
                if (belongs(area_around(shape.points), area)) {
                    drawn.emplace_back(cell, std::move(shape));
                }
            }
        };
        edit_->tiles_of(layer).each(
            tilemap::cells_reaching(*map_, layer, {wider.low.rounded(), wider.high.rounded()}),
            add_tile);
        blocks.append_to(shapes);
        std::ranges::stable_sort(
            drawn, {}, [](const auto& entry) { return std::pair(entry.first.y, entry.first.x); });
        for (auto& [cell, shape] : drawn) {
            shapes.push_back(std::move(shape));
        }
    }
    for (const ObjectShape& each : objects_) {
        if (belongs(each.area, area) && edit_->shows(*each.object)) {
            shapes.push_back(each.shape);
        }
    }
    return shapes;
}

} // namespace karat::tile_colliders
