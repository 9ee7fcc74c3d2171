// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// A 3D transform or projection, as four columns. The default is the identity.
public struct Mat4: Hashable, Sendable, BitwiseCopyable {
    /// Where the x axis goes. It starts as `Vec4(x: 1.0)`.
    public var x: Vec4
    /// Where the y axis goes. It starts as `Vec4(y: 1.0)`.
    public var y: Vec4
    /// Where the z axis goes. It starts as `Vec4(z: 1.0)`.
    public var z: Vec4
    /// Where the origin goes. It starts as `Vec4(w: 1.0)`.
    public var w: Vec4

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        x: Vec4 = Vec4(x: 1.0),
        y: Vec4 = Vec4(y: 1.0),
        z: Vec4 = Vec4(z: 1.0),
        w: Vec4 = Vec4(w: 1.0)
    ) {
        self.x = x
        self.y = y
        self.z = z
        self.w = w
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(x: Vec4(x: 1.0))
    }

    init(c: karat_Mat4) {
        self.x = Vec4(c: c.x)
        self.y = Vec4(c: c.y)
        self.z = Vec4(c: c.z)
        self.w = Vec4(c: c.w)
    }

    var cValue: karat_Mat4 {
        var c = karat_mat4_default()
        c.x = self.x.cValue
        c.y = self.y.cValue
        c.z = self.z.cValue
        c.w = self.w.cValue
        return c
    }
}

/// Math that gives the same bits on every platform and in every language, unlike the C library's.
/// Use it wherever the result reaches the simulation. Angles are in radians. These functions never
/// throw: as in C, NaN goes in and comes out.
public enum Math {}

extension Math {
    /// Half a turn, in radians.
    public static let pi: Double = 3.141592653589793

    /// The sine of an angle.
    public static func sin(_ angle: Double) -> Double {
        let result = karat_math_sin(angle)
        Engine.expectSuccess()
        return result
    }

    /// The cosine of an angle.
    public static func cos(_ angle: Double) -> Double {
        let result = karat_math_cos(angle)
        Engine.expectSuccess()
        return result
    }

    /// The tangent of an angle.
    public static func tan(_ angle: Double) -> Double {
        let result = karat_math_tan(angle)
        Engine.expectSuccess()
        return result
    }

    /// The angle, from -pi/2 to pi/2, whose sine is `x`.
    public static func asin(_ x: Double) -> Double {
        let result = karat_math_asin(x)
        Engine.expectSuccess()
        return result
    }

    /// The angle, from 0 to pi, whose cosine is `x`.
    public static func acos(_ x: Double) -> Double {
        let result = karat_math_acos(x)
        Engine.expectSuccess()
        return result
    }

    /// The angle, from -pi/2 to pi/2, whose tangent is `x`.
    public static func atan(_ x: Double) -> Double {
        let result = karat_math_atan(x)
        Engine.expectSuccess()
        return result
    }

    /// The angle, from -pi to pi, from the x axis to the point (x, y).
    public static func atan2(_ y: Double, _ x: Double) -> Double {
        let result = karat_math_atan2(y, x)
        Engine.expectSuccess()
        return result
    }

    /// e to the power `x`.
    public static func exp(_ x: Double) -> Double {
        let result = karat_math_exp(x)
        Engine.expectSuccess()
        return result
    }

    /// The natural logarithm.
    public static func log(_ x: Double) -> Double {
        let result = karat_math_log(x)
        Engine.expectSuccess()
        return result
    }

    /// `base` to the power `exponent`.
    public static func pow(_ base: Double, exponent: Double) -> Double {
        let result = karat_math_pow(base, exponent)
        Engine.expectSuccess()
        return result
    }

    /// The square root.
    public static func sqrt(_ x: Double) -> Double {
        let result = karat_math_sqrt(x)
        Engine.expectSuccess()
        return result
    }

    /// Converts degrees to radians.
    public static func radians(_ angle: Double) -> Double {
        let result = karat_math_radians(angle)
        Engine.expectSuccess()
        return result
    }

    /// Converts radians to degrees.
    public static func degrees(_ angle: Double) -> Double {
        let result = karat_math_degrees(angle)
        Engine.expectSuccess()
        return result
    }

    /// The blend that is exactly `from` where `t` is 0 and exactly `to` where it is 1.
    public static func lerp(from: Double, to: Double, _ t: Double) -> Double {
        let result = karat_math_lerp(from, to, t)
        Engine.expectSuccess()
        return result
    }

    /// The nearest number to `value` from `low` to `high`. If those two cross, `high` wins.
    public static func clamp(_ value: Double, low: Double, high: Double) -> Double {
        let result = karat_math_clamp(value, low, high)
        Engine.expectSuccess()
        return result
    }

