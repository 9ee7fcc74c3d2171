#include <karat/window.hpp>

#include "core/fail.hpp"

#include <algorithm>
#include <cmath>

namespace karat {

namespace {

Vec2 as_vector(Size size) {
    return {static_cast<float>(size.width), static_cast<float>(size.height)};
}

PixelRect centred(Size picture, Size window) {
    return {(window.width - picture.width) / 2, (window.height - picture.height) / 2, picture.width,
            picture.height};
}

/// Pixels per logical unit when the whole design just fits.
double fitting_scale(Size design, Size window) {
    return std::min(static_cast<double>(window.width) / design.width,
                    static_cast<double>(window.height) / design.height);
}

Size scaled(Size design, double scale) {
    return {std::max(1, static_cast<std::int32_t>(std::lround(design.width * scale))),
            std::max(1, static_cast<std::int32_t>(std::lround(design.height * scale)))};
}

WindowLayout filling(Vec2 logical_size, Size window) {
    return {logical_size, window, centred(window, window)};
}

} // namespace

Vec2 WindowLayout::units_per_pixel() const {
    if (destination.width <= 0 || destination.height <= 0) {
        return {1, 1};
    }
    return {logical_size.x / static_cast<float>(destination.width),
            logical_size.y / static_cast<float>(destination.height)};
}

Vec2 WindowLayout::to_logical(Vec2 pixel) const {
    const Vec2 units = units_per_pixel();
    return {(pixel.x - static_cast<float>(destination.x)) * units.x,
            (pixel.y - static_cast<float>(destination.y)) * units.y};
}

Vec2 WindowLayout::to_pixels(Vec2 logical) const {
    const Vec2 units = units_per_pixel();
    return {logical.x / units.x + static_cast<float>(destination.x),
            logical.y / units.y + static_cast<float>(destination.y)};
}

WindowLayout compute_layout(AspectPolicy policy, Size design, Size window, float density) {
    require_enum(policy, AspectPolicy::Native, "AspectPolicy");
    if (design.width <= 0 || design.height <= 0) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("the logical size {}x{} has no area", design.width, design.height));
    }
    if (window.width <= 0 || window.height <= 0) {
        return {.logical_size = as_vector(design), .render_size = design};
    }
    if (!is_finite(density) || density <= 0) {
        fail(ErrorCode::InvalidArgument, fmt::format("the density {} is not positive", density));
    }

    const double scale = fitting_scale(design, window);
    switch (policy) {
    case AspectPolicy::Stretch:
        return filling(as_vector(design), window);
    case AspectPolicy::Expand:
        return filling(
            {static_cast<float>(window.width / scale), static_cast<float>(window.height / scale)},
            window);
    case AspectPolicy::Native:
        return filling(as_vector(window) / density, window);
    case AspectPolicy::PixelPerfect: {
        // In too small a window, uneven pixels are better than a cropped game.
        const Size picture = scaled(design, scale < 1 ? scale : std::floor(scale));
        return {as_vector(design), design, centred(picture, window)};
    }
    case AspectPolicy::Letterbox:
        break;
    }
    const Size picture = scaled(design, scale);
    return {as_vector(design), picture, centred(picture, window)};
}

} // namespace karat
