// A triangle of a textured mesh, packed into an Instance.
#pragma once

#include "render/instance.hpp"

#include <cstdint>

namespace karat {

struct MeshPoint {
    Vec2 position;
    /// From 0 to 65535 across the texture.
    std::uint16_t u = 0;
    std::uint16_t v = 0;
};

/// The points are stored as they are, not as edges, so that neighbours meet without a crack.
inline Instance mesh_triangle(const MeshPoint& a, const MeshPoint& b, const MeshPoint& c,
                              Color tint) {
    // A float holds 24 bits exactly: a coordinate of `a` or `b`, and half of one of `c`. Raw bits
    // would not do, since a GPU may change those that look like NaN or a denormal.
    const auto pack = [](std::uint32_t whole, std::uint32_t half) {
        return static_cast<float>((whole << 8U) | (half & 0xFFU));
    };
    return {.top_edge = b.position,
            .left_edge = c.position,
            .source = {pack(a.u, c.u >> 8U), pack(a.v, c.v >> 8U), pack(b.u, c.u), pack(b.v, c.v)},
            .corner = a.position,
            .color = tint,
            .kind = InstanceKind::MeshTriangle};
}

} // namespace karat
