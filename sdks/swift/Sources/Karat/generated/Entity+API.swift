// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// A thing in a world. The default is null. Using one that was despawned is an error, even after
/// its place has been reused.
public struct Entity: Handle {
    /// Opaque. The same in every run with the same seed and input.
    public var id: UInt64

    /// Creates a handle from its number.
    public init(id: UInt64 = 0) { self.id = id }

    init(c: karat_Entity) { self.id = c.id }
    var cValue: karat_Entity { karat_Entity(id: id) }
}
