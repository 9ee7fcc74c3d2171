// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// The scene that an entity is unloaded with. Each spawn that does not name one gets the current
/// scene's, which is also the world's resource of this type. A child follows its root.
public struct InScene: Component, BuiltInComponent, Equatable {
    /// Empty is none, so the entity stays through every change.
    public var scene: StoredString

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(scene: StoredString = .null) {
        self.scene = scene
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(scene: .null)
    }

    static let engineNames = (type: "InScene", fields: "scene")
}

/// Freezes an entity, but not its children. Queries in ticks pass over it unless they name this
/// component or have an `.added` term, and its timers, animation, particles and physics stand
/// still.
public struct Paused: Component, BuiltInComponent, Equatable {
    /// Whether the scene stack added it, and so will take it away.
    public var byScene: Bool

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(byScene: Bool = false) {
        self.byScene = byScene
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(byScene: false)
    }

    static let engineNames = (type: "Paused", fields: "by_scene")
}

/// Keeps an entity from being drawn, but not its children. A hidden camera shows nothing.
public struct Hidden: Component, BuiltInComponent, Equatable {
    /// Whether the scene stack added it, and so will take it away.
    public var byScene: Bool

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(byScene: Bool = false) {
        self.byScene = byScene
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(byScene: false)
    }

    static let engineNames = (type: "Hidden", fields: "by_scene")
}
