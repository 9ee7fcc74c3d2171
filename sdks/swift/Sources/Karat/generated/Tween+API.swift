// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// How a tween moves. It starts from the value that its field has when its delay ends.
public struct TweenDef: Equatable, Sendable {
    /// How long one way takes. 0 jumps. It starts as `1.0`.
    public var seconds: Double
    /// The shape of the move. It starts as `.linear`.
    public var ease: Ease
    /// For `Ease.Bezier`: x1, y1, x2 and y2. It starts as `Vec4(x: 0.25, y: 0.1, z: 0.25, w: 1.0)`.
    public var bezier: Vec4
    /// Seconds that it waits before its first play.
    public var delay: Double
    /// How many more times it plays. -1 is for ever.
    public var repeats: Int32
    /// Whether each play goes there and back.
    public var yoyo: Bool
    /// Whether the value is added to the one at the start.
    public var relative: Bool
    /// A tween that must finish first. Cancelling that one cancels this one.
    public var after: Entity
    /// Whether its target is despawned when it finishes.
    public var despawn: Bool
    /// Any number; it comes back in the event.
    public var tag: Int32

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        seconds: Double = 1.0,
        ease: Ease = .linear,
        bezier: Vec4 = Vec4(x: 0.25, y: 0.1, z: 0.25, w: 1.0),
        delay: Double = 0.0,
        repeats: Int32 = 0,
        yoyo: Bool = false,
        relative: Bool = false,
        after: Entity = .null,
        despawn: Bool = false,
        tag: Int32 = 0
    ) {
        self.seconds = seconds
        self.ease = ease
        self.bezier = bezier
        self.delay = delay
        self.repeats = repeats
        self.yoyo = yoyo
        self.relative = relative
        self.after = after
        self.despawn = despawn
        self.tag = tag
    }

    func cValue(in scratch: Scratch) throws -> karat_TweenDef {
        var c = karat_tween_def_default()
        c.seconds = self.seconds
        c.ease = self.ease.rawValue
        c.bezier = self.bezier.cValue
        c.delay = self.delay
        c.repeats = self.repeats
        c.yoyo = self.yoyo
        c.relative = self.relative
        c.after = self.after.cValue
        c.despawn = self.despawn
        c.tag = self.tag
        return c
    }
}

/// A running tween. Its entity is despawned when it finishes, or when its target or field is gone.
public struct Tween: Component, BuiltInComponent, Equatable {
    /// Whose field it moves.
    public var target: Entity
    /// Such as "Transform2D.x".
    public var field: StoredString
    /// The tween that it is still waiting for.
    public var after: Entity
    /// How long one way takes. It starts as `1.0`.
    public var seconds: Double
    /// Seconds that it waits before its first play.
    public var delay: Double
    /// Seconds of its delay and of its current play.
    public var elapsed: Double
    /// The first number at the start, once it has started.
    public var fromX: Double
    /// The second.
    public var fromY: Double
    /// The third.
    public var fromZ: Double
    /// The fourth.
    public var fromW: Double
    /// The first number at the end.
    public var toX: Double
    /// The second.
    public var toY: Double
    /// The third.
    public var toZ: Double
    /// The fourth.
    public var toW: Double
    /// For `Ease.Bezier`: x1, y1, x2 and y2. It starts as `Vec4(x: 0.25, y: 0.1, z: 0.25, w: 1.0)`.
    public var bezier: Vec4
    /// How many plays follow this one. -1 is for ever.
    public var repeats: Int32
    /// Any number; it comes back in the event.
    public var tag: Int32
    /// The shape of the move. It starts as `.linear`.
    public var ease: Ease
    /// Whether each play goes there and back.
    public var yoyo: Bool
    /// Whether the start is added to the end when it starts.
    public var relative: Bool
    /// Whether its target is despawned when it finishes.
    public var despawn: Bool
    /// Whether it stands still, and leaves its field alone.
    public var paused: Bool
    /// Whether it has read its field.
    public var started: Bool

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        target: Entity = .null,
        field: StoredString = .null,
        after: Entity = .null,
        seconds: Double = 1.0,
        delay: Double = 0.0,
        elapsed: Double = 0.0,
        fromX: Double = 0.0,
        fromY: Double = 0.0,
        fromZ: Double = 0.0,
        fromW: Double = 0.0,
        toX: Double = 0.0,
        toY: Double = 0.0,
        toZ: Double = 0.0,
        toW: Double = 0.0,
        bezier: Vec4 = Vec4(x: 0.25, y: 0.1, z: 0.25, w: 1.0),
        repeats: Int32 = 0,
        tag: Int32 = 0,
        ease: Ease = .linear,
        yoyo: Bool = false,
        relative: Bool = false,
        despawn: Bool = false,
        paused: Bool = false,
        started: Bool = false
    ) {
        self.target = target
        self.field = field
        self.after = after
        self.seconds = seconds
        self.delay = delay
        self.elapsed = elapsed
        self.fromX = fromX
        self.fromY = fromY
        self.fromZ = fromZ
        self.fromW = fromW
        self.toX = toX
        self.toY = toY
        self.toZ = toZ
        self.toW = toW
        self.bezier = bezier
        self.repeats = repeats
        self.tag = tag
        self.ease = ease
        self.yoyo = yoyo
        self.relative = relative
        self.despawn = despawn
        self.paused = paused
        self.started = started
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(target: .null)
    }

    static let engineNames = (type: "Tween", fields: "target field after seconds delay elapsed from_x from_y from_z from_w to_x to_y to_z to_w bezier repeats tag ease yoyo relative despawn paused started")
}

/// The event that a tween sends at its end. One that is cancelled sends none.
public struct TweenFinished: Component, BuiltInComponent, Equatable {
    /// The tween, which is gone by now.
    public var tween: Entity
    /// Whose field it moved.
    public var target: Entity
    /// The tween's tag.
    public var tag: Int32

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(tween: Entity = .null, target: Entity = .null, tag: Int32 = 0) {
        self.tween = tween
        self.target = target
        self.tag = tag
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(tween: .null)
    }

    static let engineNames = (type: "TweenFinished", fields: "tween target tag")
}
