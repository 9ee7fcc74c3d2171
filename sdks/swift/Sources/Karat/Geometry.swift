/// A vector with arithmetic. Each operation rounds as the same one does in the other languages.
public protocol Vector: AdditiveArithmetic {
    /// Scales it.
    static func * (vector: Self, factor: Float) -> Self
    /// Shrinks it.
    static func / (vector: Self, divisor: Float) -> Self
}

extension Vector {
    /// Scales it.
    @inlinable public static func * (factor: Float, vector: Self) -> Self { vector * factor }
    /// Turns it round.
    @inlinable public static prefix func - (vector: Self) -> Self { vector * -1 }
    /// Scales it in place.
    @inlinable public static func *= (vector: inout Self, factor: Float) {
        vector = vector * factor
    }
    /// Shrinks it in place.
    @inlinable public static func /= (vector: inout Self, divisor: Float) {
        vector = vector / divisor
    }
}

extension Vec2: Vector {
    @inlinable public static var zero: Self { Self(0, 0) }

    @inlinable public static func + (a: Self, b: Self) -> Self { Self(a.x + b.x, a.y + b.y) }
    @inlinable public static func - (a: Self, b: Self) -> Self { Self(a.x - b.x, a.y - b.y) }
    @inlinable public static func * (v: Self, k: Float) -> Self { Self(v.x * k, v.y * k) }
    @inlinable public static func / (v: Self, k: Float) -> Self { Self(v.x / k, v.y / k) }
}

extension Vec3: Vector {
    @inlinable public static var zero: Self { Self(0, 0, 0) }

    @inlinable public static func + (a: Self, b: Self) -> Self {
        Self(a.x + b.x, a.y + b.y, a.z + b.z)
    }
    @inlinable public static func - (a: Self, b: Self) -> Self {
        Self(a.x - b.x, a.y - b.y, a.z - b.z)
    }
    @inlinable public static func * (v: Self, k: Float) -> Self { Self(v.x * k, v.y * k, v.z * k) }
    @inlinable public static func / (v: Self, k: Float) -> Self { Self(v.x / k, v.y / k, v.z / k) }
}

extension Transform2D {
    /// Its `x` and `y` together.
    @inlinable public var position: Vec2 {
        get { Vec2(x, y) }
        set { (x, y) = (newValue.x, newValue.y) }
    }
}

extension Transform3D {
    /// Its `x`, `y` and `z` together.
    @inlinable public var position: Vec3 {
        get { Vec3(x, y, z) }
        set { (x, y, z) = (newValue.x, newValue.y, newValue.z) }
    }
}

extension Color: ExpressibleByIntegerLiteral {
    /// Creates the colour written as 0xRRGGBB, with an opacity from 0 to 255.
    public init(_ hex: UInt32, alpha: UInt8 = 255) {
        self = Engine.literal { try rgb(hex) }
        a = alpha
    }

    /// Creates the opaque colour written as 0xRRGGBB.
    public init(integerLiteral hex: UInt32) { self.init(hex) }
}
