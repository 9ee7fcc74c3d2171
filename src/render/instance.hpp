// What the GPU is given for each sprite, shape and glyph.
#pragma once

#include "ecs/affine.hpp"

#include <karat/sprite.hpp>

#include <cstdint>

namespace karat {

enum class InstanceKind : std::uint32_t {
    Picture,  ///< `source` is left, top, right and bottom, in texels.
    Box,      ///< `source` is half the width, half the height, corner radius and outline width.
    Triangle, ///< The half of the parallelogram that holds `corner`.
    /// A textured triangle. Its edges hold points, and `mesh_triangle` makes one.
    MeshTriangle,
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
    float reach = 0; ///< How far it extends from that position. Only the sprite cache sets it.

    friend bool operator==(const Look&, const Look&) = default;
};

inline Look look_of(const Sprite& sprite, Size texture_size) {
    Rect source = sprite.source;
    if (source.width == 0 || source.height == 0) {
        source = {0, 0, static_cast<float>(texture_size.width),
                  static_cast<float>(texture_size.height)};
    }
    const Vec2 size{sprite.size.x != 0 ? sprite.size.x : source.width,
                    sprite.size.y != 0 ? sprite.size.y : source.height};
    Look look{{source.x, source.y, source.x + source.width, source.y + source.height},
              size,
              {-sprite.origin.x * size.x, -sprite.origin.y * size.y},
              sprite.tint};
    if (sprite.flip_x) {
        std::swap(look.source.x, look.source.z);
    }
    if (sprite.flip_y) {
        std::swap(look.source.y, look.source.w);
    }
    return look;
}

inline Instance place(const Look& look, const WorldTransform2D& transform) {
    return {transform.x_axis * look.size.x, transform.y_axis * look.size.y, look.source,
            apply_to_point(transform, look.corner), look.tint};
}

/// What instances must share to be drawn in one call.
struct Material {
    Texture texture;
    BlendMode blend = BlendMode::Alpha;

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
};

} // namespace karat
