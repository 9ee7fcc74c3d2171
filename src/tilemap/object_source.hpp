// An object as a file gives it, and how that becomes an outline in a map.
#pragma once

#include <karat/text.hpp>
#include <karat/tilemap.hpp>
#include <karat/transform.hpp>

#include <optional>

namespace karat::tilemap {

using Properties = std::vector<MapProperty>;

/// One of type `Missing` if there is none.
MapProperty find_property(const Properties& properties, std::string_view name);
/// Appends those whose names are new.
void inherit(Properties& properties, const Properties& defaults);

struct TextBlock {
    std::string text;
    float size = 16;
    Color color{0, 0, 0, 255};
    bool wraps = false;
    /// 0 is the left or top, and 1 the right or bottom.
    Vec2 alignment;

    [[nodiscard]] TextStyle style(float box_width) const {
        return {.size = size,
                .align = static_cast<TextAlign>(alignment.x * 2),
                .width = wraps ? box_width : 0};
    }
};

/// What is not given comes from its template.
struct ObjectSource {
    std::uint32_t id = 0;
    Vec2 position;
    Asset object_template;
    std::optional<std::string> name;
    std::optional<std::string> class_name;
    std::optional<float> width;
    std::optional<float> height;
    std::optional<float> degrees;
    std::optional<float> opacity;
    std::optional<bool> visible;
    std::optional<std::uint32_t> tile;
    std::optional<MapShape> shape;
    std::vector<Vec2> points;
    TextBlock text;
    Properties properties;

    void apply_template(const ObjectSource& base);
};

/// Works out an object's outline, as if it showed no tile. `projection` leads from the file's
/// coordinates to the map's.
MapObject place_object(const ObjectSource& source, const WorldTransform2D& projection);

/// Adds to a running total of what objects hold, and throws when that passes the limit.
void count_parts(const MapObject& object, std::size_t& total);

/// From an object's own pixels to the map's.
WorldTransform2D frame_of(const MapObject& object);
/// Makes its outline the parallelogram to which `quad` takes the unit square.
void set_outline(MapObject& object, const WorldTransform2D& quad);
/// Moves, turns, mirrors and scales it.
void transform_object(MapObject& object, const WorldTransform2D& transform);

} // namespace karat::tilemap
