// What lets one piece of code serve 2D and 3D: each space's components, and its arithmetic.
#pragma once

#include "core/sincos.hpp"

#include <karat/character.hpp>
#include <karat/math.hpp>
#include <karat/physics_2d.hpp>
#include <karat/physics_3d.hpp>
#include <karat/providers/physics.hpp>
#include <karat/transform.hpp>

#include <algorithm>
#include <cmath>
#include <type_traits>

namespace karat::physics {

template <typename S>
constexpr bool is_2d = std::is_same_v<S, Space2D>;

template <typename S, typename In2D, typename In3D>
using Either = std::conditional_t<is_2d<S>, In2D, In3D>;

template <typename S>
using TransformOf = Either<S, Transform2D, Transform3D>;
template <typename S>
using BodyOf = Either<S, Body2D, Body3D>;
template <typename S>
using ColliderOf = Either<S, Collider2D, Collider3D>;
template <typename S>
using JointOf = Either<S, Joint2D, Joint3D>;
template <typename S>
using CharacterOf = Either<S, Character2D, Character3D>;
template <typename S>
using ContactOf = Either<S, Contact2D, Contact3D>;
template <typename S>
using SettingsOf = Either<S, PhysicsSettings2D, PhysicsSettings3D>;
template <typename S>
using ProbeOf = Either<S, Probe2D, Probe3D>;
template <typename S>
using HitOf = Either<S, Hit2D, Hit3D>;
template <typename S>
using WireLineOf = Either<S, WireLine2D, WireLine3D>;

// Vectors

inline float dot(Vec2 a, Vec2 b) {
    return (a.x * b.x) + (a.y * b.y);
}
inline float dot(Vec3 a, Vec3 b) {
    return (a.x * b.x) + (a.y * b.y) + (a.z * b.z);
}
inline float cross(Vec2 a, Vec2 b) {
    return (a.x * b.y) - (a.y * b.x);
}
inline Vec3 cross(Vec3 a, Vec3 b) {
    return {(a.y * b.z) - (a.z * b.y), (a.z * b.x) - (a.x * b.z), (a.x * b.y) - (a.y * b.x)};
}
template <typename Vec>
float length(Vec v) {
    return std::sqrt(dot(v, v));
}
inline Vec2 scaled(Vec2 v, Vec2 by) {
    return {v.x * by.x, v.y * by.y};
}
inline Vec3 scaled(Vec3 v, Vec3 by) {
    return {v.x * by.x, v.y * by.y, v.z * by.z};
}
/// Applies `change` to each coordinate.
template <typename Change>
Vec2 each_of(Vec2 v, Change change) {
    return {change(v.x), change(v.y)};
}
template <typename Change>
Vec3 each_of(Vec3 v, Change change) {
    return {change(v.x), change(v.y), change(v.z)};
}
template <typename Vec>
Vec absolute(Vec v) {
    return each_of(v, [](float value) { return std::abs(value); });
}
inline float smallest(Vec2 v) {
    return std::min(v.x, v.y);
}
inline float smallest(Vec3 v) {
    return std::min({v.x, v.y, v.z});
}
template <typename Vec>
float largest(Vec v) {
    return -smallest(-v);
}

// Rotations

inline Vec2 turn(float rotation, Vec2 v) {
    if (rotation == 0) {
        return v;
    }
    const auto [sin, cos] = sin_cos(rotation);
    return {(cos * v.x) - (sin * v.y), (sin * v.x) + (cos * v.y)};
}
inline Vec3 turn(Quat rotation, Vec3 v) {
    return rotation == Quat{} ? v : math::rotate3(v, rotation);
}
/// `inner`, and then `outer`.
inline float combine(float outer, float inner) {
    return outer + inner;
}
inline Quat combine(Quat outer, Quat inner) {
    return math::quat_multiply(outer, inner);
}
inline float undo(float rotation) {
    return -rotation;
}
inline Quat undo(Quat rotation) {
    return {-rotation.x, -rotation.y, -rotation.z, rotation.w};
}
inline float normalized(float rotation) {
    return rotation;
}
inline Quat normalized(Quat rotation) {
    return math::quat_normalize(rotation);
}
/// A rotation as it is seen in the mirrors that negative scales make.
inline float mirrored(float rotation, Vec2 scale) {
    return (scale.x < 0) == (scale.y < 0) ? rotation : -rotation;
}
inline Quat mirrored(Quat rotation, Vec3 scale) {
    return {mirrored(rotation.x, Vec2{scale.y, scale.z}),
            mirrored(rotation.y, Vec2{scale.x, scale.z}),
            mirrored(rotation.z, Vec2{scale.x, scale.y}), rotation.w};
}
/// The rotation that an angular velocity makes in so many seconds.
inline float rotation_by(float spin, float seconds) {
    return spin * seconds;
}
inline Quat rotation_by(Vec3 spin, float seconds) {
    const float speed = length(spin);
    return speed > 0 ? math::quat_from_axis_angle(spin / speed, speed * seconds) : Quat{};
}

// Poses

template <typename S>
S::Vec to_world(const Pose<S>& pose, typename S::Vec point) {
    return pose.position + turn(pose.rotation, point);
}
template <typename S>
S::Vec to_local(const Pose<S>& pose, typename S::Vec point) {
    return turn(undo(pose.rotation), point - pose.position);
}
template <typename S>
Pose<S> compose(const Pose<S>& outer, const Pose<S>& inner) {
    return {to_world(outer, inner.position), combine(outer.rotation, inner.rotation)};
}
template <typename S>
Pose<S> advance(const Pose<S>& pose, const Motion<S>& motion, float seconds) {
    Pose<S> result{pose.position + (motion.linear * seconds), pose.rotation};
    if (motion.angular != typename S::Spin{}) {
        result.rotation = normalized(combine(rotation_by(motion.angular, seconds), pose.rotation));
    }
    return result;
}

/// A pose with a scale along its own axes. Unlike a matrix it cannot be skewed, as a body cannot.
template <typename S>
struct Frame {
    Pose<S> pose;
    S::Vec scale = each_of(typename S::Vec{}, [](float) { return 1.0F; });

