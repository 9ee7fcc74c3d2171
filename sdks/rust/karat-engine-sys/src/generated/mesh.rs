// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// Shows one mesh where its entity is, which needs a Transform3D. All that share a mesh and a
/// material are drawn together.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Mesh3D {
    /// From a file or from Models. Null shows nothing.
    pub model: karat_Asset,
    /// A 3D material for all of the mesh. Null keeps the model's own.
    pub material: karat_Asset,
    /// Multiplies the material's colour, at no cost in draws.
    pub color: karat_Color,
    /// Which of the model's meshes.
    pub mesh: i32,
    /// A camera sees it if they share a bit.
    pub layers: u32,
    /// Whether its opaque and masked parts shade other things.
    pub casts_shadow: karat_Bool,
    /// Whether things that it hides are left undrawn. It suits large, plain meshes, such as walls.
    pub occluder: karat_Bool,
}
const _: () = assert!(size_of::<karat_Mesh3D>() == 32);
impl Default for karat_Mesh3D {
    #[inline]
    fn default() -> Self {
        Self {
            model: karat_Asset { id: 0 },
            material: karat_Asset { id: 0 },
            color: karat_Color { r: 255, g: 255, b: 255, a: 255 },
            mesh: 0,
            layers: 1,
            casts_shadow: 1,
            occluder: 0,
        }
    }
}

/// Bends its entity's Mesh3D to follow other entities. The entity's own place then has no effect.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Armature {
    /// Its descendants are the joints, by the Names of the model's nodes.
    pub root: karat_Entity,
    /// Which of the model's skins.
    pub skin: i32,
}
const _: () = assert!(size_of::<karat_Armature>() == 16);
impl Default for karat_Armature {
    #[inline]
    fn default() -> Self {
        Self {
            root: karat_Entity { id: 0 },
            skin: 0,
        }
    }
}

/// How much each morph target of its entity's Mesh3D counts, four to a field. 1 is in full.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_MorphWeights {
    /// Targets 0 to 3.
    pub from_0: karat_Vec4,
    /// Targets 4 to 7.
    pub from_4: karat_Vec4,
    /// Targets 8 to 11.
    pub from_8: karat_Vec4,
    /// Targets 12 to 15.
    pub from_12: karat_Vec4,
    /// Targets 16 to 19.
    pub from_16: karat_Vec4,
    /// Targets 20 to 23.
    pub from_20: karat_Vec4,
    /// Targets 24 to 27.
    pub from_24: karat_Vec4,
    /// Targets 28 to 31.
    pub from_28: karat_Vec4,
    /// Targets 32 to 35.
    pub from_32: karat_Vec4,
    /// Targets 36 to 39.
    pub from_36: karat_Vec4,
    /// Targets 40 to 43.
    pub from_40: karat_Vec4,
    /// Targets 44 to 47.
    pub from_44: karat_Vec4,
    /// Targets 48 to 51.
    pub from_48: karat_Vec4,
    /// Targets 52 to 55.
    pub from_52: karat_Vec4,
    /// Targets 56 to 59.
    pub from_56: karat_Vec4,
    /// Targets 60 to 63.
    pub from_60: karat_Vec4,
}
const _: () = assert!(size_of::<karat_MorphWeights>() == 256);
impl Default for karat_MorphWeights {
    #[inline]
    fn default() -> Self {
        Self {
            from_0: karat_Vec4 { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
            from_4: karat_Vec4 { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
            from_8: karat_Vec4 { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
            from_12: karat_Vec4 { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
            from_16: karat_Vec4 { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
            from_20: karat_Vec4 { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
            from_24: karat_Vec4 { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
            from_28: karat_Vec4 { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
            from_32: karat_Vec4 { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
            from_36: karat_Vec4 { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
            from_40: karat_Vec4 { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
            from_44: karat_Vec4 { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
            from_48: karat_Vec4 { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
            from_52: karat_Vec4 { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
            from_56: karat_Vec4 { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
            from_60: karat_Vec4 { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
        }
    }
}
