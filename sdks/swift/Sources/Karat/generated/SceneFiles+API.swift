// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// Where the entities at the top of a scene file go.
public struct Placement: Equatable, Sendable {
    /// Added to the `x` of their transforms.
    public var x: Float
    /// Added to the `y` of their transforms.
    public var y: Float
    /// Added to the `z` of their 3D transforms.
    public var z: Float
    /// They become its children. Null is none.
    public var parent: Entity

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(x: Float = 0.0, y: Float = 0.0, z: Float = 0.0, parent: Entity = .null) {
        self.x = x
        self.y = y
        self.z = z
        self.parent = parent
    }

    func cValue(in scratch: Scratch) throws -> karat_Placement {
        var c = karat_placement_default()
        c.x = self.x
        c.y = self.y
        c.z = self.z
        c.parent = self.parent.cValue
        return c
    }
}

/// An entity that a scene file has made.
public struct SpawnedEntity: Equatable, Sendable {
    /// Its `id` in the file, or empty. One inside a prefab has a path, such as "guard/sword".
    public var id: String
    /// The entity.
    public var entity: Entity

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(id: String = "", entity: Entity = .null) {
        self.id = id
        self.entity = entity
    }

    init(c: karat_SpawnedEntity) {
        self.id = Engine.text(c.id)
        self.entity = Entity(c: c.entity)
    }
}

/// What a scene file is to hold.
public struct SceneContents: Equatable, Sendable {
    /// These and their descendants. None means every entity.
    public var roots: [Entity]
    /// The names of resources to write too.
    public var resources: [String]
    /// The names of components to leave out.
    public var without: [String]

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(roots: [Entity] = [], resources: [String] = [], without: [String] = []) {
        self.roots = roots
        self.resources = resources
        self.without = without
    }

    func cValue(in scratch: Scratch) throws -> karat_SceneContents {
        var c = karat_scene_contents_default()
        c.roots = karat_EntityArray(data: scratch.map(self.roots) { $0.cValue }, count: self.roots.count)
        c.resources = try karat_TextArray(data: scratch.map(self.resources) { try scratch.text($0) }, count: self.resources.count)
        c.without = try karat_TextArray(data: scratch.map(self.without) { try scratch.text($0) }, count: self.without.count)
        return c
    }
}

/// May declare the component of this name in the game's world.
public typealias DeclareFunction = (_ name: String) throws -> Void

extension karat_DeclareFunction {
    init(_ function: DeclareFunction?) {
        self.init()
        guard let function else { return }
        user = Callback<DeclareFunction>.retain(function)
        release = { Callback<DeclareFunction>.release($0) }
        call = { user, name in
            Callback<DeclareFunction>.invoke(user) { try $0(Engine.text(name)) }
        }
    }
}

/// Reads and writes a game's scene files. Use it on the thread that runs the game, in ticks too.
public final class SceneFiles: EngineObject {
    /// Makes a file's entities in the game's world, sets its resources, and returns the first
    /// entity, or null if it has none. The assets that it names are loaded. If anything in the file
    /// is wrong, the error names the entity and field, and the world is as it was.
    @discardableResult
    public func spawn(_ path: String, placement: Placement) throws -> Entity {
        let scratch = Scratch.begin()
        defer { scratch.end() }
        let result = try karat_scene_files_spawn(
            self.cValue,
            scratch.text(path),
            scratch.pointer(to: placement.cValue(in: scratch))
        )
        try Engine.check()
        return Entity(c: result)
    }

    /// Makes a file's entities in the game's world, sets its resources, and returns the first
    /// entity, or null if it has none. The assets that it names are loaded. If anything in the file
    /// is wrong, the error names the entity and field, and the world is as it was.
    ///
    /// The arguments include the fields of ``Placement``.
    @discardableResult
    public func spawn(
        _ path: String,
        x: Float = 0.0,
        y: Float = 0.0,
        z: Float = 0.0,
        parent: Entity = .null
    ) throws -> Entity {
        let placement = Placement(x: x, y: y, z: z, parent: parent)
        return try self.spawn(path, placement: placement)
    }

    /// As `spawn`, for any world. It returns every entity, with parents before their children.
    @discardableResult
    public func instantiate(
        _ world: World,
        path: String,
        placement: Placement
    ) throws -> [SpawnedEntity] {
        let scratch = Scratch.begin()
        defer { scratch.end() }
        let result = try karat_scene_files_instantiate(
            self.cValue,
            world.cValue,
            scratch.text(path),
            scratch.pointer(to: placement.cValue(in: scratch))
        )
        try Engine.check()
        defer { karat_free(result.data) }
        return Engine.map(result.data, result.count) { SpawnedEntity(c: $0) }
    }

