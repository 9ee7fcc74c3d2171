// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// Half a turn, in radians.
pub const KARAT_MATH_PI: f64 = 3.141592653589793;

/// A 3D transform or projection, as four columns. The default is the identity.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Mat4 {
    /// Where the x axis goes.
    pub x: karat_Vec4,
    /// Where the y axis goes.
    pub y: karat_Vec4,
    /// Where the z axis goes.
    pub z: karat_Vec4,
    /// Where the origin goes.
    pub w: karat_Vec4,
}
const _: () = assert!(size_of::<karat_Mat4>() == 64);
impl Default for karat_Mat4 {
    #[inline]
    fn default() -> Self {
        Self {
            x: karat_Vec4 { x: 1.0, y: 0.0, z: 0.0, w: 0.0 },
            y: karat_Vec4 { x: 0.0, y: 1.0, z: 0.0, w: 0.0 },
            z: karat_Vec4 { x: 0.0, y: 0.0, z: 1.0, w: 0.0 },
            w: karat_Vec4 { x: 0.0, y: 0.0, z: 0.0, w: 1.0 },
        }
    }
}

unsafe extern "C" {
    /// The sine of an angle.
    pub fn karat_math_sin(angle: f64) -> f64;
    /// The cosine of an angle.
    pub fn karat_math_cos(angle: f64) -> f64;
    /// The tangent of an angle.
    pub fn karat_math_tan(angle: f64) -> f64;
    /// The angle, from -pi/2 to pi/2, whose sine is `x`.
    pub fn karat_math_asin(x: f64) -> f64;
    /// The angle, from 0 to pi, whose cosine is `x`.
    pub fn karat_math_acos(x: f64) -> f64;
    /// The angle, from -pi/2 to pi/2, whose tangent is `x`.
    pub fn karat_math_atan(x: f64) -> f64;
    /// The angle, from -pi to pi, from the x axis to the point (x, y).
    pub fn karat_math_atan2(y: f64, x: f64) -> f64;
    /// e to the power `x`.
    pub fn karat_math_exp(x: f64) -> f64;
    /// The natural logarithm.
    pub fn karat_math_log(x: f64) -> f64;
    /// `base` to the power `exponent`.
    pub fn karat_math_pow(base: f64, exponent: f64) -> f64;
    /// The square root.
    pub fn karat_math_sqrt(x: f64) -> f64;
    /// Converts degrees to radians.
    pub fn karat_math_radians(angle: f64) -> f64;
    /// Converts radians to degrees.
    pub fn karat_math_degrees(angle: f64) -> f64;
    /// The blend that is exactly `from` where `t` is 0 and exactly `to` where it is 1.
    pub fn karat_math_lerp(from: f64, to: f64, t: f64) -> f64;
    /// The nearest number to `value` from `low` to `high`. If those two cross, `high` wins.
    pub fn karat_math_clamp(value: f64, low: f64, high: f64) -> f64;
    /// The dot product.
    pub fn karat_math_dot(a: karat_Vec2, b: karat_Vec2) -> f32;
    /// The z of the cross product: positive when `b` is clockwise from `a` on the screen.
    pub fn karat_math_cross(a: karat_Vec2, b: karat_Vec2) -> f32;
    /// The length of a vector.
    pub fn karat_math_length(v: karat_Vec2) -> f32;
    /// The distance between two points.
    pub fn karat_math_distance(a: karat_Vec2, b: karat_Vec2) -> f32;
    /// The same direction with length 1. Zero stays zero.
    pub fn karat_math_normalize(v: karat_Vec2) -> karat_Vec2;
    /// The point a fraction `t` of the way along a line.
    pub fn karat_math_lerp2(from: karat_Vec2, to: karat_Vec2, t: f32) -> karat_Vec2;
    /// Turns a vector, clockwise on the screen.
    pub fn karat_math_rotate(v: karat_Vec2, angle: f32) -> karat_Vec2;
    /// The angle from the x axis to `v`, from -pi to pi, clockwise on the screen.
    pub fn karat_math_angle_of(v: karat_Vec2) -> f32;
    /// The middle of a rectangle.
    pub fn karat_math_center(rect: karat_Rect) -> karat_Vec2;
    /// Whether a point is in a rectangle. The left and top edges are in; the others are out.
    pub fn karat_math_contains(rect: karat_Rect, point: karat_Vec2) -> bool;
    /// Whether two rectangles share some area. Touching is not enough.
    pub fn karat_math_overlaps(a: karat_Rect, b: karat_Rect) -> bool;
    /// The area that two rectangles share, or all zeros if there is none.
    pub fn karat_math_intersection(a: karat_Rect, b: karat_Rect) -> karat_Rect;
    /// The smallest rectangle around two others.
    pub fn karat_math_enclose(a: karat_Rect, b: karat_Rect) -> karat_Rect;
    /// The dot product.
    pub fn karat_math_dot3(a: karat_Vec3, b: karat_Vec3) -> f32;
    /// The cross product, right-handed.
    pub fn karat_math_cross3(a: karat_Vec3, b: karat_Vec3) -> karat_Vec3;
    /// The length of a vector.
    pub fn karat_math_length3(v: karat_Vec3) -> f32;
    /// The distance between two points.
    pub fn karat_math_distance3(a: karat_Vec3, b: karat_Vec3) -> f32;
    /// The same direction with length 1. Zero stays zero.
    pub fn karat_math_normalize3(v: karat_Vec3) -> karat_Vec3;
    /// The point a fraction `t` of the way along a line.
    pub fn karat_math_lerp3(from: karat_Vec3, to: karat_Vec3, t: f32) -> karat_Vec3;
    /// Turns a vector by a unit quaternion.
    pub fn karat_math_rotate3(v: karat_Vec3, rotation: karat_Quat) -> karat_Vec3;
    /// A right-handed turn about `axis`, which may have any length. A zero axis gives no rotation.
    pub fn karat_math_quat_from_axis_angle(axis: karat_Vec3, angle: f32) -> karat_Quat;
    /// The rotation that does `b`, then `a`.
    pub fn karat_math_quat_multiply(a: karat_Quat, b: karat_Quat) -> karat_Quat;
    /// The rotation that undoes a unit quaternion.
    pub fn karat_math_quat_inverse(rotation: karat_Quat) -> karat_Quat;
    /// The same rotation with length 1. All zeros gives no rotation.
    pub fn karat_math_quat_normalize(rotation: karat_Quat) -> karat_Quat;
    /// The rotation a fraction `t` of the short way between two others, at a steady speed.
    pub fn karat_math_quat_slerp(from: karat_Quat, to: karat_Quat, t: f32) -> karat_Quat;
    /// The transform that scales, then rotates, then moves.
    pub fn karat_math_mat4_compose(
        position: karat_Vec3,
        rotation: karat_Quat,
        scale: karat_Vec3,
    ) -> karat_Mat4;
    /// The transform that does `b`, then `a`.
    pub fn karat_math_mat4_multiply(a: karat_Mat4, b: karat_Mat4) -> karat_Mat4;
    /// The transform that undoes `matrix`. If there is none, its numbers are infinite or NaN.
    pub fn karat_math_mat4_inverse(matrix: karat_Mat4) -> karat_Mat4;
    /// From the world to a camera at `eye` whose -z points at `target`.
    pub fn karat_math_mat4_look_at(
        eye: karat_Vec3,
        target: karat_Vec3,
        up: karat_Vec3,
    ) -> karat_Mat4;
    /// A projection with a vertical field of view and `aspect` as width over height. Depth runs
    /// from 0 at `z_near` metres to 1 at `z_far`.
    pub fn karat_math_mat4_perspective(
        field_of_view: f32,
        aspect: f32,
        z_near: f32,
        z_far: f32,
    ) -> karat_Mat4;
    /// A projection of a box. Depth runs from 0 at `z_near` metres to 1 at `z_far`.
    pub fn karat_math_mat4_orthographic(
        left: f32,
        right: f32,
        bottom: f32,
        top: f32,
        z_near: f32,
        z_far: f32,
    ) -> karat_Mat4;
    /// Applies a matrix to a point, and divides by w.
    pub fn karat_math_transform_point(matrix: karat_Mat4, point: karat_Vec3) -> karat_Vec3;
    /// Applies a matrix to a direction, which ignores its translation.
    pub fn karat_math_transform_direction(matrix: karat_Mat4, direction: karat_Vec3) -> karat_Vec3;
}
