// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// The shape of a move. `In` shapes its start, `Out` its end, and `InOut` both.
public enum Ease: UInt8, EnumField {
    /// A steady speed.
    case linear
    /// Stays at the start, and jumps at the end.
    case step
    /// A cubic Bézier curve, whose control points are given beside it.
    case bezier
    case inSine
    case outSine
    case inOutSine
    case inQuad
    case outQuad
    case inOutQuad
    case inCubic
    case outCubic
    case inOutCubic
    case inQuart
    case outQuart
    case inOutQuart
    case inQuint
    case outQuint
    case inOutQuint
    case inExpo
    case outExpo
    case inOutExpo
    case inCirc
    case outCirc
    case inOutCirc
    case inBack
    case outBack
    case inOutBack
    case inElastic
    case outElastic
    case inOutElastic
    case inBounce
    case outBounce
    case inOutBounce
}

extension Math {
    /// How far a move has come after the fraction `t` of its time: exactly 0 up to its start, and
    /// exactly 1 from its end. Back and elastic curves overshoot. `.bezier` is CSS's `ease` here.
    public static func ease(_ shape: Ease, _ t: Double) throws -> Double {
        let result = karat_math_ease(shape.rawValue, t)
        try Engine.check()
        return result
    }

    /// As `ease`, for CSS's `cubic-bezier(x1, y1, x2, y2)`. Each x is clamped from 0 to 1.
    public static func cubicBezier(
        _ x1: Double,
        _ y1: Double,
        _ x2: Double,
        _ y2: Double,
        _ t: Double
    ) throws -> Double {
        let result = karat_math_cubic_bezier(x1, y1, x2, y2, t)
        try Engine.check()
        return result
    }
}
