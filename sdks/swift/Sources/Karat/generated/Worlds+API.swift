// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// Describes a side world.
public struct SideWorldDef: Equatable, Sendable {
    /// Unique in its game, and without spaces. It also picks the world's seed.
    public var name: String
    /// Ties all of its systems, and its physics, to scenes of the game, as `SystemDef.scene` does.
    public var scene: String

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(name: String = "", scene: String = "") {
        self.name = name
        self.scene = scene
    }

    func cValue(in scratch: Scratch) throws -> karat_SideWorldDef {
        var c = karat_side_world_def_default()
        c.name = try scratch.text(self.name)
        c.scene = try scratch.text(self.scene)
        return c
    }
}

/// A world with its own systems and physics. It lasts as long as its game, shares its assets, and
/// knows its component types by name.
public final class SideWorld: EngineObject {
    /// Its name.
    public var name: String {
        get throws {
            let result = try karat_side_world_name(self.cValue)
            try Engine.check()
            return Engine.text(result)
        }
    }

    /// Its entities, resources, events and random numbers.
    public var world: World {
        lend(&lentWorld) { try karat_side_world_world(self.cValue).id }
    }
    private var lentWorld: World?

    /// Its systems. Each stage runs after the game's own systems of that stage, and a whole tick
    /// runs in the game's `.postTick`.
    public var schedule: Schedule {
        lend(&lentSchedule) { try karat_side_world_schedule(self.cValue).id }
    }
    private var lentSchedule: Schedule?

    /// Its 2D physics.
    public var physics2D: Physics2D {
        lend(&lentPhysics2D) { try karat_side_world_physics_2d(self.cValue).id }
    }
    private var lentPhysics2D: Physics2D?

    /// Its 3D physics.
    public var physics3D: Physics3D {
        lend(&lentPhysics3D) { try karat_side_world_physics_3d(self.cValue).id }
    }
    private var lentPhysics3D: Physics3D?

    /// Reads and changes the maps of its entities.
    public var tileMaps: TileMaps {
        lend(&lentTileMaps) { try karat_side_world_tile_maps(self.cValue).id }
    }
    private var lentTileMaps: TileMaps?

    /// Finds paths over its maps and grids.
    public var paths: Paths {
        lend(&lentPaths) { try karat_side_world_paths(self.cValue).id }
    }
    private var lentPaths: Paths?

    /// Whether it ticks with the game, as it does at first. This is simulation state.
    public var running: Bool {
        get throws {
            let result = try karat_side_world_running(self.cValue)
            try Engine.check()
            return result
        }
    }

    /// Stops or starts it. A stopped one can be ticked by hand, with its schedule's `runTick`.
    public func setRunning(_ running: Bool) throws {
        _ = try karat_side_world_set_running(self.cValue, running)
        try Engine.check()
    }

    /// Despawns all of its entities.
    public func clear() throws {
        _ = try karat_side_world_clear(self.cValue)
        try Engine.check()
    }

    var cValue: karat_SideWorld {
        get throws { try karat_SideWorld(id: checkedHandle) }
    }
}

/// A game's side worlds, which tick in the order of their names.
public final class Worlds: EngineObject {
    /// Adds an empty world, in set-up. If there is one of that name, it is described anew and kept.
    @discardableResult
    public func add(_ def: SideWorldDef) throws -> SideWorld {
        let scratch = Scratch.begin()
        defer { scratch.end() }
        let result = try karat_worlds_add(self.cValue, scratch.pointer(to: def.cValue(in: scratch)))
        try Engine.check()
        return SideWorld(handle: result.id, lifetime: lifetime)
    }

    /// Adds an empty world, in set-up. If there is one of that name, it is described anew and kept.
    ///
    /// The arguments include the fields of ``SideWorldDef``.
    @discardableResult
    public func add(name: String = "", scene: String = "") throws -> SideWorld {
        let def = SideWorldDef(name: name, scene: scene)
        return try self.add(def)
    }

    /// The world of this name. It is an error if there is none.
    public func get(_ name: String) throws -> SideWorld {
        let scratch = Scratch.begin()
        defer { scratch.end() }
        let result = try karat_worlds_get(self.cValue, scratch.text(name))
        try Engine.check()
        return SideWorld(handle: result.id, lifetime: lifetime)
    }

    /// Their names, in order.
    public var names: [String] {
        get throws {
            let result = try karat_worlds_names(self.cValue)
            try Engine.check()
            defer { karat_free(result.data) }
            return Engine.map(result.data, result.count) { Engine.text($0) }
        }
    }

    var cValue: karat_Worlds {
        get throws { try karat_Worlds(id: checkedHandle) }
    }
}

/// Copies an entity and its descendants from one world to another, and returns the copy. What
/// points into the tree points into the copy, and what points to any other entity becomes null.
@discardableResult
public func copyEntity(_ target: World, source: World, entity: Entity) throws -> Entity {
    let result = try karat_copy_entity(target.cValue, source.cValue, entity.cValue)
    try Engine.check()
    return Entity(c: result)
}

/// As `copyEntity`, and despawns the original.
@discardableResult
public func moveEntity(_ target: World, source: World, entity: Entity) throws -> Entity {
    let result = try karat_move_entity(target.cValue, source.cValue, entity.cValue)
    try Engine.check()
    return Entity(c: result)
}
