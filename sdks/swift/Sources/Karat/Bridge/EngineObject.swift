/// One of the engine's objects. It may be used only on the thread that made it.
///
/// One that another lends, as a game lends its world, keeps that one alive.
public class EngineObject {
    final let handle: UInt64
    final let lifetime: Lifetime

    required init(handle: UInt64, lifetime: Lifetime) {
        self.handle = handle
        self.lifetime = lifetime
    }

    final var checkedHandle: UInt64 {
        get throws {
            try lifetime.checkThread()
            return handle
        }
    }

    /// If the object cannot be had, this gives one whose calls throw, so `game.world` need not.
    final func lend<Lent: EngineObject>(_ kept: inout Lent?, _ borrow: () throws -> UInt64) -> Lent
    {
        do {
            try lifetime.checkThread()
            if let kept { return kept }
            let borrowed = try borrow()
            try Engine.check()
            let lent = Lent(handle: borrowed, lifetime: lifetime)
            kept = lent
            return lent
        } catch {
            return Lent(handle: 0, lifetime: lifetime)
        }
    }
}

/// An object that can be yours. It is closed with its last reference, or by ``close()``.
public class ClosableObject: EngineObject {
    convenience init(owning handle: UInt64, source: EngineObject? = nil) {
        let lifetime = Lifetime(handle: handle, type: Self.self, source: source?.lifetime)
        self.init(handle: handle, lifetime: lifetime)
    }

    /// Each generated subclass calls its own destructor.
    class func destroy(_ handle: UInt64) {}

    /// Destroys it, with all that it has lent, and lets go of its callbacks.
    ///
    /// Later calls throw ``ErrorCode/staleHandle``, and closing it again does nothing. One that is
    /// only lent, such as a game's world, cannot be closed.
    public final func close() throws {
        guard handle == lifetime.handle else {
            throw KaratError(
                .invalidArgument,
                "this \(Self.self) belongs to a \(lifetime.type), and ends with it"
            )
        }
        try lifetime.close()
    }
}

/// A number that stands for something in the engine, such as an entity or a texture.
public protocol Handle: Hashable, Sendable, BitwiseCopyable {
    /// The number. 0 is null.
    var id: UInt64 { get }

    /// Creates a handle from its number.
    init(id: UInt64)
}

extension Handle {
    /// The handle of nothing. For a string, a list or a map, that of the empty one.
    @inlinable public static var null: Self { Self(id: 0) }

    /// Whether it is ``null``.
    @inlinable public var isNull: Bool { id == 0 }
}
