#include "render/view.hpp"

#include "core/fail.hpp"

#include <karat/math.hpp>

#include <cmath>

namespace karat {

namespace {

WorldTransform2D logical_to_pixels(const Surface& surface) {
    return {{static_cast<float>(surface.pixels.width) / surface.logical_size.x, 0},
            {0, static_cast<float>(surface.pixels.height) / surface.logical_size.y},
            {}};
}

std::int32_t pixel_edge(float fraction, std::int32_t pixels) {
    return static_cast<std::int32_t>(
        std::lround(std::clamp(fraction, 0.0F, 1.0F) * static_cast<float>(pixels)));
}

Rect to_rect(PixelRect rect) {
    return {static_cast<float>(rect.x), static_cast<float>(rect.y), static_cast<float>(rect.width),
            static_cast<float>(rect.height)};
}

} // namespace

float View::scale() const {
    return std::max(math::length(to_pixels.x_axis), math::length(to_pixels.y_axis));
}

Bounds View::bounds_of(PixelRect pixels) const {
    const WorldTransform2D from_pixels = inverse(to_pixels);
    const Rect area = to_rect(pixels);
    return parallelogram_bounds(apply_to_point(from_pixels, {area.x, area.y}),
                                from_pixels.x_axis * area.width, from_pixels.y_axis * area.height);
}

PixelRect View::pixels_of(Rect area) const {
    const auto [low, high] = parallelogram_bounds(apply_to_point(to_pixels, {area.x, area.y}),
                                                  to_pixels.x_axis * std::max(area.width, 0.0F),
                                                  to_pixels.y_axis * std::max(area.height, 0.0F));
    const auto edge = [](float at, std::int32_t start, std::int32_t length) {
        // These take NaN to the start.
        return static_cast<std::int32_t>(std::lround(std::fmin(
            std::fmax(at, static_cast<float>(start)), static_cast<float>(start + length))));
    };
    const std::int32_t left = edge(low.x, viewport.x, viewport.width);
    const std::int32_t top = edge(low.y, viewport.y, viewport.height);
    return {left, top, edge(high.x, viewport.x, viewport.width) - left,
            edge(high.y, viewport.y, viewport.height) - top};
}

ViewUniforms View::uniforms() const {
    const Rect area = to_rect(viewport);
    const WorldTransform2D pixels_to_clip{
        {2 / area.width, 0},
        {0, -2 / area.height},
        {-1 - (2 * area.x / area.width), 1 + (2 * area.y / area.height)}};
    return {.to_clip = compose(pixels_to_clip, to_pixels),
            .pixel_size = 1 / scale(),
            .surface_size = {static_cast<float>(surface.pixels.width),
                             static_cast<float>(surface.pixels.height)}};
}

PixelRect viewport_pixels(Rect viewport, Size surface) {
    if (!is_finite(viewport)) {
        return {};
    }
    const auto [x, y, width, height] = viewport;
    const std::int32_t left = pixel_edge(x, surface.width);
    const std::int32_t top = pixel_edge(y, surface.height);
    return {left, top, pixel_edge(x + width, surface.width) - left,
            pixel_edge(y + height, surface.height) - top};
}

View flat_view(const Surface& surface, Canvas canvas) {
    return {.surface = surface,
            .canvas = canvas,
            .viewport = {0, 0, surface.pixels.width, surface.pixels.height},
            .to_pixels = logical_to_pixels(surface)};
}

WorldTransform2D camera_projection(const Camera2D& camera, const WorldTransform2D& pose,
                                   Vec2 logical_size) {
    // From the y axis, so that a camera on a character who turns round by mirroring stays upright.
    const Vec2 down = pose.y_axis / math::length(pose.y_axis);
    WorldTransform2D projection{
        Vec2{down.y, down.x} * camera.zoom, Vec2{-down.x, down.y} * camera.zoom, {}};
    const Vec2 middle = math::center(camera.viewport);
    projection.position = Vec2{middle.x * logical_size.x, middle.y * logical_size.y} -
                          apply_to_direction(projection, pose.position);
    return projection;
}

View camera_view(const Surface& surface, const Camera2D& camera, const WorldTransform2D& pose) {
    View view{.surface = surface,
              .to_pixels = compose(logical_to_pixels(surface),
                                   camera_projection(camera, pose, surface.logical_size)),
              .background = camera.background,
              .min_layer = camera.min_layer,
              .max_layer = camera.max_layer};
    if (is_finite(inverse(view.to_pixels).position)) {
        view.viewport = viewport_pixels(camera.viewport, surface.pixels);
    }
    return view;
}

} // namespace karat
