// Which of a map's tiles and objects a TileCollider takes, and the shapes that they have.
#pragma once

#include "tile_colliders/outlines.hpp"
#include "tilemap/map_data.hpp"
#include "tilemap/map_edits.hpp"

#include <karat/tile_collider.hpp>

#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace karat::tile_colliders {

/// A TileCollider, with its strings looked up.
struct Choice {
    TileCollider collider;
    std::string_view layer;
    std::string_view class_name;
};

/// It lasts for one update, since it refers to the map and its changes.
class MapShapes {
public:
    MapShapes(const Choice& choice, const tilemap::MapData& map, const tilemap::MapEdit& edit);

    /// Whether the map has the layer that the collider names, if it names one.
    [[nodiscard]] bool has_layer() const { return has_layer_; }
    /// Whether showing or hiding an object can matter.
    [[nodiscard]] bool has_objects() const { return !objects_.empty(); }

    /// Areas that between them hold every shape.
    [[nodiscard]] std::vector<Area> occupied() const;
    /// The same for the shapes that differ from those under an earlier edit.
    [[nodiscard]] std::vector<Area> changed_since(const tilemap::MapEdit& earlier) const;
    /// The shapes that touch an area, or for a sensor those whose middles it holds.
    [[nodiscard]] std::vector<Shape> gather(const Area& area);

private:
    /// What the properties of something, and of all that it is in, say.
    struct Marks {
        bool in_layer = false;
        bool in_class = false;
        bool solid = false;
        bool not_solid = false;
        bool sensor = false;
        Finish finish;
    };
    /// What one tile adds, from the foot of its cell.
    struct TileShapes {
        std::vector<Shape> shapes;
        bool fills_cell = false;
    };
    struct TileLayer {
        const tilemap::Layer* layer;
        Marks marks;
        std::unordered_map<std::uint32_t, TileShapes> known;
    };
    struct ObjectShape {
        const MapObject* object;
        Shape shape;
        Area area;
    };

    [[nodiscard]] static Marks refined(Marks marks, const tilemap::Properties& properties);
    [[nodiscard]] Marks refined(const Marks& marks, const tilemap::Properties& properties,
                                std::string_view class_name) const;
    /// `is_drawn` says that it is a tile's collision shape, which needs no mark to be solid.
    [[nodiscard]] bool takes(const Marks& marks, bool is_drawn) const;
    [[nodiscard]] std::vector<Shape> drawn_shapes(const tilemap::FoundTile& found,
                                                  const WorldTransform2D& quad, const Marks& marks,
                                                  bool is_on_layer) const;
    void add_object(const tilemap::PlacedObject& object, Marks marks);
    const TileShapes& shapes_of(TileLayer& layer, std::uint32_t tile) const;
    [[nodiscard]] Area reach_of(const tilemap::Layer& layer, CellRect cells) const;
    [[nodiscard]] bool belongs(const Area& shape, const Area& area) const;

    Choice choice_;
    const tilemap::MapData* map_;
    const tilemap::MapEdit* edit_;
    bool has_layer_;
    std::vector<TileLayer> layers_;
    std::vector<ObjectShape> objects_;
};

} // namespace karat::tile_colliders