    /// The dot product.
    public static func dot(_ a: Vec2, _ b: Vec2) -> Float {
        let result = karat_math_dot(a.cValue, b.cValue)
        Engine.expectSuccess()
        return result
    }

    /// The z of the cross product: positive when `b` is clockwise from `a` on the screen.
    public static func cross(_ a: Vec2, _ b: Vec2) -> Float {
        let result = karat_math_cross(a.cValue, b.cValue)
        Engine.expectSuccess()
        return result
    }

    /// The length of a vector.
    public static func length(_ v: Vec2) -> Float {
        let result = karat_math_length(v.cValue)
        Engine.expectSuccess()
        return result
    }

    /// The distance between two points.
    public static func distance(_ a: Vec2, _ b: Vec2) -> Float {
        let result = karat_math_distance(a.cValue, b.cValue)
        Engine.expectSuccess()
        return result
    }

    /// The same direction with length 1. Zero stays zero.
    public static func normalize(_ v: Vec2) -> Vec2 {
        let result = karat_math_normalize(v.cValue)
        Engine.expectSuccess()
        return Vec2(c: result)
    }

    /// The point a fraction `t` of the way along a line.
    public static func lerp2(from: Vec2, to: Vec2, _ t: Float) -> Vec2 {
        let result = karat_math_lerp2(from.cValue, to.cValue, t)
        Engine.expectSuccess()
        return Vec2(c: result)
    }

    /// Turns a vector, clockwise on the screen.
    public static func rotate(_ v: Vec2, angle: Float) -> Vec2 {
        let result = karat_math_rotate(v.cValue, angle)
        Engine.expectSuccess()
        return Vec2(c: result)
    }

    /// The angle from the x axis to `v`, from -pi to pi, clockwise on the screen.
    public static func angleOf(_ v: Vec2) -> Float {
        let result = karat_math_angle_of(v.cValue)
        Engine.expectSuccess()
        return result
    }

    /// The middle of a rectangle.
    public static func center(_ rect: Rect) -> Vec2 {
        let result = karat_math_center(rect.cValue)
        Engine.expectSuccess()
        return Vec2(c: result)
    }

    /// Whether a point is in a rectangle. The left and top edges are in; the others are out.
    public static func contains(_ rect: Rect, point: Vec2) -> Bool {
        let result = karat_math_contains(rect.cValue, point.cValue)
        Engine.expectSuccess()
        return result
    }

    /// Whether two rectangles share some area. Touching is not enough.
    public static func overlaps(_ a: Rect, _ b: Rect) -> Bool {
        let result = karat_math_overlaps(a.cValue, b.cValue)
        Engine.expectSuccess()
        return result
    }

    /// The area that two rectangles share, or all zeros if there is none.
    public static func intersection(_ a: Rect, _ b: Rect) -> Rect {
        let result = karat_math_intersection(a.cValue, b.cValue)
        Engine.expectSuccess()
        return Rect(c: result)
    }

    /// The smallest rectangle around two others.
    public static func enclose(_ a: Rect, _ b: Rect) -> Rect {
        let result = karat_math_enclose(a.cValue, b.cValue)
        Engine.expectSuccess()
        return Rect(c: result)
    }

    /// The dot product.
    public static func dot3(_ a: Vec3, _ b: Vec3) -> Float {
        let result = karat_math_dot3(a.cValue, b.cValue)
        Engine.expectSuccess()
        return result
    }

    /// The cross product, right-handed.
    public static func cross3(_ a: Vec3, _ b: Vec3) -> Vec3 {
        let result = karat_math_cross3(a.cValue, b.cValue)
        Engine.expectSuccess()
        return Vec3(c: result)
    }

    /// The length of a vector.
    public static func length3(_ v: Vec3) -> Float {
        let result = karat_math_length3(v.cValue)
        Engine.expectSuccess()
        return result
    }

    /// The distance between two points.
    public static func distance3(_ a: Vec3, _ b: Vec3) -> Float {
        let result = karat_math_distance3(a.cValue, b.cValue)
        Engine.expectSuccess()
        return result
    }

    /// The same direction with length 1. Zero stays zero.
    public static func normalize3(_ v: Vec3) -> Vec3 {
        let result = karat_math_normalize3(v.cValue)
        Engine.expectSuccess()
        return Vec3(c: result)
    }

    /// The point a fraction `t` of the way along a line.
    public static func lerp3(from: Vec3, to: Vec3, _ t: Float) -> Vec3 {
        let result = karat_math_lerp3(from.cValue, to.cValue, t)
        Engine.expectSuccess()
        return Vec3(c: result)
    }

