// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// Moves an entity that has a Transform2D and a convex Collider2D, and no body, in each step.
public struct Character2D: Component, BuiltInComponent, Equatable {
    /// Pixels a second. Gravity adds to it, and what it runs into takes from it. On a floor it is
    /// level, even on a slope, and leaves out the floor's own motion. Point it up to jump.
    public var velocity: Vec2
    /// A factor for gravity. It starts as `1.0`.
    public var gravityScale: Float
    /// The fastest that it falls, in pixels a second. 0 is no limit.
    public var maxFallSpeed: Float
    /// The direction from floors to ceilings. It starts as `Vec2(y: -1.0)`.
    public var up: Vec2
    /// The steepest floor, in radians. The default is 50 degrees. It starts as `0.875`.
    public var maxSlope: Float
    /// The highest ledge that it walks onto, in pixels. It starts as `4.0`.
    public var stepHeight: Float
    /// The deepest drop that it walks down without falling, in pixels. It starts as `4.0`.
    public var snapDistance: Float
    /// How far it moves aside to slip past a corner that it jumps or floats into, in pixels.
    public var cornerSlip: Float
    /// The most force with which it pushes dynamic bodies, in kilogram-pixels a second squared. It
    /// starts as `10000.0`.
    public var pushForce: Float
    /// The kilograms that it puts on a dynamic body that it stands on.
    public var weight: Float
    /// For games that are seen from above: it has no gravity, and everything is a wall.
    public var floating: Bool
    /// Has it fall through the one-way platform that it stands on. The next step clears this.
    public var dropThrough: Bool
    /// Whether it takes a moving floor's velocity along when it leaves, apart from any downward. It
    /// starts as `true`.
    public var keepMomentum: Bool
    /// Whether it stands on something.
    public var onFloor: Bool
    /// Whether it ran into something steep in the latest step.
    public var onWall: Bool
    /// Whether it hit its head in the latest step.
    public var onCeiling: Bool
    /// Whether it is squeezed with no way out.
    public var crushed: Bool
    /// The floor's collider, or null.
    public var floor: Entity
    /// The wall's collider, or null.
    public var wall: Entity
    /// The ceiling's collider, or null.
    public var ceiling: Entity
    /// Out of the floor, of length 1. Zero if there is none.
    public var floorNormal: Vec2
    /// Out of the wall, of length 1. Zero if there is none.
    public var wallNormal: Vec2
    /// Out of the ceiling, of length 1. Zero if there is none.
    public var ceilingNormal: Vec2
    /// Where it met the floor, in the world.
    public var floorPoint: Vec2
    /// Where it met the wall, in the world.
    public var wallPoint: Vec2
    /// Where it met the ceiling, in the world.
    public var ceilingPoint: Vec2
    /// How fast the floor carries it, in pixels a second.
    public var floorVelocity: Vec2
    /// How far it went in the latest step, in pixels.
    public var moved: Vec2
    /// Seconds since it was last on a floor.
    public var airTime: Float
    /// How fast it was falling if it landed in the latest step, in pixels a second, and else 0.
    public var landingSpeed: Float

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        velocity: Vec2 = Vec2(),
        gravityScale: Float = 1.0,
        maxFallSpeed: Float = 0.0,
        up: Vec2 = Vec2(y: -1.0),
        maxSlope: Float = 0.875,
        stepHeight: Float = 4.0,
        snapDistance: Float = 4.0,
        cornerSlip: Float = 0.0,
        pushForce: Float = 10000.0,
        weight: Float = 0.0,
        floating: Bool = false,
        dropThrough: Bool = false,
        keepMomentum: Bool = true,
        onFloor: Bool = false,
        onWall: Bool = false,
        onCeiling: Bool = false,
        crushed: Bool = false,
        floor: Entity = .null,
        wall: Entity = .null,
        ceiling: Entity = .null,
        floorNormal: Vec2 = Vec2(),
        wallNormal: Vec2 = Vec2(),
        ceilingNormal: Vec2 = Vec2(),
        floorPoint: Vec2 = Vec2(),
        wallPoint: Vec2 = Vec2(),
        ceilingPoint: Vec2 = Vec2(),
        floorVelocity: Vec2 = Vec2(),
        moved: Vec2 = Vec2(),
        airTime: Float = 0.0,
        landingSpeed: Float = 0.0
    ) {
        self.velocity = velocity
        self.gravityScale = gravityScale
        self.maxFallSpeed = maxFallSpeed
        self.up = up
        self.maxSlope = maxSlope
        self.stepHeight = stepHeight
        self.snapDistance = snapDistance
        self.cornerSlip = cornerSlip
        self.pushForce = pushForce
        self.weight = weight
        self.floating = floating
        self.dropThrough = dropThrough
        self.keepMomentum = keepMomentum
        self.onFloor = onFloor
        self.onWall = onWall
        self.onCeiling = onCeiling
        self.crushed = crushed
        self.floor = floor
        self.wall = wall
        self.ceiling = ceiling
        self.floorNormal = floorNormal
        self.wallNormal = wallNormal
        self.ceilingNormal = ceilingNormal
        self.floorPoint = floorPoint
        self.wallPoint = wallPoint
        self.ceilingPoint = ceilingPoint
        self.floorVelocity = floorVelocity
        self.moved = moved
        self.airTime = airTime
        self.landingSpeed = landingSpeed
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(velocity: Vec2())
    }

    static let engineNames = (type: "Character2D", fields: "velocity gravity_scale max_fall_speed up max_slope step_height snap_distance corner_slip push_force weight floating drop_through keep_momentum on_floor on_wall on_ceiling crushed floor wall ceiling floor_normal wall_normal ceiling_normal floor_point wall_point ceiling_point floor_velocity moved air_time landing_speed")
}

