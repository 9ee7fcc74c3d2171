// Seams open where the GPU, adding one tile's edge to its corner, does not get exactly the next
// tile's corner. So every term of a position is rounded to one step, which is the smallest for
// which sums are exact in a float anywhere in the view.
#include "tilemap/painter.hpp"

#include <karat/math.hpp>

#include <cmath>
#include <limits>

namespace karat::tilemap {

Color tinted(Color color, Color tint, float opacity) {
    const auto multiply = [](std::uint8_t a, std::uint8_t b) {
        return static_cast<std::uint8_t>(((a * b) + 127) / 255);
    };
    const auto strength =
        static_cast<std::uint8_t>(std::lround(std::clamp(opacity, 0.F, 1.F) * 255));
    return {multiply(color.r, tint.r), multiply(color.g, tint.g), multiply(color.b, tint.b),
            multiply(multiply(color.a, tint.a), strength)};
}

Painter::Painter(ViewOutput& output, const WorldTransform2D& pose, Vec2 shift, float grain,
                 const Brush& layer_brush)
    : brush(layer_brush), output_(&output), x_axis_(pose.x_axis), y_axis_(pose.y_axis) {
    const float stretch = std::max(math::length(x_axis_), math::length(y_axis_));
    scale = output.view.scale() * stretch;
    const auto [low, high] = output.view.bounds().grown(1 / output.view.scale());
    const WorldTransform2D to_map = inverse(pose);
    visible =
        parallelogram_bounds(apply_to_point(to_map, low) - shift, to_map.x_axis * (high.x - low.x),
                             to_map.y_axis * (high.y - low.y));

    const float farthest = std::max({-low.x, -low.y, high.x, high.y}) + (2 * grain * stretch);
    int exponent = 0;
    std::frexp(farthest, &exponent);
    const int step_exponent = exponent - std::numeric_limits<float>::digits;
    snapper_ = std::ldexp(1.5, step_exponent + std::numeric_limits<double>::digits - 1);
    const Vec2 moved = apply_to_direction(pose, shift);
    origin_ = {snap(double{pose.position.x} + moved.x), snap(double{pose.position.y} + moved.y)};
}

bool Painter::take_room(double count) {
    const bool fits = count < static_cast<double>(output_->room);
    output_->room = fits ? output_->room - static_cast<std::size_t>(count) : 0;
    return fits;
}

Vec2 Painter::to_world(Point point) const {
    return Point{origin_.x + snap(x_axis_.x * point.x) + snap(y_axis_.x * point.y),
                 origin_.y + snap(x_axis_.y * point.x) + snap(y_axis_.y * point.y)}
        .rounded();
}

void Painter::add(const Patch& patch, Point origin) {
    const auto& [across, down, offset] = patch.quad;
    const Point corner{origin.x + offset.x, origin.y + offset.y};
    if (!visible.overlaps(parallelogram_bounds(corner.rounded(), across, down))) {
        return;
    }
    const Vec2 start = to_world(corner);
    const auto [x, y, width, height] = patch.source;
    add_instance({.top_edge = to_world({corner.x + across.x, corner.y + across.y}) - start,
                  .left_edge = to_world({corner.x + down.x, corner.y + down.y}) - start,
                  .source = {x, y, x + width, y + height},
                  .corner = start,
                  .color = patch.color},
                 patch.texture);
}

WorldTransform2D Painter::pose_of(const WorldTransform2D& frame) const {
    WorldTransform2D pose = compose({x_axis_, y_axis_}, frame);
    pose.position = to_world({frame.position.x, frame.position.y});
    return pose;
}

void Painter::add_instance(const Instance& instance, Texture texture) {
    const Material material{.texture = texture, .blend = brush.blend};
    const auto index = static_cast<std::uint32_t>(output_->instances.size());
    output_->instances.push_back(instance);
    std::vector<Batch>& batches = output_->batches;
    if (batches.empty() || batches.back().rank != Rank::UnderSprites ||
        batches.back().layer != brush.layer || batches.back().material != material ||
        batches.back().first + batches.back().count != index) {
        batches.push_back({.layer = brush.layer,
                           .material = material,
                           .first = index,
                           .rank = Rank::UnderSprites});
    }
    ++batches.back().count;
}

} // namespace karat::tilemap
