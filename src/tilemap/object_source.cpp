#include "tilemap/object_source.hpp"

#include "core/fail.hpp"
#include "ecs/affine.hpp"
#include "tilemap/limits.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <numbers>
#include <set>

namespace karat::tilemap {

namespace {

constexpr std::int32_t points_in_half_circle = 16;

Vec2 on_circle(std::int32_t step) {
    const double angle = std::numbers::pi * step / points_in_half_circle;
    return {static_cast<float>(math::cos(angle)), static_cast<float>(math::sin(angle))};
}

std::vector<Vec2> ellipse_points(Vec2 size) {
    std::vector<Vec2> points;
    for (std::int32_t step = 0; step < 2 * points_in_half_circle; ++step) {
        const Vec2 unit = on_circle(step);
        points.push_back(Vec2{(1 + unit.x) * size.x, (1 + unit.y) * size.y} / 2);
    }
    return points;
}

std::vector<Vec2> capsule_points(Vec2 size) {
    const float radius = std::min(size.x, size.y) / 2;
    const Vec2 first_centre{radius, radius};
    std::int32_t first_step = size.x > size.y ? points_in_half_circle / 2 : points_in_half_circle;
    std::vector<Vec2> points;
    for (const Vec2 centre : {first_centre, size - first_centre}) {
        for (std::int32_t step = 0; step <= points_in_half_circle; ++step) {
            points.push_back(centre + (on_circle(first_step + step) * radius));
        }
        first_step += points_in_half_circle;
    }
    return points;
}

std::vector<Vec2> own_outline(const ObjectSource& source, MapShape shape, Vec2 size) {
    switch (shape) {
    case MapShape::Point:
        return {Vec2()};
    case MapShape::Polygon:
    case MapShape::Polyline:
        return source.points;
    case MapShape::Ellipse:
        return ellipse_points(size);
    case MapShape::Capsule:
        return capsule_points(size);
    default:
        return {{0, 0}, {size.x, 0}, size, {0, size.y}};
    }
}

void fit_bounds(MapObject& object) {
    Vec2 low = object.points.empty() ? object.position : object.points.front();
    Vec2 high = low;
    for (const Vec2 point : object.points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    object.bounds = {low.x, low.y, high.x - low.x, high.y - low.y};
}

template <typename Value>
void default_to(std::optional<Value>& value, const std::optional<Value>& base) {
    if (!value) {
        value = base;
    }
}

} // namespace

MapProperty find_property(const Properties& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &MapProperty::name);
    return found != properties.end() ? *found : MapProperty{.name = std::string(name)};
}

void inherit(Properties& properties, const Properties& defaults) {
    // So that the views stay valid.
    properties.reserve(properties.size() + defaults.size());
    std::set<std::string_view> names;
    for (const MapProperty& property : properties) {
        names.insert(property.name);
    }
    for (const MapProperty& property : defaults) {
        if (!names.contains(property.name)) {
            properties.push_back(property);
        }
    }
}

void ObjectSource::apply_template(const ObjectSource& base) {
    default_to(name, base.name);
    default_to(class_name, base.class_name);
    default_to(width, base.width);
    default_to(height, base.height);
    default_to(degrees, base.degrees);
    default_to(opacity, base.opacity);
    default_to(visible, base.visible);
    if (!shape) {
        shape = base.shape;
        points = base.points;
        text = base.text;
    }
    inherit(properties, base.properties);
}

MapObject place_object(const ObjectSource& source, const WorldTransform2D& projection) {
    MapObject object{.id = source.id,
                     .shape = source.shape.value_or(MapShape::Rectangle),
                     .name = source.name.value_or(""),
                     .class_name = source.class_name.value_or(""),
                     .visible = source.visible.value_or(true),
                     .position = apply_to_point(projection, source.position),
                     .size = {source.width.value_or(0), source.height.value_or(0)},
                     .rotation = static_cast<float>(math::radians(source.degrees.value_or(0))),
                     .text = source.text.text,
                     .properties = source.properties};
    // Text stands upright on an isometric map, and shapes lie flat.
    const WorldTransform2D to_map =
        object.shape == MapShape::Text
            ? frame_of(object)
            : compose(frame_of(object), {projection.x_axis, projection.y_axis, {}});
    object.points = own_outline(source, object.shape, object.size);
    for (Vec2& point : object.points) {
        point = apply_to_point(to_map, point);
    }
    fit_bounds(object);
    return object;
}

void count_parts(const MapObject& object, std::size_t& total) {
    constexpr std::size_t letters_in_part = 64;
    std::size_t letters = object.name.size() + object.class_name.size() + object.text.size();
    for (const MapProperty& property : object.properties) {
        letters += property.name.size() + property.class_name.size() + property.text.size();
    }
    total += object.points.size() + object.properties.size() + (letters / letters_in_part);
    if (total > max_object_parts) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("the objects have more than {} points and properties in all",
                         max_object_parts));
    }
}

WorldTransform2D frame_of(const MapObject& object) {
    return to_affine(Transform2D{object.position.x, object.position.y, object.rotation});
}

void set_outline(MapObject& object, const WorldTransform2D& quad) {
    const auto& [across, down, corner] = quad;
    object.points = {corner, corner + across, corner + across + down, corner + down};
    fit_bounds(object);
}

void transform_object(MapObject& object, const WorldTransform2D& transform) {
    const WorldTransform2D frame = compose(transform, frame_of(object));
    const bool is_mirrored = math::cross(frame.x_axis, frame.y_axis) < 0;
    // A mirrored box is the same as a plain one that starts from its other corner.
    const bool is_box = object.shape == MapShape::Rectangle || object.shape == MapShape::Ellipse ||
                        object.shape == MapShape::Capsule;
    object.position = apply_to_point(frame, {is_mirrored && is_box ? object.size.x : 0, 0});
    object.rotation = math::angle_of(is_mirrored ? Vec2() - frame.x_axis : frame.x_axis);
    object.size = {object.size.x * math::length(frame.x_axis),
                   object.size.y * math::length(frame.y_axis)};
    for (Vec2& point : object.points) {
        point = apply_to_point(transform, point);
    }
    fit_bounds(object);
}

} // namespace karat::tilemap
