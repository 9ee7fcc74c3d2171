// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// Measures real time on a clock that never goes back.
public final class Stopwatch: ClosableObject {
    /// Starts at zero.
    public convenience init() throws {
        let result = karat_stopwatch_create()
        try Engine.check()
        self.init(owning: result.id)
    }

    /// The time since the start, in seconds.
    public var seconds: Double {
        get throws {
            let result = try karat_stopwatch_seconds(self.cValue)
            try Engine.check()
            return result
        }
    }

    /// The time since the start, in milliseconds.
    public var milliseconds: Double {
        get throws {
            let result = try karat_stopwatch_milliseconds(self.cValue)
            try Engine.check()
            return result
        }
    }

    /// Starts again, and returns the seconds that had passed. No time is lost between laps.
    @discardableResult
    public func restart() throws -> Double {
        let result = try karat_stopwatch_restart(self.cValue)
        try Engine.check()
        return result
    }

    var cValue: karat_Stopwatch {
        get throws { try karat_Stopwatch(id: checkedHandle) }
    }

    override class func destroy(_ handle: UInt64) {
        karat_stopwatch_destroy(karat_Stopwatch(id: handle))
    }
}
