#include <karat/math.hpp>
#include <karat/transform.hpp>

namespace karat::math {

Transform3D looking_at(Vec3 eye, Vec3 target) {
    const Vec3 back = eye - target;
    const auto yaw = static_cast<float>(atan2(back.x, back.z));
    const auto pitch = static_cast<float>(atan2(-back.y, length({back.x, back.z})));
    return {eye.x, eye.y, eye.z,
            quat_multiply(quat_from_axis_angle({0, 1, 0}, yaw),
                          quat_from_axis_angle({1, 0, 0}, pitch))};
}

} // namespace karat::math
