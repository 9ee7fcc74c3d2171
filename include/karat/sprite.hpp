// The components that put an entity on the screen. Each needs a Transform2D beside it.
#pragma once

#include <karat/asset.hpp>
#include <karat/component.hpp>
#include <karat/geometry.hpp>
#include <karat/providers/gpu.hpp>

#include <cstdint>

namespace karat {

/// A picture on the GPU, from Graphics. The default is plain white, one texel in size.
struct Texture {
    /// A hash of the texture's path or name, so it is the same in every run and language.
    std::uint64_t id = 0;

    friend constexpr bool operator==(Texture, Texture) = default;
};

namespace detail {
template <>
struct Field<Texture> : FieldOf<FieldType::Texture> {};
} // namespace detail

/// A textured rectangle. Within one layer, sprites are grouped by texture, so give those that
/// overlap different layers, or sort their layer by y.
struct Sprite {
    Texture texture;         ///< The picture. Without one, the sprite is a rectangle of `tint`.
    Rect source;             ///< The part to show, in texels. With no area, all of it.
    Vec2 size;               ///< Pixels, before scaling. A side of 0 is as long as the source's.
    Vec2 origin{0.5F, 0.5F}; ///< The point at the entity's position: (0, 0) is the top left.
    Color tint;              ///< Multiplies the texture.
    std::int32_t layer = 0;  ///< Higher layers cover lower ones.
    BlendMode blend = BlendMode::Alpha; ///< How it combines with what is under it.
    bool flip_x = false;                ///< Mirrors the picture left to right, in place.
    bool flip_y = false;                ///< Mirrors the picture top to bottom, in place.
    bool visible = true;                ///< Whether it is drawn.
    bool flip_about_origin = false;     ///< Makes flips mirror it about `origin`, not in place.
    bool rotated = false; ///< Whether `source` holds the picture a quarter turn clockwise.
    /// Transparent texels left of the picture that `source` leaves out. They count towards `size`
    /// and `origin`, so a trimmed picture stands where the whole one would.
    std::uint16_t trim_left = 0;
    std::uint16_t trim_top = 0;    ///< The same, above it.
    std::uint16_t trim_right = 0;  ///< The same, right of it.
    std::uint16_t trim_bottom = 0; ///< The same, below it.
    Asset material;                ///< A custom shader with its parameters. Null: the usual look.
};
KARAT_COMPONENT(Sprite, texture, source, size, origin, tint, layer, blend, flip_x, flip_y, visible,
                flip_about_origin, rotated, trim_left, trim_top, trim_right, trim_bottom, material);

/// Shows the world, centred on its entity and turned with it. While no camera draws to the screen,
/// the screen shows the world from (0, 0) to its logical size.
struct Camera2D {
    float zoom = 1;            ///< Logical units for each pixel of the world.
    Rect viewport{0, 0, 1, 1}; ///< Where it draws, as fractions of the screen or target.
    Texture target;            ///< A render target, which is emptied each frame. Null: the screen.
    Color background{0, 0, 0, 0};       ///< Fills the viewport first.
    std::int32_t order = 0;             ///< Higher orders draw later.
    std::int32_t min_layer = INT32_MIN; ///< The lowest layer that it sees.
    std::int32_t max_layer = INT32_MAX; ///< The highest layer that it sees.
    bool active = true;                 ///< Whether it draws.
};
KARAT_COMPONENT(Camera2D, zoom, viewport, target, background, order, min_layer, max_layer, active);

} // namespace karat