    /// Turns a vector by a unit quaternion.
    public static func rotate3(_ v: Vec3, rotation: Quat) -> Vec3 {
        let result = karat_math_rotate3(v.cValue, rotation.cValue)
        Engine.expectSuccess()
        return Vec3(c: result)
    }

    /// A right-handed turn about `axis`, which may have any length. A zero axis gives no rotation.
    public static func quatFromAxisAngle(_ axis: Vec3, angle: Float) -> Quat {
        let result = karat_math_quat_from_axis_angle(axis.cValue, angle)
        Engine.expectSuccess()
        return Quat(c: result)
    }

    /// The rotation that does `b`, then `a`.
    public static func quatMultiply(_ a: Quat, _ b: Quat) -> Quat {
        let result = karat_math_quat_multiply(a.cValue, b.cValue)
        Engine.expectSuccess()
        return Quat(c: result)
    }

    /// The rotation that undoes a unit quaternion.
    public static func quatInverse(_ rotation: Quat) -> Quat {
        let result = karat_math_quat_inverse(rotation.cValue)
        Engine.expectSuccess()
        return Quat(c: result)
    }

    /// The same rotation with length 1. All zeros gives no rotation.
    public static func quatNormalize(_ rotation: Quat) -> Quat {
        let result = karat_math_quat_normalize(rotation.cValue)
        Engine.expectSuccess()
        return Quat(c: result)
    }

    /// The rotation a fraction `t` of the short way between two others, at a steady speed.
    public static func quatSlerp(from: Quat, to: Quat, _ t: Float) -> Quat {
        let result = karat_math_quat_slerp(from.cValue, to.cValue, t)
        Engine.expectSuccess()
        return Quat(c: result)
    }

    /// The transform that scales, then rotates, then moves.
    public static func mat4Compose(_ position: Vec3, rotation: Quat, scale: Vec3) -> Mat4 {
        let result = karat_math_mat4_compose(position.cValue, rotation.cValue, scale.cValue)
        Engine.expectSuccess()
        return Mat4(c: result)
    }

    /// The transform that does `b`, then `a`.
    public static func mat4Multiply(_ a: Mat4, _ b: Mat4) -> Mat4 {
        let result = karat_math_mat4_multiply(a.cValue, b.cValue)
        Engine.expectSuccess()
        return Mat4(c: result)
    }

    /// The transform that undoes `matrix`. If there is none, its numbers are infinite or NaN.
    public static func mat4Inverse(_ matrix: Mat4) -> Mat4 {
        let result = karat_math_mat4_inverse(matrix.cValue)
        Engine.expectSuccess()
        return Mat4(c: result)
    }

    /// From the world to a camera at `eye` whose -z points at `target`.
    public static func mat4LookAt(_ eye: Vec3, target: Vec3, up: Vec3) -> Mat4 {
        let result = karat_math_mat4_look_at(eye.cValue, target.cValue, up.cValue)
        Engine.expectSuccess()
        return Mat4(c: result)
    }

    /// A projection with a vertical field of view and `aspect` as width over height. Depth runs
    /// from 0 at `zNear` metres to 1 at `zFar`.
    public static func mat4Perspective(
        _ fieldOfView: Float,
        aspect: Float,
        zNear: Float,
        zFar: Float
    ) -> Mat4 {
        let result = karat_math_mat4_perspective(fieldOfView, aspect, zNear, zFar)
        Engine.expectSuccess()
        return Mat4(c: result)
    }

    /// A projection of a box. Depth runs from 0 at `zNear` metres to 1 at `zFar`.
    public static func mat4Orthographic(
        left: Float,
        right: Float,
        bottom: Float,
        top: Float,
        zNear: Float,
        zFar: Float
    ) -> Mat4 {
        let result = karat_math_mat4_orthographic(left, right, bottom, top, zNear, zFar)
        Engine.expectSuccess()
        return Mat4(c: result)
    }

    /// Applies a matrix to a point, and divides by w.
    public static func transformPoint(_ matrix: Mat4, point: Vec3) -> Vec3 {
        let result = karat_math_transform_point(matrix.cValue, point.cValue)
        Engine.expectSuccess()
        return Vec3(c: result)
    }

    /// Applies a matrix to a direction, which ignores its translation.
    public static func transformDirection(_ matrix: Mat4, direction: Vec3) -> Vec3 {
        let result = karat_math_transform_direction(matrix.cValue, direction.cValue)
        Engine.expectSuccess()
        return Vec3(c: result)
    }
}
