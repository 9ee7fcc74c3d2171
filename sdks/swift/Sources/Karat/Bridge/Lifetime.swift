internal import Glibc
internal import Synchronization

/// Owns one of the engine's objects, for its wrapper and those of all that it lends.
///
/// They share this, and not each other, so that a game can keep its world's wrapper without a cycle.
final class Lifetime {
    let handle: UInt64
    let type: ClosableObject.Type

    private let home = ThreadState.current
    /// The engine destroys an object with the one that it was made from.
    private let source: Lifetime?
    private var wasClosed = false
    /// Other threads that are writing to a log.
    private let visitors = Mutex((count: 0, areAdmitted: true))

    init(handle: UInt64, type: ClosableObject.Type, source: Lifetime?) {
        self.handle = handle
        self.type = type
        self.source = source
        home.catchUp()
    }

    deinit {
        let (handle, type) = (handle, type)
        let destroy: @Sendable () -> Void = {
            Engine.preservingError {
                do {
                    type.destroy(handle)
                    try Engine.check()
                } catch KaratError.staleHandle {
                    // It was closed, or its source was.
                } catch {
                    Engine.report(error)
                }
            }
        }
        if home.isCurrent {
            destroy()
        } else {
            home.postpone(destroy)
        }
    }

    var isOnItsThread: Bool { home.isCurrent }

    func checkThread() throws { try home.check() }

    func close() throws {
        try checkThread()
        let mayBeGone = wasClosed || source != nil
        wasClosed = true
        visitors.withLock { $0.areAdmitted = false }
        // Afterwards the engine turns them away itself, unless it refused to close.
        defer { visitors.withLock { $0.areAdmitted = true } }
        while visitors.withLock({ $0.count > 0 }) {
            sched_yield()
        }
        do {
            type.destroy(handle)
            try Engine.check()
        } catch KaratError.staleHandle where mayBeGone {}
    }

    /// Keeps `close` waiting until `dismissVisitor`, if this is another thread.
    func admitVisitor() throws {
        guard !isOnItsThread else { return }
        try visitors.withLock { visitors in
            guard visitors.areAdmitted else {
                throw KaratError(.staleHandle, "this log's game is closing")
            }
            visitors.count += 1
        }
    }

    func dismissVisitor() {
        if !isOnItsThread {
            visitors.withLock { $0.count -= 1 }
        }
    }
}
