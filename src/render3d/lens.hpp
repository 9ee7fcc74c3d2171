// What a camera, a cascade or a spot light sees.
#pragma once

#include "render3d/space.hpp"

#include <karat/camera_3d.hpp>

#include <optional>

namespace karat::render3d {

/// A rectangle of the picture, which runs from -1 to 1 with y up.
struct PictureRect {
    Vec2 low;
    Vec2 high;
};

struct Lens {
    /// Looks along the pose's -z. Nothing if the pose is flat or not finite.
    static std::optional<Lens> at(const WorldTransform3D& pose);
    /// `aspect` is width over height. Nothing if the camera's numbers make no view.
    static std::optional<Lens> of(const Camera3D& camera, const WorldTransform3D& pose,
                                  float aspect);

    /// Metres to the right, up and ahead.
    [[nodiscard]] Vec3 to_view(Vec3 point) const {
        const Vec3 offset = point - eye;
        return {dot(offset, right), dot(offset, up), dot(offset, forward)};
    }
    /// Half the width and height of what it sees at a depth, in metres.
    [[nodiscard]] Vec2 reach_at(float depth) const { return orthographic ? reach : reach * depth; }
    /// `point` is from `to_view`.
    [[nodiscard]] Vec2 to_picture(Vec3 point) const {
        const Vec2 half = reach_at(point.z);
        return {point.x / half.x, point.y / half.y};
    }
    [[nodiscard]] Vec3 to_world(Vec2 picture, float depth) const {
        const Vec2 half = reach_at(depth);
        return eye + (right * (picture.x * half.x)) + (up * (picture.y * half.y)) +
               (forward * depth);
    }
    /// Around the part of a sphere that lies past the near plane. Its centre is from `to_view`.
    [[nodiscard]] PictureRect cover(const Sphere& sphere) const;
    [[nodiscard]] Mat4 clip_from_world() const;
    /// In opposite pairs, facing inward.
    [[nodiscard]] std::array<Vec4, 6> planes() const;
    [[nodiscard]] Frustum frustum() const;

    Vec3 eye;
    Vec3 right;
    Vec3 up;
    Vec3 forward;
    bool orthographic = false;
    /// `reach_at` one metre.
    Vec2 reach{1, 1};
    float z_near = 0.1F;
    float z_far = 1000;
};

} // namespace karat::render3d
