// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// The hash of one named piece of the simulation state.
public struct StateHash: Equatable, Sendable {
    /// Such as "component Transform2D", "resource Score" or "random".
    public var name: String
    /// Of that piece alone.
    public var hash: UInt64

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(name: String = "", hash: UInt64 = 0) {
        self.name = name
        self.hash = hash
    }

    init(c: karat_StateHash) {
        self.name = Engine.text(c.name)
        self.hash = c.hash
    }
}

/// A copy of one world's simulation state, in memory. `World.save` fills it, reusing its memory,
/// and `World.restore` goes back to it any number of times.
public final class Snapshot: ClosableObject {
    /// An empty snapshot.
    public convenience init() throws {
        let result = karat_snapshot_create()
        try Engine.check()
        self.init(owning: result.id)
    }

    /// How many ticks the world had finished.
    public var tick: UInt64 {
        get throws {
            let result = try karat_snapshot_tick(self.cValue)
            try Engine.check()
            return result
        }
    }

    /// The bytes that it keeps in memory, with the values and tile edits that it shares.
    public var size: Int {
        get throws {
            let result = try karat_snapshot_size(self.cValue)
            try Engine.check()
            return result
        }
    }

    var cValue: karat_Snapshot {
        get throws { try karat_Snapshot(id: checkedHandle) }
    }

    override class func destroy(_ handle: UInt64) {
        karat_snapshot_destroy(karat_Snapshot(id: handle))
    }
}
