// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// A map, sheet, material, clip, config or other asset, from Assets. The default is null.
public struct Asset: Handle {
    /// A hash of the asset's path or name, so it is the same in every run and language.
    public var id: UInt64

    /// Creates a handle from its number.
    public init(id: UInt64 = 0) { self.id = id }

    init(c: karat_Asset) { self.id = c.id }
    var cValue: karat_Asset { karat_Asset(id: id) }
}