    /// As `spawn`, for any world. It returns every entity, with parents before their children.
    ///
    /// The arguments include the fields of ``Placement``.
    @discardableResult
    public func instantiate(
        _ world: World,
        path: String,
        x: Float = 0.0,
        y: Float = 0.0,
        z: Float = 0.0,
        parent: Entity = .null
    ) throws -> [SpawnedEntity] {
        let placement = Placement(x: x, y: y, z: z, parent: parent)
        return try self.instantiate(world, path: path, placement: placement)
    }

    /// Spawns `CLASS.prefab.json` from `folder` for each object of an entity's map whose class has
    /// such a file, and hides those that are tiles. Properties with names such as "Door.target"
    /// override fields. It returns the prefabs' top entities, with the objects' names as their ids.
    @discardableResult
    public func spawnObjects(_ map: Entity, folder: String) throws -> [SpawnedEntity] {
        let scratch = Scratch.begin()
        defer { scratch.end() }
        let result = try karat_scene_files_spawn_objects(
            self.cValue,
            map.cValue,
            scratch.text(folder)
        )
        try Engine.check()
        defer { karat_free(result.data) }
        return Engine.map(result.data, result.count) { SpawnedEntity(c: $0) }
    }

    /// Drops the references that spawning holds to a file and to the assets that it names.
    public func unload(_ path: String) throws {
        let scratch = Scratch.begin()
        defer { scratch.end() }
        _ = try karat_scene_files_unload(self.cValue, scratch.text(path))
        try Engine.check()
    }

    /// Writes entities to a file: as JSON if its name ends in ".json", and otherwise in binary. A
    /// relative path starts at the game's folder. A failure leaves the earlier file whole.
    public func write(_ world: World, path: String, contents: SceneContents) throws {
        let scratch = Scratch.begin()
        defer { scratch.end() }
        _ = try karat_scene_files_write(
            self.cValue,
            world.cValue,
            scratch.text(path),
            scratch.pointer(to: contents.cValue(in: scratch))
        )
        try Engine.check()
    }

    /// Writes entities to a file: as JSON if its name ends in ".json", and otherwise in binary. A
    /// relative path starts at the game's folder. A failure leaves the earlier file whole.
    ///
    /// The arguments include the fields of ``SceneContents``.
    public func write(
        _ world: World,
        path: String,
        roots: [Entity] = [],
        resources: [String] = [],
        without: [String] = []
    ) throws {
        let contents = SceneContents(roots: roots, resources: resources, without: without)
        return try self.write(world, path: path, contents: contents)
    }

    /// What `write` would put in a JSON file in the game's folder.
    public func toJSON(_ world: World, contents: SceneContents) throws -> String {
        let scratch = Scratch.begin()
        defer { scratch.end() }
        let result = try karat_scene_files_to_json(
            self.cValue,
            world.cValue,
            scratch.pointer(to: contents.cValue(in: scratch))
        )
        try Engine.check()
        defer { karat_free(result) }
        return Engine.text(result)
    }

    /// What `write` would put in a JSON file in the game's folder.
    ///
    /// The arguments include the fields of ``SceneContents``.
    public func toJSON(
        _ world: World,
        roots: [Entity] = [],
        resources: [String] = [],
        without: [String] = []
    ) throws -> String {
        let contents = SceneContents(roots: roots, resources: resources, without: without)
        return try self.toJSON(world, contents: contents)
    }

    /// Copies a file to the form that the new name calls for. The paths in it stay as they are.
    public func convert(from: String, to: String) throws {
        let scratch = Scratch.begin()
        defer { scratch.end() }
        _ = try karat_scene_files_convert(self.cValue, scratch.text(from), scratch.text(to))
        try Engine.check()
    }

    /// Has files use words for the numbers 0, 1, 2 and so on of a field such as "Door.state". The
    /// engine's own enums have theirs.
    public func nameValues(_ field: String, names: [String]) throws {
        let scratch = Scratch.begin()
        defer { scratch.end() }
        _ = try karat_scene_files_name_values(
            self.cValue,
            scratch.text(field),
            scratch.map(names) { try scratch.text($0) },
            names.count
        )
        try Engine.check()
    }

    /// Sets or removes a function that is asked when a file names a component that is not declared.
    public func onUnknownComponent(declare: DeclareFunction? = nil) throws {
        _ = try karat_scene_files_on_unknown_component(self.cValue, karat_DeclareFunction(declare))
        try Engine.check()
    }

    var cValue: karat_SceneFiles {
        get throws { try karat_SceneFiles(id: checkedHandle) }
    }
}

/// The version of the scene files that this build writes. It reads this and every earlier one.
public let sceneFileVersion: UInt32 = 1
