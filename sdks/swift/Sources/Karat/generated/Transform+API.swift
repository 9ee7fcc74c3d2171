// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// An entity's place in 2D, relative to its parent. It scales, then rotates, then moves.
public struct Transform2D: Component, BuiltInComponent, Equatable {
    /// Pixels to the right.
    public var x: Float
    /// Pixels down.
    public var y: Float
    /// Radians, clockwise on the screen.
    public var rotation: Float
    /// A factor; negative mirrors. It starts as `1.0`.
    public var scaleX: Float
    /// A factor; negative mirrors. It starts as `1.0`.
    public var scaleY: Float

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        x: Float = 0.0,
        y: Float = 0.0,
        rotation: Float = 0.0,
        scaleX: Float = 1.0,
        scaleY: Float = 1.0
    ) {
        self.x = x
        self.y = y
        self.rotation = rotation
        self.scaleX = scaleX
        self.scaleY = scaleY
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(x: 0.0)
    }

    var cValue: karat_Transform2D {
        var c = karat_transform_2d_default()
        c.x = self.x
        c.y = self.y
        c.rotation = self.rotation
        c.scale_x = self.scaleX
        c.scale_y = self.scaleY
        return c
    }

    static let engineNames = (type: "Transform2D", fields: "x y rotation scale_x scale_y")
}

/// An entity's place in 3D, relative to its parent. It scales, then rotates, then moves.
public struct Transform3D: Component, BuiltInComponent, Equatable {
    /// Metres to the right.
    public var x: Float
    /// Metres up.
    public var y: Float
    /// Metres toward the viewer.
    public var z: Float
    /// A unit quaternion.
    public var rotation: Quat
    /// A factor; negative mirrors. It starts as `1.0`.
    public var scaleX: Float
    /// A factor; negative mirrors. It starts as `1.0`.
    public var scaleY: Float
    /// A factor; negative mirrors. It starts as `1.0`.
    public var scaleZ: Float

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        x: Float = 0.0,
        y: Float = 0.0,
        z: Float = 0.0,
        rotation: Quat = Quat(),
        scaleX: Float = 1.0,
        scaleY: Float = 1.0,
        scaleZ: Float = 1.0
    ) {
        self.x = x
        self.y = y
        self.z = z
        self.rotation = rotation
        self.scaleX = scaleX
        self.scaleY = scaleY
        self.scaleZ = scaleZ
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(x: 0.0)
    }

    init(c: karat_Transform3D) {
        self.x = c.x
        self.y = c.y
        self.z = c.z
        self.rotation = Quat(c: c.rotation)
        self.scaleX = c.scale_x
        self.scaleY = c.scale_y
        self.scaleZ = c.scale_z
    }

    var cValue: karat_Transform3D {
        var c = karat_transform_3d_default()
        c.x = self.x
        c.y = self.y
        c.z = self.z
        c.rotation = self.rotation.cValue
        c.scale_x = self.scaleX
        c.scale_y = self.scaleY
        c.scale_z = self.scaleZ
        return c
    }

    static let engineNames = (type: "Transform3D", fields: "x y z rotation scale_x scale_y scale_z")
}

/// A Transform2D with those of all ancestors applied. The engine puts it on entities that have a
/// parent or children, and updates it before and after each tick. Read-only.
public struct WorldTransform2D: Component, BuiltInComponent, Equatable {
    /// Where one local pixel to the right leads. It starts as `Vec2(x: 1.0)`.
    public var xAxis: Vec2
    /// Where one local pixel down leads. It starts as `Vec2(y: 1.0)`.
    public var yAxis: Vec2
    /// Where the local origin lies, in pixels.
    public var position: Vec2

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(xAxis: Vec2 = Vec2(x: 1.0), yAxis: Vec2 = Vec2(y: 1.0), position: Vec2 = Vec2()) {
        self.xAxis = xAxis
        self.yAxis = yAxis
        self.position = position
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(xAxis: Vec2(x: 1.0))
    }

    init(c: karat_WorldTransform2D) {
        self.xAxis = Vec2(c: c.x_axis)
        self.yAxis = Vec2(c: c.y_axis)
        self.position = Vec2(c: c.position)
    }

    static let engineNames = (type: "WorldTransform2D", fields: "x_axis y_axis position")
}

/// The 3D counterpart of WorldTransform2D. Read-only.
public struct WorldTransform3D: Component, BuiltInComponent, Equatable {
    /// Where one local metre along x leads. It starts as `Vec3(x: 1.0)`.
    public var xAxis: Vec3
    /// Where one local metre along y leads. It starts as `Vec3(y: 1.0)`.
    public var yAxis: Vec3
    /// Where one local metre along z leads. It starts as `Vec3(z: 1.0)`.
    public var zAxis: Vec3
    /// Where the local origin lies, in metres.
    public var position: Vec3

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        xAxis: Vec3 = Vec3(x: 1.0),
        yAxis: Vec3 = Vec3(y: 1.0),
        zAxis: Vec3 = Vec3(z: 1.0),
        position: Vec3 = Vec3()
    ) {
        self.xAxis = xAxis
        self.yAxis = yAxis
        self.zAxis = zAxis
        self.position = position
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(xAxis: Vec3(x: 1.0))
    }

    init(c: karat_WorldTransform3D) {
        self.xAxis = Vec3(c: c.x_axis)
        self.yAxis = Vec3(c: c.y_axis)
        self.zAxis = Vec3(c: c.z_axis)
        self.position = Vec3(c: c.position)
    }

    static let engineNames = (type: "WorldTransform3D", fields: "x_axis y_axis z_axis position")
}

/// On every entity that has a parent. Read-only.
public struct Parent: Component, BuiltInComponent, Equatable {
    /// The parent.
    public var entity: Entity
    /// Null for the first child.
    public var previousSibling: Entity
    /// Null for the last child.
    public var nextSibling: Entity

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        entity: Entity = .null,
        previousSibling: Entity = .null,
        nextSibling: Entity = .null
    ) {
        self.entity = entity
        self.previousSibling = previousSibling
        self.nextSibling = nextSibling
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(entity: .null)
    }

    static let engineNames = (type: "Parent", fields: "entity previous_sibling next_sibling")
}

/// On every entity that has children. Read-only.
public struct Children: Component, BuiltInComponent, Equatable {
    /// The child that was attached first.
    public var first: Entity
    /// The child that was attached last.
    public var last: Entity

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(first: Entity = .null, last: Entity = .null) {
        self.first = first
        self.last = last
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(first: .null)
    }

    static let engineNames = (type: "Children", fields: "first last")
}

extension Math {
    /// A place at `eye` whose -z points at `target`, upright: for a camera or a light.
    public static func lookingAt(_ eye: Vec3, target: Vec3) throws -> Transform3D {
        let result = karat_math_looking_at(eye.cValue, target.cValue)
        try Engine.check()
        return Transform3D(c: result)
    }
}
