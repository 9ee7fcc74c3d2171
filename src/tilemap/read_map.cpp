#include "tilemap/limits.hpp"
#include "tilemap/reading.hpp"

#include <fmt/format.h>

namespace karat::tilemap {

namespace {

MapGrid read_grid(const Element& map) {
    constexpr std::array<std::string_view, 2> axes{"y", "x"};
    constexpr std::array<std::string_view, 2> indexes{"odd", "even"};
    const MapGrid grid{.orientation = static_cast<MapOrientation>(
                           map.choice("orientation", orientation_names).value_or(0)),
                       .width = map.integer("width").value_or(0),
                       .height = map.integer("height").value_or(0),
                       .tile_width = map.required_integer("tilewidth"),
                       .tile_height = map.required_integer("tileheight"),
                       .hex_side = map.integer("hexsidelength").value_or(0),
                       .stagger_x = map.choice("staggeraxis", axes) == 1,
                       .stagger_even = map.choice("staggerindex", indexes) == 1,
                       .infinite = map.boolean("infinite").value_or(false)};
    check_grid(grid);
    return grid;
}

UsedTileset read_used_tileset(const Element& element) {
    UsedTileset used{.first_tile = static_cast<std::uint32_t>(
                         element.required_integer("firstgid", 1, tile_number_mask))};
    if (const std::optional<std::string> path = element.text("source")) {
        used.asset = element.context().depend(*path, TilesetData::kind);
    } else {
        used.tileset = std::make_shared<Tileset>(read_tileset(element));
    }
    return used;
}

/// Nothing for an element that is not a layer.
std::optional<MapLayerKind> kind_of(const Element& element) {
    const std::string name =
        element.is_xml() ? element.xml().name() : element.text("type").value_or("");
    const std::array<std::string_view, 4> names{element.is_xml() ? "layer" : "tilelayer",
                                                "objectgroup", "imagelayer", "group"};
    const std::ptrdiff_t index = std::ranges::find(names, name) - names.begin();
    return index < std::ssize(names) ? std::optional(static_cast<MapLayerKind>(index))
                                     : std::nullopt;
}

std::vector<Element> children_of(const Element& group) {
    if (!group.is_xml()) {
        return group.list("", "layers");
    }
    std::vector<Element> children;
    for (const pugi::xml_node node : group.xml().children()) {
        children.emplace_back(group.context(), node);
    }
    return children;
}

BlendMode read_blend(const Element& layer) {
    const std::string mode = layer.text("mode").value_or("");
    for (const auto& [name, blend] :
         {std::pair("add", BlendMode::Add), std::pair("multiply", BlendMode::Multiply),
          std::pair("screen", BlendMode::Screen)}) {
        if (mode == name) {
            return blend;
        }
    }
    return BlendMode::Alpha;
}

MapLayer read_layer_info(const Element& element, MapLayerKind kind) {
    MapLayer info{.id = static_cast<std::uint32_t>(element.integer("id", 0).value_or(0)),
                  .kind = kind,
                  .name = element.text("name").value_or(""),
                  .class_name = element.text("class").value_or(""),
                  .visible = element.boolean("visible").value_or(true),
                  .opacity = std::clamp(element.real("opacity").value_or(1), 0.0F, 1.0F),
                  .tint = element.color("tintcolor").value_or(Color()),
                  .offset = element.vec2("offsetx", "offsety"),
                  .parallax = element.vec2("parallaxx", "parallaxy", 1),
                  .properties = read_properties(element)};
    if (kind == MapLayerKind::Image && info.offset == Vec2()) {
        // Where it was before Tiled 0.15.
        info.offset = element.vec2("x", "y");
    }
    const MapProperty draw_layer = find_property(info.properties, "draw_layer");
    if (draw_layer.type != PropertyType::Missing && draw_layer.type != PropertyType::Integer) {
        element.fail("has a `draw_layer` property, which must be an int");
    }
    info.draw_layer = static_cast<std::int32_t>(
        std::clamp<std::int64_t>(draw_layer.integer, INT32_MIN, INT32_MAX));
    return info;
}

Layer read_layer(const Element& element, MapLayerKind kind, const MapGrid& grid,
                 CellTotals& totals) {
    Layer layer{.info = read_layer_info(element, kind), .blend = read_blend(element)};
    if (kind == MapLayerKind::Tiles) {
        layer.tiles = read_cells(element, grid, totals);
    } else if (kind == MapLayerKind::Image) {
        layer.image = read_image(element);
        layer.repeats_x = element.boolean("repeatx").value_or(false);
        layer.repeats_y = element.boolean("repeaty").value_or(false);
    } else if (kind == MapLayerKind::Objects) {
        layer.object_sources = read_objects(element);
        layer.sorts_objects = element.text("draworder") != "index";
        layer.shape_color = element.color("color").value_or(layer.shape_color);
    }
    return layer;
}

// NOLINTNEXTLINE(misc-no-recursion): the depth is limited.
void read_layers(const Element& holder, std::optional<std::size_t> group, std::int32_t depth,
                 MapData& map, CellTotals& totals) {
    for (const Element& element : children_of(holder)) {
        const std::optional<MapLayerKind> kind = kind_of(element);
        if (!kind) {
            continue;
        }
        if (depth > max_nesting || map.layers.size() == max_layers) {
            element.fail(fmt::format("takes the map past {} layers, or {} groups in groups",
                                     max_layers, max_nesting),
                         ErrorCode::LimitExceeded);
        }
        Layer& layer = map.layers.emplace_back(read_layer(element, *kind, map.grid, totals));
        layer.group = group;
        if (group) {
            const MapLayer& outer = map.layers[*group].info;
            layer.info.offset += outer.offset;
            layer.info.parallax.x *= outer.parallax.x;
            layer.info.parallax.y *= outer.parallax.y;
        }
        if (*kind == MapLayerKind::Group) {
            read_layers(element, map.layers.size() - 1, depth + 1, map, totals);
        }
    }
}

} // namespace

std::unique_ptr<MapData> read_map(const Element& map, Renderer& renderer) {
    constexpr std::array<std::string_view, 4> orders{"right-down", "right-up", "left-down",
                                                     "left-up"};
    auto data = std::make_unique<MapData>(renderer, read_grid(map));
    const std::string_view order = orders.at(map.choice("renderorder", orders).value_or(0));
    data->draws_leftward = order.starts_with("left");
    data->draws_upward = order.ends_with("up");
    data->parallax_origin = map.vec2("parallaxoriginx", "parallaxoriginy");
    data->background = map.color("backgroundcolor").value_or(data->background);
    data->class_name = map.text("class").value_or("");
    data->properties = read_properties(map);
    for (const Element& tileset : map.list("tileset", "tilesets")) {
        if (data->tilesets.size() == max_tilesets) {
            map.fail(fmt::format("has more than {} tilesets", max_tilesets),
                     ErrorCode::LimitExceeded);
        }
        data->tilesets.push_back(read_used_tileset(tileset));
    }
    CellTotals totals;
    read_layers(map, std::nullopt, 0, *data, totals);
    return data;
}

} // namespace karat::tilemap
