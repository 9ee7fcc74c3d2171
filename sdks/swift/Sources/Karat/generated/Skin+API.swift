// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// A bone at rest.
public struct SkinBone: Equatable, Sendable {
    /// Its entity's Name, unique in its skin.
    public var name: String
    /// An earlier bone. Empty hangs it on the skinned entity.
    public var parent: String
    /// The point that it turns about, in pixels.
    public var joint: Vec2
    /// From its joint to its tip, for automatic weights.
    public var reach: Vec2
    /// Radians from the picture's x axis to its own, clockwise.
    public var rotation: Float

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        name: String = "",
        parent: String = "",
        joint: Vec2 = Vec2(),
        reach: Vec2 = Vec2(),
        rotation: Float = 0.0
    ) {
        self.name = name
        self.parent = parent
        self.joint = joint
        self.reach = reach
        self.rotation = rotation
    }

    func cValue(in scratch: Scratch) throws -> karat_SkinBone {
        var c = karat_skin_bone_default()
        c.name = try scratch.text(self.name)
        c.parent = try scratch.text(self.parent)
        c.joint = self.joint.cValue
        c.reach = self.reach.cValue
        c.rotation = self.rotation
        return c
    }
}

/// How much a vertex follows one bone.
public struct BoneWeight: Equatable, Sendable {
    /// The bone's name.
    public var bone: String
    /// Above 0. A vertex's weights are scaled to add up to 1. It starts as `1.0`.
    public var weight: Float

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(bone: String = "", weight: Float = 1.0) {
        self.bone = bone
        self.weight = weight
    }

    func cValue(in scratch: Scratch) throws -> karat_BoneWeight {
        var c = karat_bone_weight_default()
        c.bone = try scratch.text(self.bone)
        c.weight = self.weight
        return c
    }
}

/// A point of a mesh.
public struct SkinVertex: Equatable, Sendable {
    /// Pixels.
    public var position: Vec2
    /// At most four. With none, it follows the nearest bones.
    public var weights: [BoneWeight]
    /// From `position` to the texel that it shows, for a part of an atlas.
    public var texelOffset: Vec2

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(position: Vec2 = Vec2(), weights: [BoneWeight] = [], texelOffset: Vec2 = Vec2()) {
        self.position = position
        self.weights = weights
        self.texelOffset = texelOffset
    }

    func cValue(in scratch: Scratch) throws -> karat_SkinVertex {
        var c = karat_skin_vertex_default()
        c.position = self.position.cValue
        c.weights = try karat_BoneWeightArray(data: scratch.map(self.weights) { try $0.cValue(in: scratch) }, count: self.weights.count)
        c.texel_offset = self.texelOffset.cValue
        return c
    }
}

/// Describes a skin. It has a grid, or vertices and triangles.
public struct SkinDef: Equatable, Sendable {
    /// The picture.
    public var texture: Texture
    /// The point at the entity's position, in pixels.
    public var origin: Vec2
    /// From 1 to 256.
    public var bones: [SkinBone]
    /// An area to cover with a mesh whose weights are automatic.
    public var grid: Rect
    /// The most pixels between the grid's lines. It starts as `8.0`.
    public var gridSpacing: Float
    /// At most 65,536.
    public var vertices: [SkinVertex]
    /// Three vertices each, from 0. Later ones cover earlier.
    public var triangles: [Int32]

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        texture: Texture = .null,
        origin: Vec2 = Vec2(),
        bones: [SkinBone] = [],
        grid: Rect = Rect(),
        gridSpacing: Float = 8.0,
        vertices: [SkinVertex] = [],
        triangles: [Int32] = []
    ) {
        self.texture = texture
        self.origin = origin
        self.bones = bones
        self.grid = grid
        self.gridSpacing = gridSpacing
        self.vertices = vertices
        self.triangles = triangles
    }

    func cValue(in scratch: Scratch) throws -> karat_SkinDef {
        var c = karat_skin_def_default()
        c.texture = self.texture.cValue
        c.origin = self.origin.cValue
        c.bones = try karat_SkinBoneArray(data: scratch.map(self.bones) { try $0.cValue(in: scratch) }, count: self.bones.count)
        c.grid = self.grid.cValue
        c.grid_spacing = self.gridSpacing
        c.vertices = try karat_SkinVertexArray(data: scratch.map(self.vertices) { try $0.cValue(in: scratch) }, count: self.vertices.count)
        c.triangles = karat_I32Array(data: scratch.copy(self.triangles), count: self.triangles.count)
        return c
    }
}

/// Draws a skin. It needs a Transform2D beside it. Its bones are the descendants that have their
/// Names; a tick spawns any that are missing whenever the skin's bones are new to it.
public struct SkinnedMesh: Component, BuiltInComponent, Equatable {
    /// The skin.
    public var skin: Asset
    /// A material to draw it with, or null.
    public var material: Asset
    /// Multiplies the texture.
    public var tint: Color
    /// Higher layers cover lower ones. It covers its own layer's sprites.
    public var layer: Int32
    /// How it combines with what is under it. It starts as `.alpha`.
    public var blend: BlendMode
    /// Whether it is drawn. It starts as `true`.
    public var visible: Bool
    /// A hash of the bones that it was given. 0 puts them at rest again.
    public var skeleton: UInt64

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        skin: Asset = .null,
        material: Asset = .null,
        tint: Color = Color(),
        layer: Int32 = 0,
        blend: BlendMode = .alpha,
        visible: Bool = true,
        skeleton: UInt64 = 0
    ) {
        self.skin = skin
        self.material = material
        self.tint = tint
        self.layer = layer
        self.blend = blend
        self.visible = visible
        self.skeleton = skeleton
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(skin: .null)
    }

    static let engineNames = (type: "SkinnedMesh", fields: "skin material tint layer blend visible skeleton")
}
