// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// Shows one mesh where its entity is, which needs a Transform3D. All that share a mesh and a
/// material are drawn together.
public struct Mesh3D: Component, BuiltInComponent, Equatable {
    /// From a file or from Models. Null shows nothing.
    public var model: Asset
    /// A 3D material for all of the mesh. Null keeps the model's own.
    public var material: Asset
    /// Multiplies the material's colour, at no cost in draws.
    public var color: Color
    /// Which of the model's meshes.
    public var mesh: Int32
    /// A camera sees it if they share a bit. It starts as `1`.
    public var layers: UInt32
    /// Whether its opaque and masked parts shade other things. It starts as `true`.
    public var castsShadow: Bool
    /// Whether things that it hides are left undrawn. It suits large, plain meshes, such as walls.
    public var occluder: Bool

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        model: Asset = .null,
        material: Asset = .null,
        color: Color = Color(),
        mesh: Int32 = 0,
        layers: UInt32 = 1,
        castsShadow: Bool = true,
        occluder: Bool = false
    ) {
        self.model = model
        self.material = material
        self.color = color
        self.mesh = mesh
        self.layers = layers
        self.castsShadow = castsShadow
        self.occluder = occluder
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(model: .null)
    }

    static let engineNames = (type: "Mesh3D", fields: "model material color mesh layers casts_shadow occluder")
}

/// Bends its entity's Mesh3D to follow other entities. The entity's own place then has no effect.
public struct Armature: Component, BuiltInComponent, Equatable {
    /// Its descendants are the joints, by the Names of the model's nodes.
    public var root: Entity
    /// Which of the model's skins.
    public var skin: Int32

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(root: Entity = .null, skin: Int32 = 0) {
        self.root = root
        self.skin = skin
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(root: .null)
    }

    static let engineNames = (type: "Armature", fields: "root skin")
}

/// How much each morph target of its entity's Mesh3D counts, four to a field. 1 is in full.
public struct MorphWeights: Component, BuiltInComponent, Equatable {
    /// Targets 0 to 3.
    public var from0: Vec4
    /// Targets 4 to 7.
    public var from4: Vec4
    /// Targets 8 to 11.
    public var from8: Vec4
    /// Targets 12 to 15.
    public var from12: Vec4
    /// Targets 16 to 19.
    public var from16: Vec4
    /// Targets 20 to 23.
    public var from20: Vec4
    /// Targets 24 to 27.
    public var from24: Vec4
    /// Targets 28 to 31.
    public var from28: Vec4
    /// Targets 32 to 35.
    public var from32: Vec4
    /// Targets 36 to 39.
    public var from36: Vec4
    /// Targets 40 to 43.
    public var from40: Vec4
    /// Targets 44 to 47.
    public var from44: Vec4
    /// Targets 48 to 51.
    public var from48: Vec4
    /// Targets 52 to 55.
    public var from52: Vec4
    /// Targets 56 to 59.
    public var from56: Vec4
    /// Targets 60 to 63.
    public var from60: Vec4

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        from0: Vec4 = Vec4(),
        from4: Vec4 = Vec4(),
        from8: Vec4 = Vec4(),
        from12: Vec4 = Vec4(),
        from16: Vec4 = Vec4(),
        from20: Vec4 = Vec4(),
        from24: Vec4 = Vec4(),
        from28: Vec4 = Vec4(),
        from32: Vec4 = Vec4(),
        from36: Vec4 = Vec4(),
        from40: Vec4 = Vec4(),
        from44: Vec4 = Vec4(),
        from48: Vec4 = Vec4(),
        from52: Vec4 = Vec4(),
        from56: Vec4 = Vec4(),
        from60: Vec4 = Vec4()
    ) {
        self.from0 = from0
        self.from4 = from4
        self.from8 = from8
        self.from12 = from12
        self.from16 = from16
        self.from20 = from20
        self.from24 = from24
        self.from28 = from28
        self.from32 = from32
        self.from36 = from36
        self.from40 = from40
        self.from44 = from44
        self.from48 = from48
        self.from52 = from52
        self.from56 = from56
        self.from60 = from60
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(from0: Vec4())
    }

    static let engineNames = (type: "MorphWeights", fields: "from_0 from_4 from_8 from_12 from_16 from_20 from_24 from_28 from_32 from_36 from_40 from_44 from_48 from_52 from_56 from_60")
}
