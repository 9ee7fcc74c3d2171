// Objects, and the templates that hold one.
#include "tilemap/limits.hpp"
#include "tilemap/reading.hpp"

#include <fmt/format.h>

#include <cmath>

namespace karat::tilemap {

namespace {

/// From "x,y x,y".
std::vector<Vec2> parse_points(const Element& shape) {
    const std::string text = shape.text("points").value_or("");
    std::vector<Vec2> points;
    for (const auto word : std::views::split(text, ' ')) {
        const std::string_view pair(word.begin(), word.end());
        if (pair.empty()) {
            continue;
        }
        const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
        const std::optional<double> x = parse_number(pair.substr(0, comma));
        const std::optional<double> y = parse_number(pair.substr(comma + 1));
        if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > max_real) {
            shape.fail(fmt::format(R"(has "{}" where a point should be)", excerpt(pair)));
        }
        points.push_back(Point{*x, *y}.rounded());
    }
    return points;
}

std::vector<Vec2> read_points(const Element& object, const char* name) {
    if (object.is_xml()) {
        return parse_points(object.child(name));
    }
    std::vector<Vec2> points;
    for (const Element& point : object.list(name, name)) {
        points.push_back(point.vec2("x", "y"));
    }
    return points;
}

TextBlock read_text(const Element& text) {
    constexpr std::array<std::string_view, 4> across{"left", "center", "right", "justify"};
    constexpr std::array<std::string_view, 3> down{"top", "center", "bottom"};
    const auto fraction = [&](const char* name, std::span<const std::string_view> names) {
        // Justified lines start at the left.
        return static_cast<float>(text.choice(name, names).value_or(0) % 3) / 2;
    };
    return {.text = text.is_xml() ? text.xml().text().get() : text.text("text").value_or(""),
            .size = static_cast<float>(text.integer("pixelsize", 1, max_tile_side).value_or(16)),
            .color = text.color("color").value_or(rgb(0)),
            .wraps = text.boolean("wrap").value_or(false),
            .alignment = {fraction("halign", across), fraction("valign", down)}};
}

void read_shape(const Element& element, ObjectSource& object) {
    for (const auto& [name, shape] :
         {std::pair("ellipse", MapShape::Ellipse), std::pair("capsule", MapShape::Capsule),
          std::pair("point", MapShape::Point)}) {
        if (element.is_xml() ? !!element.child(name) : element.boolean(name).value_or(false)) {
            object.shape = shape;
        }
    }
    for (const auto& [name, shape] :
         {std::pair("polygon", MapShape::Polygon), std::pair("polyline", MapShape::Polyline)}) {
        if (element.child(name)) {
            object.shape = shape;
            object.points = read_points(element, name);
        }
    }
    if (const Element text = element.child("text")) {
        object.shape = MapShape::Text;
        object.text = read_text(text);
    }
}

ObjectSource read_object(const Element& element) {
    ObjectSource object{.id = static_cast<std::uint32_t>(element.integer("id", 0).value_or(0)),
                        .position = element.vec2("x", "y"),
                        .name = element.text("name"),
                        .class_name = read_class(element),
                        .width = element.real("width"),
                        .height = element.real("height"),
                        .degrees = element.real("rotation"),
                        .opacity = element.real("opacity"),
                        .visible = element.boolean("visible"),
                        .tile = element.tile("gid"),
                        .properties = read_properties(element)};
    read_shape(element, object);
    if (const std::string path = element.text("template").value_or(""); !path.empty()) {
        object.object_template = element.context().depend(path, TemplateData::kind);
    }
    return object;
}

} // namespace

std::vector<ObjectSource> read_objects(const Element& group) {
    std::vector<ObjectSource> objects;
    for (const Element& object : group.list("object", "objects")) {
        objects.push_back(read_object(object));
    }
    return objects;
}

std::unique_ptr<TemplateData> read_template(const Element& root) {
    const Element object = root.child("object");
    if (!object) {
        root.fail("has no object");
    }
    auto data = std::make_unique<TemplateData>();
    data->object = read_object(object);
    if (data->object.object_template) {
        object.fail("names a template, which the object of a template cannot");
    }
    const std::uint32_t number = data->object.tile.value_or(0) & tile_number_mask;
    if (number != 0) {
        const Element tileset = root.child("tileset");
        const std::string path = tileset.text("source").value_or("");
        data->first_tile = static_cast<std::uint32_t>(tileset.integer("firstgid", 1).value_or(1));
        if (path.empty() || number < data->first_tile) {
            object.fail("shows a tile, but the template names no tileset file that has it");
        }
        data->tileset = root.context().depend(path, TilesetData::kind);
    }
    return data;
}

} // namespace karat::tilemap
