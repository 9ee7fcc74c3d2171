// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// What an entity is called. Clips and skins find an entity's descendants by it.
public struct Name: Component, BuiltInComponent, Equatable {
    /// It need not be unique.
    public var text: StoredString

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(text: StoredString = .null) {
        self.text = text
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(text: .null)
    }

    static let engineNames = (type: "Name", fields: "text")
}

/// A search from above looks under this entity only for the Names that it finds nowhere else. The
/// root of a spawned model has it, so that a hat's "Head" does not stand in for its wearer's.
public struct NameScope: Component, BuiltInComponent, Equatable {
    /// The model that the tree was spawned from, or null.
    public var source: Asset

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(source: Asset = .null) {
        self.source = source
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(source: .null)
    }

    static let engineNames = (type: "NameScope", fields: "source")
}
