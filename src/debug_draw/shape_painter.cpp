#include "debug_draw/shape_painter.hpp"

#include "debug_draw/screen_pen.hpp"
#include "render/pose_3d.hpp"
#include "render/renderer.hpp"
#include "render3d/lens.hpp"

#include <array>
#include <numbers>

namespace karat::debug_draw {

namespace {

/// Draws what a 2D camera sees.
struct FlatEye {
    static constexpr std::uint16_t dimensions = 2;

    ScreenPen& pen;
    WorldTransform2D projection;

    [[nodiscard]] Vec2 project(Vec3 point) const {
        return apply_to_point(projection, {point.x, point.y});
    }
    void line(Vec3 from, Vec3 to, bool has_head = false) const {
        pen.line(project(from), project(to));
        if (has_head) {
            pen.arrow_head(project(from), project(to));
        }
    }
    void box(const Figure& box) const {
        const std::array corners{box.point, box.point + Vec3{box.extent.x, 0, 0},
                                 box.point + box.extent, box.point + Vec3{0, box.extent.y, 0}};
        Vec3 from = corners.back();
        for (const Vec3 to : corners) {
            line(std::exchange(from, to), to);
        }
    }
    void ball(Vec3 center, float radius) const {
        pen.circle(project(center), radius * math::length(projection.x_axis));
    }
    void label(std::string_view text, Vec3 point) const { pen.label(text, project(point)); }
};

/// Draws what a 3D camera sees, past its near plane.
struct DeepEye {
    static constexpr std::uint16_t dimensions = 3;

    ScreenPen& pen;
    render3d::Lens lens;

    /// `seen` is from `Lens::to_view`.
    [[nodiscard]] Vec2 project(Vec3 seen) const {
        const auto& [low, high] = pen.bounds();
        const Vec2 picture = lens.to_picture(seen);
        return (low + high + Vec2{picture.x * (high.x - low.x), picture.y * (low.y - high.y)}) / 2;
    }
    void line(Vec3 from, Vec3 to, bool has_head = false) const {
        from = lens.to_view(from);
        to = lens.to_view(to);
        const bool sees_from = from.z >= lens.z_near;
        const bool sees_to = to.z >= lens.z_near;
        if (!sees_from && !sees_to) {
            return;
        }
        if (sees_from != sees_to) {
            Vec3 crossing = mix(from, to, (lens.z_near - from.z) / (to.z - from.z));
            crossing.z = lens.z_near;
            (sees_from ? to : from) = crossing;
        }
        pen.line(project(from), project(to));
        if (has_head && sees_to) {
            pen.arrow_head(project(from), project(to));
        }
    }
    void box(const Figure& box) const {
        const Vec3 x = math::rotate3({box.extent.x / 2, 0, 0}, box.rotation);
        const Vec3 y = math::rotate3({0, box.extent.y / 2, 0}, box.rotation);
        const Vec3 z = math::rotate3({0, 0, box.extent.z / 2}, box.rotation);
        const auto edge = [&](Vec3 offset, Vec3 half) {
            line(box.point + offset - half, box.point + offset + half);
        };
        for (const auto [a, b] : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
            edge((y * a) + (z * b), x);
            edge((z * a) + (x * b), y);
            edge((x * a) + (y * b), z);
        }
    }
    void ball(Vec3 center, float radius) const {
        constexpr int segments = 32;
        Vec2 from{radius, 0};
        for (int step = 1; step <= segments; ++step) {
            const auto [sin, cos] =
                sin_cos(2 * std::numbers::pi_v<float> * static_cast<float>(step) / segments);
            const Vec2 to{cos * radius, sin * radius};
            line(center + Vec3{from.x, from.y, 0}, center + Vec3{to.x, to.y, 0});
            line(center + Vec3{0, from.x, from.y}, center + Vec3{0, to.x, to.y});
            line(center + Vec3{from.x, 0, from.y}, center + Vec3{to.x, 0, to.y});
            from = to;
        }
    }
    void label(std::string_view text, Vec3 point) const {
        if (const Vec3 seen = lens.to_view(point); seen.z >= lens.z_near) {
            pen.label(text, project(seen));
        }
    }
};

template <typename Eye>
void paint_shape(const Eye& eye, const Figure& figure, std::string_view text) {
    eye.pen.set_style(figure.color, figure.width);
    switch (figure.form) {
    case Form::Line:
    case Form::Arrow:
        eye.line(figure.point, figure.extent, figure.form == Form::Arrow);
        break;
    case Form::Box:
        eye.box(figure);
        break;
    case Form::Ball:
        eye.ball(figure.point, figure.extent.x);
        break;
    case Form::Text:
        eye.label(text, figure.point);
        break;
    }
}

template <typename Eye>
void paint_shapes(const Eye& eye, const ShapeList& shapes) {
    // Text comes last, so that no line crosses it.
    for (const bool is_text : {false, true}) {
        shapes.each([&](const Shape& shape, std::string_view text) {
            const Figure& figure = shape.figure;
            if (figure.dimensions == Eye::dimensions && (figure.form == Form::Text) == is_text) {
                paint_shape(eye, figure, text);
            }
        });
    }
}

/// As the scene is drawn with it in this frame.
std::optional<render3d::Lens> lens_below(World& world, Entity camera, PixelRect viewport,
                                         float alpha) {
    const Location location = world.impl().store.locate(camera);
    return render3d::Lens::of(world.read<Camera3D>(camera),
                              PoseColumn3D(world.impl(), *location.table).at(location.row, alpha),
                              static_cast<float>(viewport.width) /
                                  static_cast<float>(viewport.height));
}

} // namespace

void ShapePainter::collect(const View& view, float alpha, std::vector<Instance>& instances,
                           std::vector<Batch>& batches) {
    const auto first = static_cast<std::uint32_t>(instances.size());
    const auto [projection, camera_3d] = view.below.value_or(CameraBelow());
    ScreenPen pen(*renderer_, view, instances);
    if (!camera_3d) {
        paint_shapes(FlatEye{pen, projection}, shapes);
    } else if (const auto lens = lens_below(renderer_->world, camera_3d, view.viewport, alpha)) {
        paint_shapes(DeepEye{pen, *lens}, shapes);
    }
    // Lines read no texture, so they share the batch of the glyphs.
    if (const auto count = static_cast<std::uint32_t>(instances.size()) - first; count > 0) {
        batches.push_back({.material = {Textures::glyphs}, .first = first, .count = count});
    }
}

} // namespace karat::debug_draw