/// Moves an entity that has a Transform3D and a convex Collider3D, and no body, in each step.
public struct Character3D: Component, BuiltInComponent, Equatable {
    /// Metres a second. Gravity adds to it, and what it runs into takes from it. On a floor it is
    /// level, even on a slope, and leaves out the floor's own motion. Point it up to jump.
    public var velocity: Vec3
    /// A factor for gravity. It starts as `1.0`.
    public var gravityScale: Float
    /// The fastest that it falls, in metres a second. 0 is no limit.
    public var maxFallSpeed: Float
    /// The direction from floors to ceilings. It starts as `Vec3(y: 1.0)`.
    public var up: Vec3
    /// The steepest floor, in radians. The default is 50 degrees. It starts as `0.875`.
    public var maxSlope: Float
    /// The highest ledge that it walks onto, in metres. It starts as `0.3`.
    public var stepHeight: Float
    /// The deepest drop that it walks down without falling, in metres. It starts as `0.3`.
    public var snapDistance: Float
    /// How far it moves aside to slip past a corner that it jumps or floats into, in metres.
    public var cornerSlip: Float
    /// The most force with which it pushes dynamic bodies, in newtons. It starts as `300.0`.
    public var pushForce: Float
    /// The kilograms that it puts on a dynamic body that it stands on.
    public var weight: Float
    /// For flying and swimming: it has no gravity, and everything is a wall.
    public var floating: Bool
    /// Has it fall through the one-way platform that it stands on. The next step clears this.
    public var dropThrough: Bool
    /// Whether it takes a moving floor's velocity along when it leaves, apart from any downward. It
    /// starts as `true`.
    public var keepMomentum: Bool
    /// Whether it stands on something.
    public var onFloor: Bool
    /// Whether it ran into something steep in the latest step.
    public var onWall: Bool
    /// Whether it hit its head in the latest step.
    public var onCeiling: Bool
    /// Whether it is squeezed with no way out.
    public var crushed: Bool
    /// The floor's collider, or null.
    public var floor: Entity
    /// The wall's collider, or null.
    public var wall: Entity
    /// The ceiling's collider, or null.
    public var ceiling: Entity
    /// Out of the floor, of length 1. Zero if there is none.
    public var floorNormal: Vec3
    /// Out of the wall, of length 1. Zero if there is none.
    public var wallNormal: Vec3
    /// Out of the ceiling, of length 1. Zero if there is none.
    public var ceilingNormal: Vec3
    /// Where it met the floor, in the world.
    public var floorPoint: Vec3
    /// Where it met the wall, in the world.
    public var wallPoint: Vec3
    /// Where it met the ceiling, in the world.
    public var ceilingPoint: Vec3
    /// How fast the floor carries it, in metres a second.
    public var floorVelocity: Vec3
    /// How far it went in the latest step, in metres.
    public var moved: Vec3
    /// Seconds since it was last on a floor.
    public var airTime: Float
    /// How fast it was falling if it landed in the latest step, in metres a second, and else 0.
    public var landingSpeed: Float

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        velocity: Vec3 = Vec3(),
        gravityScale: Float = 1.0,
        maxFallSpeed: Float = 0.0,
        up: Vec3 = Vec3(y: 1.0),
        maxSlope: Float = 0.875,
        stepHeight: Float = 0.3,
        snapDistance: Float = 0.3,
        cornerSlip: Float = 0.0,
        pushForce: Float = 300.0,
        weight: Float = 0.0,
        floating: Bool = false,
        dropThrough: Bool = false,
        keepMomentum: Bool = true,
        onFloor: Bool = false,
        onWall: Bool = false,
        onCeiling: Bool = false,
        crushed: Bool = false,
        floor: Entity = .null,
        wall: Entity = .null,
        ceiling: Entity = .null,
        floorNormal: Vec3 = Vec3(),
        wallNormal: Vec3 = Vec3(),
        ceilingNormal: Vec3 = Vec3(),
        floorPoint: Vec3 = Vec3(),
        wallPoint: Vec3 = Vec3(),
        ceilingPoint: Vec3 = Vec3(),
        floorVelocity: Vec3 = Vec3(),
        moved: Vec3 = Vec3(),
        airTime: Float = 0.0,
        landingSpeed: Float = 0.0
    ) {
        self.velocity = velocity
        self.gravityScale = gravityScale
        self.maxFallSpeed = maxFallSpeed
        self.up = up
        self.maxSlope = maxSlope
        self.stepHeight = stepHeight
        self.snapDistance = snapDistance
        self.cornerSlip = cornerSlip
        self.pushForce = pushForce
        self.weight = weight
        self.floating = floating
        self.dropThrough = dropThrough
        self.keepMomentum = keepMomentum
        self.onFloor = onFloor
        self.onWall = onWall
        self.onCeiling = onCeiling
        self.crushed = crushed
        self.floor = floor
        self.wall = wall
        self.ceiling = ceiling
        self.floorNormal = floorNormal
        self.wallNormal = wallNormal
        self.ceilingNormal = ceilingNormal
        self.floorPoint = floorPoint
        self.wallPoint = wallPoint
        self.ceilingPoint = ceilingPoint
        self.floorVelocity = floorVelocity
        self.moved = moved
        self.airTime = airTime
        self.landingSpeed = landingSpeed
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(velocity: Vec3())
    }

    static let engineNames = (type: "Character3D", fields: "velocity gravity_scale max_fall_speed up max_slope step_height snap_distance corner_slip push_force weight floating drop_through keep_momentum on_floor on_wall on_ceiling crushed floor wall ceiling floor_normal wall_normal ceiling_normal floor_point wall_point ceiling_point floor_velocity moved air_time landing_speed")
}
