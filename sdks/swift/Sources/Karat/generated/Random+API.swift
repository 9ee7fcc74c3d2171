// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// A PCG32 generator. A copy carries on with the same numbers. It is not for cryptography.
public final class Random: ClosableObject {
    /// Starts the sequence that belongs to `seed`.
    public convenience init(seed: UInt64 = 0) throws {
        let result = karat_random_create(seed)
        try Engine.check()
        self.init(owning: result.id)
    }

    /// Starts again, with the sequence that belongs to `seed`.
    public func reseed(_ seed: UInt64) throws {
        _ = try karat_random_reseed(self.cValue, seed)
        try Engine.check()
    }

    /// 32 random bits.
    public func bits() throws -> UInt32 {
        let result = try karat_random_bits(self.cValue)
        try Engine.check()
        return result
    }

    /// A number from 0 up to, but not including, 1.
    public func uniform() throws -> Double {
        let result = try karat_random_uniform(self.cValue)
        try Engine.check()
        return result
    }

    /// A number from `low` up to, but not including, `high`. If they are equal, that number.
    public func range(low: Double, high: Double) throws -> Double {
        let result = try karat_random_range(self.cValue, low, high)
        try Engine.check()
        return result
    }

    /// A whole number from `low` to `high`, both included, each as likely as the others.
    public func integer(low: Int32, high: Int32) throws -> Int32 {
        let result = try karat_random_integer(self.cValue, low, high)
        try Engine.check()
        return result
    }

    /// True with this probability: never at 0 or less, always at 1 or more.
    public func chance(_ probability: Double) throws -> Bool {
        let result = try karat_random_chance(self.cValue, probability)
        try Engine.check()
        return result
    }

    var cValue: karat_Random {
        get throws { try karat_Random(id: checkedHandle) }
    }

    override class func destroy(_ handle: UInt64) {
        karat_random_destroy(karat_Random(id: handle))
    }
}
