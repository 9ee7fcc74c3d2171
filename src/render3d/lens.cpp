#include "render3d/lens.hpp"

namespace karat::render3d {

std::optional<Lens> Lens::at(const WorldTransform3D& pose) {
    Lens lens{.eye = pose.position, .forward = -pose.z_axis / length(pose.z_axis)};
    const Vec3 sideways = cross(lens.forward, pose.y_axis);
    lens.right = sideways / length(sideways);
    lens.up = cross(lens.right, lens.forward);
    return is_finite(lens.eye) && is_finite(lens.up) ? std::optional(lens) : std::nullopt;
}

std::optional<Lens> Lens::of(const Camera3D& camera, const WorldTransform3D& pose, float aspect) {
    std::optional<Lens> lens = at(pose);
    const bool orthographic = camera.projection == Projection::Orthographic;
    const bool has_angle = camera.field_of_view > 0 && camera.field_of_view < math::pi;
    const float half_height =
        orthographic ? camera.height / 2 : static_cast<float>(math::tan(camera.field_of_view / 2));
    const bool is_valid = lens && (orthographic || (has_angle && camera.z_near > 0)) &&
                          half_height > 0 && aspect > 0 && camera.z_far > camera.z_near &&
                          is_finite(Vec3{half_height * aspect, camera.z_near, camera.z_far});
    if (!is_valid) {
        return std::nullopt;
    }
    lens->orthographic = orthographic;
    lens->reach = {half_height * aspect, half_height};
    lens->z_near = camera.z_near;
    lens->z_far = camera.z_far;
    return lens;
}

PictureRect Lens::cover(const Sphere& sphere) const {
    const auto& [centre, radius] = sphere;
    const Vec2 nearest = reach_at(std::max(centre.z - radius, z_near));
    const Vec2 farthest = reach_at(std::max(centre.z + radius, z_near));
    const Vec2 low{centre.x - radius, centre.y - radius};
    const Vec2 high{centre.x + radius, centre.y + radius};
    return {{low.x / (low.x < 0 ? nearest.x : farthest.x),
             low.y / (low.y < 0 ? nearest.y : farthest.y)},
            {high.x / (high.x > 0 ? nearest.x : farthest.x),
             high.y / (high.y > 0 ? nearest.y : farthest.y)}};
}

Mat4 Lens::clip_from_world() const {
    const Mat4 view{{right.x, up.x, -forward.x, 0},
                    {right.y, up.y, -forward.y, 0},
                    {right.z, up.z, -forward.z, 0},
                    {-dot(right, eye), -dot(up, eye), dot(forward, eye), 1}};
    const float stretch = z_far / (z_near - z_far);
    const Mat4 projection =
        orthographic ? math::mat4_orthographic(-reach.x, reach.x, -reach.y, reach.y, z_near, z_far)
                     : Mat4{{1 / reach.x, 0, 0, 0},
                            {0, 1 / reach.y, 0, 0},
                            {0, 0, stretch, -1},
                            {0, 0, stretch * z_near, 0}};
    return math::mat4_multiply(projection, view);
}

std::array<Vec4, 6> Lens::planes() const {
    const auto side = [&](Vec3 inward, float half) {
        const Vec3 normal = orthographic ? inward : math::normalize3(inward + (forward * half));
        return with_w(normal, (orthographic ? half : 0) - dot(normal, eye));
    };
    const float ahead = dot(forward, eye);
    return {
        side(right, reach.x), side(-right, reach.x),           side(up, reach.y),
        side(-up, reach.y),   with_w(-forward, ahead + z_far), with_w(forward, -ahead - z_near)};
}

Frustum Lens::frustum() const {
    Frustum frustum;
    for (const Vec4 plane : planes()) {
        frustum.add(plane);
    }
    return frustum;
}

} // namespace karat::render3d