    friend bool operator==(const Frame&, const Frame&) = default;
};

template <typename S>
S::Vec to_world(const Frame<S>& frame, typename S::Vec point) {
    return to_world(frame.pose, scaled(point, frame.scale));
}
/// Along an axis that is scaled to nothing, it gives 0.
template <typename S>
S::Vec to_local(const Frame<S>& frame, typename S::Vec point) {
    return scaled(to_local(frame.pose, point),
                  each_of(frame.scale, [](float scale) { return scale != 0 ? 1 / scale : 0; }));
}
template <typename S>
Frame<S> compose(const Frame<S>& outer, const Frame<S>& inner) {
    return {{to_world(outer, inner.pose.position),
             combine(outer.pose.rotation, mirrored(inner.pose.rotation, outer.scale))},
            scaled(outer.scale, inner.scale)};
}
/// What `frame` must be composed with to give `pose`.
template <typename S>
Pose<S> relative(const Frame<S>& frame, const Pose<S>& pose) {
    return {to_local(frame, pose.position),
            mirrored(combine(undo(frame.pose.rotation), pose.rotation), frame.scale)};
}

inline Frame<Space2D> frame_of(const Transform2D& transform) {
    return {{{transform.x, transform.y}, transform.rotation},
            {transform.scale_x, transform.scale_y}};
}
inline Frame<Space3D> frame_of(const Transform3D& transform) {
    return {{{transform.x, transform.y, transform.z}, transform.rotation},
            {transform.scale_x, transform.scale_y, transform.scale_z}};
}
template <typename S>
void put_pose(TransformOf<S>& transform, const Pose<S>& pose) {
    transform.x = pose.position.x;
    transform.y = pose.position.y;
    if constexpr (!is_2d<S>) {
        transform.z = pose.position.z;
    }
    transform.rotation = pose.rotation;
}

} // namespace karat::physics
