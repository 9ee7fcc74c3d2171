// What the GPU is given for each sprite, shape and glyph.
#pragma once

#include "ecs/affine.hpp"

#include <karat/asset.hpp>
#include <karat/sprite.hpp>

#include <cstdint>

namespace karat {

enum class InstanceKind : std::uint32_t {
    Picture, ///< `source` is left, top, right and bottom, in texels.
    /// `source` is half the width, half the height, corner radius and outline width. A negative
    /// outline is the width over which a shadow's edge fades, which only the interface draws.
    Box,
    Triangle, ///< The half of the parallelogram that holds `corner`.
    /// A textured triangle. Its edges hold points, and `mesh_triangle` makes one.
    MeshTriangle,
    /// A picture whose top edge runs along the texture's y, and whose left edge runs along its x.
    TransposedPicture,
};

/// A parallelogram. The layout is mirrored in shaders/quad.vert.
struct Instance {
    Vec2 top_edge;
    Vec2 left_edge;
    Vec4 source;
    Vec2 corner;
    Color color;
    InstanceKind kind = InstanceKind::Picture;
};
static_assert(sizeof(Instance) == 48);

/// A sprite with its defaults and flips worked out: all that does not depend on where it is.
struct Look {
    Vec4 source;
    Vec2 size;
    Vec2 corner; ///< From the entity's position, before scaling.
    Color tint;
    InstanceKind kind = InstanceKind::Picture;
    float reach = 0; ///< How far it extends from that position. Only the sprite cache sets it.

    friend bool operator==(const Look&, const Look&) = default;
};

inline Look look_of(const Sprite& sprite, Size texture_size) {
    Rect source = sprite.source;
    if (source.width == 0 || source.height == 0) {
        source = {0, 0, static_cast<float>(texture_size.width),
                  static_cast<float>(texture_size.height)};
    }
    Look look{.source = {source.x, source.y, source.x + source.width, source.y + source.height},
              .tint = sprite.tint};
    Vec2 texels{source.width, source.height};
    if (sprite.rotated) {
        // A quarter turn is a transposition and a mirroring.
        look.kind = InstanceKind::TransposedPicture;
        std::swap(look.source.x, look.source.z);
        std::swap(texels.x, texels.y);
    }
    if (sprite.rotated ? sprite.flip_y : sprite.flip_x) {
        std::swap(look.source.x, look.source.z);
    }
    if (sprite.rotated ? sprite.flip_x : sprite.flip_y) {
        std::swap(look.source.y, look.source.w);
    }

    const auto fit = [&](float Vec2::* axis, float before, float after, bool flipped) {
        const float whole = before + texels.*axis + after;
        const float size = sprite.size.*axis != 0 ? sprite.size.*axis : whole;
        const float origin =
            flipped && sprite.flip_about_origin ? 1 - sprite.origin.*axis : sprite.origin.*axis;
        look.size.*axis = size;
        look.corner.*axis = -origin * size;
        if (before + after > 0) {
            const float scale = size / whole;
            look.size.*axis = texels.*axis * scale;
            look.corner.*axis += (flipped ? after : before) * scale;
        }
    };
    fit(&Vec2::x, sprite.trim_left, sprite.trim_right, sprite.flip_x);
    fit(&Vec2::y, sprite.trim_top, sprite.trim_bottom, sprite.flip_y);
    return look;
}

inline Instance place(const Look& look, const WorldTransform2D& transform) {
    return {transform.x_axis * look.size.x,
            transform.y_axis * look.size.y,
            look.source,
            apply_to_point(transform, look.corner),
            look.tint,
            look.kind};
}

/// What instances must share to be drawn in one call.
struct Material {
    Texture texture;
    BlendMode blend = BlendMode::Alpha;
    Asset shading; ///< A material asset, or null for the built-in shader.

    friend bool operator==(Material, Material) = default;
};

/// One of a FrameEncoder's buffers. `Frame` is refilled in each frame; others keep their contents.
enum class InstanceBuffer : std::uint32_t { Frame };

/// Where a batch that is not of sprite entities stands within its layer.
enum class Rank : std::uint8_t { UnderSprites, OverSprites, Immediate };

/// Neighbouring instances of one material.
struct Batch {
    std::int32_t layer = 0;
    Material material;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    InstanceBuffer buffer = InstanceBuffer::Frame;
    Rank rank = Rank::Immediate;
    /// The surface's pixels that it may touch. With no area, all of its view's.
    PixelRect clip;
};

} // namespace karat
