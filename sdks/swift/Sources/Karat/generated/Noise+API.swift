// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// A sum of layers of noise, each finer and fainter than the last.
public struct NoiseDef: Equatable, Sendable {
    /// Chooses the pattern.
    public var seed: UInt64
    /// The first layer's cells per unit of distance. It starts as `1.0`.
    public var frequency: Double
    /// How many layers, from 1 to 32. It starts as `4`.
    public var octaves: Int32
    /// Each layer's frequency over the previous one's. It starts as `2.0`.
    public var lacunarity: Double
    /// Each layer's strength over the previous one's, from 0 to 1. It starts as `0.5`.
    public var gain: Double

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        seed: UInt64 = 0,
        frequency: Double = 1.0,
        octaves: Int32 = 4,
        lacunarity: Double = 2.0,
        gain: Double = 0.5
    ) {
        self.seed = seed
        self.frequency = frequency
        self.octaves = octaves
        self.lacunarity = lacunarity
        self.gain = gain
    }

    func cValue(in scratch: Scratch) throws -> karat_NoiseDef {
        var c = karat_noise_def_default()
        c.seed = self.seed
        c.frequency = self.frequency
        c.octaves = self.octaves
        c.lacunarity = self.lacunarity
        c.gain = self.gain
        return c
    }
}

/// Gradient noise from -1 to 1, with cells one unit wide. It is 0 where x and y are both whole.
public func noise2(_ x: Double, _ y: Double, seed: UInt64 = 0) throws -> Double {
    let result = karat_noise2(x, y, seed)
    try Engine.check()
    return result
}

/// Gradient noise from -1 to 1, with cells one unit wide. It is 0 where x, y and z are all
/// whole.
public func noise3(_ x: Double, _ y: Double, _ z: Double, seed: UInt64 = 0) throws -> Double {
    let result = karat_noise3(x, y, z, seed)
    try Engine.check()
    return result
}

/// Layers of `noise2`, from -1 to 1.
public func fractalNoise2(_ x: Double, _ y: Double, def: NoiseDef) throws -> Double {
    let scratch = Scratch.begin()
    defer { scratch.end() }
    let result = try karat_fractal_noise2(x, y, scratch.pointer(to: def.cValue(in: scratch)))
    try Engine.check()
    return result
}

/// Layers of `noise2`, from -1 to 1.
///
/// The arguments include the fields of ``NoiseDef``.
public func fractalNoise2(
    _ x: Double,
    _ y: Double,
    seed: UInt64 = 0,
    frequency: Double = 1.0,
    octaves: Int32 = 4,
    lacunarity: Double = 2.0,
    gain: Double = 0.5
) throws -> Double {
    let def = NoiseDef(
        seed: seed,
        frequency: frequency,
        octaves: octaves,
        lacunarity: lacunarity,
        gain: gain
    )
    return try Karat.fractalNoise2(x, y, def: def)
}

/// Layers of `noise3`, from -1 to 1.
public func fractalNoise3(_ x: Double, _ y: Double, _ z: Double, def: NoiseDef) throws -> Double {
    let scratch = Scratch.begin()
    defer { scratch.end() }
    let result = try karat_fractal_noise3(x, y, z, scratch.pointer(to: def.cValue(in: scratch)))
    try Engine.check()
    return result
}

/// Layers of `noise3`, from -1 to 1.
///
/// The arguments include the fields of ``NoiseDef``.
public func fractalNoise3(
    _ x: Double,
    _ y: Double,
    _ z: Double,
    seed: UInt64 = 0,
    frequency: Double = 1.0,
    octaves: Int32 = 4,
    lacunarity: Double = 2.0,
    gain: Double = 0.5
) throws -> Double {
    let def = NoiseDef(
        seed: seed,
        frequency: frequency,
        octaves: octaves,
        lacunarity: lacunarity,
        gain: gain
    )
    return try Karat.fractalNoise3(x, y, z, def: def)
}
