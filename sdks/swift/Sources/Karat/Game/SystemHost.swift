/// What has systems: a ``Game``, a ``Scene`` or a ``SideWorld``.
///
/// An error that a system throws comes out of ``Game/run()`` or ``Game/step()`` as itself.
public protocol SystemHost {
    /// Adds a system. One with the name of an earlier one replaces it.
    func system(_ def: SystemDef, _ body: @escaping SystemFunction) throws
}

extension SystemHost {
    /// Adds a system for each tick: the game's rules. It is given the tick's length.
    public func fixedUpdate(_ name: String = "", _ body: @escaping SystemFunction) throws {
        try system(SystemDef(name: name, stage: .tick), body)
    }

    /// Adds a system for each frame, after its ticks. It is given the frame's length.
    public func update(_ name: String = "", _ body: @escaping SystemFunction) throws {
        try system(SystemDef(name: name, stage: .update), body)
    }

    func render(_ name: String, with draw: Draw, _ body: @escaping (Draw) throws -> Void) throws {
        // Holding `draw` itself would keep the game alive from its own schedule.
        let system: SystemFunction = { [handle = draw.handle, weak lifetime = draw.lifetime] _ in
            guard let lifetime else { return }
            try body(Draw(handle: handle, lifetime: lifetime))
        }
        try self.system(SystemDef(name: name, stage: .draw), system)
    }
}

extension Game: SystemHost {
    public func system(_ def: SystemDef, _ body: @escaping SystemFunction) throws {
        try schedule.addSystem(def, function: body)
    }

    /// Adds a system for each frame, just before rendering.
    public func render(_ name: String = "", _ body: @escaping (Draw) throws -> Void) throws {
        try render(name, with: draw, body)
    }
}

extension SideWorld: SystemHost {
    public func system(_ def: SystemDef, _ body: @escaping SystemFunction) throws {
        try schedule.addSystem(def, function: body)
    }
}
