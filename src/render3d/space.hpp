// The geometry that culling and lighting share. It is inline, for their inner loops.
#pragma once

#include "ecs/affine.hpp"
#include "model/vectors.hpp"

#include "core/fail.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>

namespace karat::render3d {

using model::Box;
using model::with_w;
using model::xyz;

constexpr float endless = std::numeric_limits<float>::infinity();
constexpr Box empty_box{{endless, endless, endless}, {-endless, -endless, -endless}};

inline float dot(Vec3 a, Vec3 b) {
    return (a.x * b.x) + (a.y * b.y) + (a.z * b.z);
}
inline Vec3 cross(Vec3 a, Vec3 b) {
    return {(a.y * b.z) - (a.z * b.y), (a.z * b.x) - (a.x * b.z), (a.x * b.y) - (a.y * b.x)};
}
inline float length(Vec3 v) {
    return std::sqrt(dot(v, v));
}
inline Vec3 apply(const WorldTransform3D& pose, Vec3 point) {
    return apply_to_direction(pose, point) + pose.position;
}
inline bool is_mirrored(const WorldTransform3D& pose) {
    return dot(pose.x_axis, cross(pose.y_axis, pose.z_axis)) < 0;
}
/// At least the most that it lengthens anything by, and exactly that unless it shears.
inline float greatest_scale(const WorldTransform3D& pose) {
    const auto& [x, y, z, position] = pose;
    const float shear = std::abs(dot(x, y)) + std::abs(dot(y, z)) + std::abs(dot(z, x));
    return std::sqrt(std::max({dot(x, x), dot(y, y), dot(z, z)}) + shear);
}

struct Sphere {
    Vec3 centre;
    float radius = 0;

    friend bool operator==(const Sphere&, const Sphere&) = default;
};

inline Sphere apply(const WorldTransform3D& pose, const Sphere& sphere) {
    return {apply(pose, sphere.centre), sphere.radius * greatest_scale(pose)};
}

inline void enclose(Box& box, const Sphere& sphere) {
    const auto [x, y, z] = sphere.centre;
    const float r = sphere.radius;
    box.low = {std::min(box.low.x, x - r), std::min(box.low.y, y - r), std::min(box.low.z, z - r)};
    box.high = {std::max(box.high.x, x + r), std::max(box.high.y, y + r),
                std::max(box.high.z, z + r)};
}
inline bool is_empty(const Box& box) {
    return !(box.low.x <= box.high.x);
}
inline Sphere sphere_around(const Box& box) {
    return {(box.low + box.high) * 0.5F, length(box.high - box.low) * 0.5F};
}

/// A convex region. A point is inside where dot(xyz, point) + w is at least 0 for each plane.
class Frustum {
public:
    /// Its xyz has length 1.
    void add(Vec4 plane) { planes_[count_++] = plane; }
    [[nodiscard]] std::span<const Vec4> planes() const { return std::span(planes_).first(count_); }

    [[nodiscard]] bool touches(const Sphere& sphere) const {
        return std::ranges::all_of(planes(), [&](Vec4 plane) {
            return dot(xyz(plane), sphere.centre) + plane.w >= -sphere.radius;
        });
    }
    [[nodiscard]] bool touches(const Box& box) const {
        return std::ranges::all_of(planes(), [&](Vec4 plane) {
            const Vec3 farthest{plane.x > 0 ? box.high.x : box.low.x,
                                plane.y > 0 ? box.high.y : box.low.y,
                                plane.z > 0 ? box.high.z : box.low.z};
            return dot(xyz(plane), farthest) + plane.w >= 0;
        });
    }

private:
    /// One for each face and edge of a box.
    std::array<Vec4, 18> planes_;
    std::size_t count_ = 0;
};

} // namespace karat::render3d
