// Math that gives the same bits on every platform and in every language, unlike the C library's.
// Use it wherever the result reaches the simulation. Angles are in radians. These functions never
// throw: as in C, NaN goes in and comes out.
#pragma once

#include <karat/geometry.hpp>

#include <numbers>

namespace karat {

/// A 3D transform or projection, as four columns. The default is the identity.
struct Mat4 {
    Vec4 x = {1, 0, 0, 0}; ///< Where the x axis goes.
    Vec4 y = {0, 1, 0, 0}; ///< Where the y axis goes.
    Vec4 z = {0, 0, 1, 0}; ///< Where the z axis goes.
    Vec4 w = {0, 0, 0, 1}; ///< Where the origin goes.

    friend constexpr bool operator==(const Mat4&, const Mat4&) = default;
};

namespace math {

/// Half a turn, in radians.
constexpr double pi = std::numbers::pi;

/// The sine of an angle.
double sin(double angle);
/// The cosine of an angle.
double cos(double angle);
/// The tangent of an angle.
double tan(double angle);
/// The angle, from -pi/2 to pi/2, whose sine is `x`.
double asin(double x);
/// The angle, from 0 to pi, whose cosine is `x`.
double acos(double x);
/// The angle, from -pi/2 to pi/2, whose tangent is `x`.
double atan(double x);
/// The angle, from -pi to pi, from the x axis to the point (x, y).
double atan2(double y, double x);
/// e to the power `x`.
double exp(double x);
/// The natural logarithm.
double log(double x);
/// `base` to the power `exponent`.
double pow(double base, double exponent);
/// The square root.
double sqrt(double x);

/// Converts degrees to radians.
double radians(double angle);
/// Converts radians to degrees.
double degrees(double angle);
/// The blend that is exactly `from` where `t` is 0 and exactly `to` where it is 1.
double lerp(double from, double to, double t);
/// The nearest number to `value` from `low` to `high`. If those two cross, `high` wins.
double clamp(double value, double low, double high);

/// The dot product.
float dot(Vec2 a, Vec2 b);
/// The z of the cross product: positive when `b` is clockwise from `a` on the screen.
float cross(Vec2 a, Vec2 b);
/// The length of a vector.
float length(Vec2 v);
/// The distance between two points.
float distance(Vec2 a, Vec2 b);
/// The same direction with length 1. Zero stays zero.
Vec2 normalize(Vec2 v);
/// The point a fraction `t` of the way along a line.
Vec2 lerp2(Vec2 from, Vec2 to, float t);
/// Turns a vector, clockwise on the screen.
Vec2 rotate(Vec2 v, float angle);
/// The angle from the x axis to `v`, from -pi to pi, clockwise on the screen.
float angle_of(Vec2 v);

/// The middle of a rectangle.
Vec2 center(Rect rect);
/// Whether a point is in a rectangle. The left and top edges are in; the others are out.
bool contains(Rect rect, Vec2 point);
/// Whether two rectangles share some area. Touching is not enough.
bool overlaps(Rect a, Rect b);
/// The area that two rectangles share, or all zeros if there is none.
Rect intersection(Rect a, Rect b);
/// The smallest rectangle around two others.
Rect enclose(Rect a, Rect b);

/// The dot product.
float dot3(Vec3 a, Vec3 b);
/// The cross product, right-handed.
Vec3 cross3(Vec3 a, Vec3 b);
/// The length of a vector.
float length3(Vec3 v);
/// The distance between two points.
float distance3(Vec3 a, Vec3 b);
/// The same direction with length 1. Zero stays zero.
Vec3 normalize3(Vec3 v);
/// The point a fraction `t` of the way along a line.
Vec3 lerp3(Vec3 from, Vec3 to, float t);
/// Turns a vector by a unit quaternion.
Vec3 rotate3(Vec3 v, Quat rotation);

/// A right-handed turn about `axis`, which may have any length. A zero axis gives no rotation.
Quat quat_from_axis_angle(Vec3 axis, float angle);
/// The rotation that does `b`, then `a`.
Quat quat_multiply(Quat a, Quat b);
/// The rotation that undoes a unit quaternion.
Quat quat_inverse(Quat rotation);
/// The same rotation with length 1. All zeros gives no rotation.
Quat quat_normalize(Quat rotation);
/// The rotation a fraction `t` of the short way between two others, at a steady speed.
Quat quat_slerp(Quat from, Quat to, float t);

/// The transform that scales, then rotates, then moves.
Mat4 mat4_compose(Vec3 position, Quat rotation, Vec3 scale);
/// The transform that does `b`, then `a`.
Mat4 mat4_multiply(const Mat4& a, const Mat4& b);
/// The transform that undoes `matrix`. If there is none, its numbers are infinite or NaN.
Mat4 mat4_inverse(const Mat4& matrix);
/// From the world to a camera at `eye` whose -z points at `target`.
Mat4 mat4_look_at(Vec3 eye, Vec3 target, Vec3 up);
/// A projection with a vertical field of view and `aspect` as width over height. Depth runs from 0
/// at `z_near` metres to 1 at `z_far`.
Mat4 mat4_perspective(float field_of_view, float aspect, float z_near, float z_far);
/// A projection of a box. Depth runs from 0 at `z_near` metres to 1 at `z_far`.
Mat4 mat4_orthographic(float left, float right, float bottom, float top, float z_near, float z_far);
/// Applies a matrix to a point, and divides by w.
Vec3 transform_point(const Mat4& matrix, Vec3 point);
/// Applies a matrix to a direction, which ignores its translation.
Vec3 transform_direction(const Mat4& matrix, Vec3 direction);

} // namespace math

} // namespace karat
