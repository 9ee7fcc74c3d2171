#include "render/textures.hpp"
#include "tilemap/keyed_image.hpp"
#include "tilemap/limits.hpp"
#include "tilemap/reading.hpp"

#include <karat/image.hpp>

namespace karat::tilemap {

namespace {

constexpr auto max_tile_id = static_cast<std::int32_t>(tile_number_mask - 1);

std::optional<Vec2> read_alignment(const Element& tileset) {
    constexpr std::array<std::string_view, 10> names{
        "topleft", "top",        "topright", "left",        "center",
        "right",   "bottomleft", "bottom",   "bottomright", "unspecified"};
    const std::size_t index = tileset.choice("objectalignment", names).value_or(names.size() - 1);
    if (names.at(index) == "unspecified") {
        return std::nullopt;
    }
    const std::size_t row = index / 3;
    return Vec2{static_cast<float>(index % 3), static_cast<float>(row)} / 2;
}

std::uint32_t read_tile_id(const Element& tile) {
    // Before Tiled 1.2, JSON listed tiles under their ids.
    if (!tile.is_xml() && !tile.json().key().empty()) {
        const double id = parse_number(tile.json().key()).value_or(-1);
        if (id < 0 || id > max_tile_id) {
            tile.fail("is not under a tile's id");
        }
        return static_cast<std::uint32_t>(id);
    }
    return static_cast<std::uint32_t>(tile.required_integer("id", 0, max_tile_id));
}

Tile read_tile(const Element& element) {
    const auto pixels = [&](const char* name) {
        return element.integer(name, 0, max_image_size).value_or(0);
    };
    Tile tile{.id = read_tile_id(element),
              .class_name = read_class(element).value_or(""),
              .properties = read_properties(element),
              .shape_sources = read_objects(element.child("objectgroup")),
              .image = read_image(element),
              .area = {pixels("x"), pixels("y"), pixels("width"), pixels("height")}};
    const Element animation = element.is_xml() ? element.child("animation") : element;
    for (const Element& frame : animation.list("frame", "animation")) {
        tile.frames.push_back(
            {static_cast<std::uint32_t>(frame.required_integer("tileid", 0, max_tile_id)),
             frame.integer("duration", 0).value_or(0)});
    }
    return tile;
}

} // namespace

MapImage read_image(const Element& owner) {
    const bool is_xml = owner.is_xml();
    const Element image = is_xml ? owner.child("image") : owner;
    const std::string path = image.text(is_xml ? "source" : "image").value_or("");
    if (is_xml && image.child("data")) {
        image.fail("holds its picture, which must be a file of its own", ErrorCode::Unsupported);
    }
    if (path.empty()) {
        return {};
    }
    // Of all colours, only this one may lack its "#".
    const std::string digits = image.text(is_xml ? "trans" : "transparentcolor").value_or("");
    const std::optional<Color> key = parse_color(digits.substr(digits.starts_with('#') ? 1 : 0));
    const Asset asset = key ? owner.context().depend(keyed_image_path(path, *key), keyed_image_kind)
                            : owner.context().depend(path, texture_kind);
    const auto side = [&](const char* name) {
        return std::clamp(image.integer(name).value_or(0), 0, max_image_size);
    };
    return {{asset.id},
            {side(is_xml ? "width" : "imagewidth"), side(is_xml ? "height" : "imageheight")}};
}

Tileset read_tileset(const Element& tileset) {
    Tileset set{.name = tileset.text("name").value_or(""),
                .class_name = tileset.text("class").value_or(""),
                .properties = read_properties(tileset),
                .margin = tileset.integer("margin", 0, max_tile_side).value_or(0),
                .spacing = tileset.integer("spacing", 0, max_tile_side).value_or(0),
                .offset = tileset.child("tileoffset").vec2("x", "y"),
                .alignment = read_alignment(tileset),
                .fits_grid = tileset.text("tilerendersize") == "grid",
                .keeps_aspect = tileset.text("fillmode") == "preserve-aspect-fit",
                .sheet = read_image(tileset)};
    const std::int32_t least = set.sheet ? 1 : 0;
    set.tile_size = {tileset.required_integer("tilewidth", least, max_tile_side),
                     tileset.required_integer("tileheight", least, max_tile_side)};
    if (const Element grid = tileset.child("grid"); grid.text("orientation") == "isometric") {
        set.isometric_grid = {static_cast<float>(grid.required_integer("width", 1)),
                              static_cast<float>(grid.required_integer("height", 1))};
    }
    for (const Element& tile : tileset.list("tile", "tiles")) {
        set.tiles.push_back(read_tile(tile));
    }
    return set;
}

} // namespace karat::tilemap
