// The arithmetic of transforms.
#pragma once

#include "core/sincos.hpp"

#include <karat/transform.hpp>

namespace karat {

inline WorldTransform2D to_affine(const Transform2D& local) {
    if (local.rotation == 0) {
        return {{local.scale_x, 0}, {0, local.scale_y}, {local.x, local.y}};
    }
    const auto [sin, cos] = sin_cos(local.rotation);
    return {Vec2{cos, sin} * local.scale_x, Vec2{-sin, cos} * local.scale_y, {local.x, local.y}};
}

inline Vec2 apply_to_direction(const WorldTransform2D& transform, Vec2 direction) {
    return (transform.x_axis * direction.x) + (transform.y_axis * direction.y);
}

inline Vec2 apply_to_point(const WorldTransform2D& transform, Vec2 point) {
    return apply_to_direction(transform, point) + transform.position;
}

inline WorldTransform2D compose(const WorldTransform2D& outer, const WorldTransform2D& inner) {
    return {apply_to_direction(outer, inner.x_axis), apply_to_direction(outer, inner.y_axis),
            apply_to_point(outer, inner.position)};
}

/// Not finite when `transform` is flat.
inline WorldTransform2D inverse(const WorldTransform2D& transform) {
    const auto& [x, y, position] = transform;
    const float determinant = (x.x * y.y) - (y.x * x.y);
    WorldTransform2D result{Vec2{y.y, -x.y} / determinant, Vec2{-y.x, x.x} / determinant, {}};
    result.position = -apply_to_direction(result, position);
    return result;
}

inline WorldTransform3D to_affine(const Transform3D& local) {
    const auto [x, y, z, w] = local.rotation;
    const Vec3 x_axis{1 - (2 * ((y * y) + (z * z))), 2 * ((x * y) + (z * w)),
                      2 * ((x * z) - (y * w))};
    const Vec3 y_axis{2 * ((x * y) - (z * w)), 1 - (2 * ((x * x) + (z * z))),
                      2 * ((y * z) + (x * w))};
    const Vec3 z_axis{2 * ((x * z) + (y * w)), 2 * ((y * z) - (x * w)),
                      1 - (2 * ((x * x) + (y * y)))};
    return {x_axis * local.scale_x,
            y_axis * local.scale_y,
            z_axis * local.scale_z,
            {local.x, local.y, local.z}};
}

inline Vec3 apply_to_direction(const WorldTransform3D& transform, Vec3 direction) {
    return (transform.x_axis * direction.x) + (transform.y_axis * direction.y) +
           (transform.z_axis * direction.z);
}

inline WorldTransform3D compose(const WorldTransform3D& outer, const WorldTransform3D& inner) {
    return {apply_to_direction(outer, inner.x_axis), apply_to_direction(outer, inner.y_axis),
            apply_to_direction(outer, inner.z_axis),
            apply_to_direction(outer, inner.position) + outer.position};
}

} // namespace karat
