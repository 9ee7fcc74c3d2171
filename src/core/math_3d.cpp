// 3D vectors, quaternions and matrices. GLM does the algebra, but never anything with an angle,
// for which it would call the platform's trigonometry.
#include <karat/math.hpp>

#include "core/sincos.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace karat::math {

namespace {

glm::vec3 to_glm(Vec3 v) {
    return {v.x, v.y, v.z};
}
glm::vec4 to_glm(Vec4 v) {
    return {v.x, v.y, v.z, v.w};
}
glm::quat to_glm(Quat q) {
    return glm::quat::wxyz(q.w, q.x, q.y, q.z);
}
glm::mat4 to_glm(const Mat4& m) {
    return {to_glm(m.x), to_glm(m.y), to_glm(m.z), to_glm(m.w)};
}

Vec3 from_glm(glm::vec3 v) {
    return {v.x, v.y, v.z};
}
Vec4 from_glm(glm::vec4 v) {
    return {v.x, v.y, v.z, v.w};
}
Quat from_glm(glm::quat q) {
    return {q.x, q.y, q.z, q.w};
}
Mat4 from_glm(const glm::mat4& m) {
    return {from_glm(m[0]), from_glm(m[1]), from_glm(m[2]), from_glm(m[3])};
}

} // namespace

float dot3(Vec3 a, Vec3 b) {
    return glm::dot(to_glm(a), to_glm(b));
}

Vec3 cross3(Vec3 a, Vec3 b) {
    return from_glm(glm::cross(to_glm(a), to_glm(b)));
}

float length3(Vec3 v) {
    // In doubles, where the squares can neither overflow nor vanish.
    return static_cast<float>(glm::length(glm::dvec3(to_glm(v))));
}

float distance3(Vec3 a, Vec3 b) {
    return length3(b - a);
}

Vec3 normalize3(Vec3 v) {
    return v == Vec3{} ? Vec3{} : from_glm(glm::vec3(glm::normalize(glm::dvec3(to_glm(v)))));
}

Vec3 lerp3(Vec3 from, Vec3 to, float t) {
    return t == 1 ? to : from + (to - from) * t;
}

Vec3 rotate3(Vec3 v, Quat rotation) {
    return from_glm(to_glm(rotation) * to_glm(v));
}

Quat quat_from_axis_angle(Vec3 axis, float angle) {
    if (axis == Vec3{}) {
        return {};
    }
    const SinCos half = sin_cos(angle / 2);
    const Vec3 scaled = normalize3(axis) * half.sin;
    return {scaled.x, scaled.y, scaled.z, half.cos};
}

Quat quat_multiply(Quat a, Quat b) {
    return from_glm(to_glm(a) * to_glm(b));
}

Quat quat_inverse(Quat rotation) {
    return from_glm(glm::conjugate(to_glm(rotation)));
}

Quat quat_normalize(Quat rotation) {
    return from_glm(glm::normalize(to_glm(rotation)));
}

Quat quat_slerp(Quat from, Quat to, float t) {
    const glm::dquat start(to_glm(from));
    glm::dquat end(to_glm(to));
    if (glm::dot(start, end) < 0) {
        end = -end;
    }
    // Unlike the arc cosine of the dot product, this stays accurate for small angles.
    const double angle = 2 * atan2(glm::length(end - start), glm::length(end + start));
    if (angle == 0) {
        return from;
    }
    const glm::dquat blend = start * sin((1.0 - t) * angle) + end * sin(t * angle);
    return from_glm(glm::quat(blend / sin(angle)));
}

Mat4 mat4_compose(Vec3 position, Quat rotation, Vec3 scale) {
    glm::mat4 matrix = glm::scale(glm::mat4_cast(to_glm(rotation)), to_glm(scale));
    matrix[3] = glm::vec4(to_glm(position), 1);
    return from_glm(matrix);
}

Mat4 mat4_multiply(const Mat4& a, const Mat4& b) {
    return from_glm(to_glm(a) * to_glm(b));
}

Mat4 mat4_inverse(const Mat4& matrix) {
    return from_glm(glm::inverse(to_glm(matrix)));
}

Mat4 mat4_look_at(Vec3 eye, Vec3 target, Vec3 up) {
    return from_glm(glm::lookAtRH(to_glm(eye), to_glm(target), to_glm(up)));
}

Mat4 mat4_perspective(float field_of_view, float aspect, float z_near, float z_far) {
    const float top = z_near * static_cast<float>(tan(field_of_view / 2));
    const float right = top * aspect;
    return from_glm(glm::frustumRH_ZO(-right, right, -top, top, z_near, z_far));
}

Mat4 mat4_orthographic(float left, float right, float bottom, float top, float z_near,
                       float z_far) {
    return from_glm(glm::orthoRH_ZO(left, right, bottom, top, z_near, z_far));
}

Vec3 transform_point(const Mat4& matrix, Vec3 point) {
    const glm::vec4 result = to_glm(matrix) * glm::vec4(to_glm(point), 1);
    return from_glm(glm::vec3(result) / result.w);
}

Vec3 transform_direction(const Mat4& matrix, Vec3 direction) {
    return from_glm(glm::mat3(to_glm(matrix)) * to_glm(direction));
}

} // namespace karat::math
