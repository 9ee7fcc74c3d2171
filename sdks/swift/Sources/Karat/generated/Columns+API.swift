// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// Arithmetic on one field of many entities at once, for languages whose own loops are slow.
public enum Columns {}

extension Columns {
    /// Sets each number to `value`.
    public static func fill(_ target: NumberView, value: Double) throws {
        _ = karat_columns_fill(target.cValue, value)
        try Engine.check()
    }

    /// Sets each number to the source's. Both have the same count.
    public static func copy(_ target: NumberView, source: NumberView) throws {
        _ = karat_columns_copy(target.cValue, source.cValue)
        try Engine.check()
    }

    /// Adds `amount` to each number.
    public static func add(_ target: NumberView, amount: Double) throws {
        _ = karat_columns_add(target.cValue, amount)
        try Engine.check()
    }

    /// Multiplies each number by `factor`.
    public static func scale(_ target: NumberView, factor: Double) throws {
        _ = karat_columns_scale(target.cValue, factor)
        try Engine.check()
    }

    /// Adds the source's number, times `factor`, to each. Both have the same count.
    public static func addScaled(
        _ target: NumberView,
        source: NumberView,
        factor: Double = 1.0
    ) throws {
        _ = karat_columns_add_scaled(target.cValue, source.cValue, factor)
        try Engine.check()
    }

    /// Multiplies each number by the source's. Both have the same count.
    public static func multiply(_ target: NumberView, source: NumberView) throws {
        _ = karat_columns_multiply(target.cValue, source.cValue)
        try Engine.check()
    }

    /// Brings each number into the range from `low` to `high`.
    public static func clamp(_ target: NumberView, low: Double, high: Double) throws {
        _ = karat_columns_clamp(target.cValue, low, high)
        try Engine.check()
    }

    /// The total of the numbers, added in order.
    public static func sum(_ source: NumberView) throws -> Double {
        let result = karat_columns_sum(source.cValue)
        try Engine.check()
        return result
    }

    /// The rows whose number is from `low` to `high`, in order.
    public static func rowsBetween(
        _ source: NumberView,
        low: Double,
        high: Double
    ) throws -> [UInt32] {
        let result = karat_columns_rows_between(source.cValue, low, high)
        try Engine.check()
        defer { karat_free(result.data) }
        return Engine.array(result.data, result.count)
    }

    /// The rows whose number is below `low` or above `high`, in order.
    public static func rowsOutside(
        _ source: NumberView,
        low: Double,
        high: Double
    ) throws -> [UInt32] {
        let result = karat_columns_rows_outside(source.cValue, low, high)
        try Engine.check()
        defer { karat_free(result.data) }
        return Engine.array(result.data, result.count)
    }

    /// As `addScaled` on `x` and on `y`, such as to move positions by their velocities.
    public static func addScaledPoints(
        _ x: NumberView,
        _ y: NumberView,
        sourceX: NumberView,
        sourceY: NumberView,
        factor: Double = 1.0
    ) throws {
        _ = karat_columns_add_scaled_points(
            x.cValue,
            y.cValue,
            sourceX.cValue,
            sourceY.cValue,
            factor
        )
        try Engine.check()
    }

    /// The rows whose point is in a rectangle or on its edge, in order.
    public static func rowsInRect(_ x: NumberView, _ y: NumberView, rect: Rect) throws -> [UInt32] {
        let result = karat_columns_rows_in_rect(x.cValue, y.cValue, rect.cValue)
        try Engine.check()
        defer { karat_free(result.data) }
        return Engine.array(result.data, result.count)
    }

    /// The rows whose point is past an edge of a rectangle, in order.
    public static func rowsOutsideRect(
        _ x: NumberView,
        _ y: NumberView,
        rect: Rect
    ) throws -> [UInt32] {
        let result = karat_columns_rows_outside_rect(x.cValue, y.cValue, rect.cValue)
        try Engine.check()
        defer { karat_free(result.data) }
        return Engine.array(result.data, result.count)
    }
}
