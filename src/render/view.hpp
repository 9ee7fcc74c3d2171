// A view is one rectangle of one target, looking at some part of the world or the screen.
#pragma once

#include "ecs/affine.hpp"

#include <karat/draw.hpp>
#include <karat/entity.hpp>
#include <karat/sprite.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace karat {

struct Bounds {
    Vec2 low;
    Vec2 high;

    [[nodiscard]] bool overlaps(const Bounds& other) const {
        return low.x <= other.high.x && high.x >= other.low.x && low.y <= other.high.y &&
               high.y >= other.low.y;
    }
    [[nodiscard]] bool contains(const Bounds& other) const {
        return low.x <= other.low.x && high.x >= other.high.x && low.y <= other.low.y &&
               high.y >= other.high.y;
    }
    [[nodiscard]] Bounds grown(float margin) const {
        return {low - Vec2{margin, margin}, high + Vec2{margin, margin}};
    }
};

inline Bounds parallelogram_bounds(Vec2 corner, Vec2 a, Vec2 b) {
    const Vec2 middle = corner + ((a + b) * 0.5F);
    const Vec2 reach = Vec2{std::abs(a.x) + std::abs(b.x), std::abs(a.y) + std::abs(b.y)} * 0.5F;
    return {middle - reach, middle + reach};
}

/// The screen or a render target.
struct Surface {
    Texture target; ///< Null for the screen.
    Size pixels;
    Vec2 logical_size;
};

/// Whose immediate calls a view shows: the world's, the screen's or a render target's.
struct Canvas {
    Texture target;
    Space space = Space::World;

    friend bool operator==(Canvas, Canvas) = default;
};

/// The uniform block of shaders/quad.vert and shaders/paint.glsl.
struct ViewUniforms {
    WorldTransform2D to_clip;
    float pixel_size = 1;
    float time = 0;
    Vec2 surface_size;            ///< Pixels.
    std::uint32_t texel_form = 0; ///< Of the texture that is drawn.
    float padding = 0;
};

/// The camera whose finished picture a view lies over.
struct CameraBelow {
    /// From the 2D world to the surface's logical units.
    WorldTransform2D projection;
    /// In place of that, the entity of a Camera3D.
    Entity camera_3d;
};

struct View {
    Surface surface;
    /// The world's canvas also has the entities.
    Canvas canvas;
    /// Empty if nothing of the view lies on its surface.
    PixelRect viewport;
    /// To the surface's pixels.
    WorldTransform2D to_pixels;
    Color background{0, 0, 0, 0};
    std::int32_t min_layer = INT32_MIN;
    std::int32_t max_layer = INT32_MAX;
    /// With this, it shows only the plan's `over_cameras`, in the surface's logical units.
    std::optional<CameraBelow> below;

    [[nodiscard]] bool shows_world() const { return canvas == Canvas() && !below; }
    [[nodiscard]] bool sees(std::int32_t layer) const {
        return layer >= min_layer && layer <= max_layer;
    }
    /// Pixels to the unit.
    [[nodiscard]] float scale() const;
    /// What the viewport covers, in the view's own coordinates.
    [[nodiscard]] Bounds bounds() const { return bounds_of(viewport); }
    /// The same, for any of the surface's pixels.
    [[nodiscard]] Bounds bounds_of(PixelRect pixels) const;
    /// The viewport's pixels within the upright box around `area`.
    [[nodiscard]] PixelRect pixels_of(Rect area) const;
    [[nodiscard]] ViewUniforms uniforms() const;
};

/// The pixels of a viewport, which is given in fractions of a surface. None if it is not finite.
PixelRect viewport_pixels(Rect viewport, Size surface);

/// Shows a canvas in logical units, over the whole surface.
View flat_view(const Surface& surface, Canvas canvas);

/// From the world to a surface's logical units. Not finite if the camera's fields are not.
WorldTransform2D camera_projection(const Camera2D& camera, const WorldTransform2D& pose,
                                   Vec2 logical_size);

View camera_view(const Surface& surface, const Camera2D& camera, const WorldTransform2D& pose);

} // namespace karat
