// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// A bone at rest.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_SkinBone {
    /// Its entity's Name, unique in its skin.
    pub name: *const c_char,
    /// An earlier bone. Empty hangs it on the skinned entity.
    pub parent: *const c_char,
    /// The point that it turns about, in pixels.
    pub joint: karat_Vec2,
    /// From its joint to its tip, for automatic weights.
    pub reach: karat_Vec2,
    /// Radians from the picture's x axis to its own, clockwise.
    pub rotation: f32,
}
const _: () = assert!(size_of::<karat_SkinBone>() == 40);
impl Default for karat_SkinBone {
    #[inline]
    fn default() -> Self {
        Self {
            name: c"".as_ptr(),
            parent: c"".as_ptr(),
            joint: karat_Vec2 { x: 0.0, y: 0.0 },
            reach: karat_Vec2 { x: 0.0, y: 0.0 },
            rotation: 0.0,
        }
    }
}

/// How much a vertex follows one bone.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_BoneWeight {
    /// The bone's name.
    pub bone: *const c_char,
    /// Above 0. A vertex's weights are scaled to add up to 1.
    pub weight: f32,
}
const _: () = assert!(size_of::<karat_BoneWeight>() == 16);
impl Default for karat_BoneWeight {
    #[inline]
    fn default() -> Self {
        Self {
            bone: c"".as_ptr(),
            weight: 1.0,
        }
    }
}

/// A point of a mesh.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_SkinVertex {
    /// Pixels.
    pub position: karat_Vec2,
    /// At most four. With none, it follows the nearest bones.
    pub weights: karat_Array<karat_BoneWeight>,
    /// From `position` to the texel that it shows, for a part of an atlas.
    pub texel_offset: karat_Vec2,
}
const _: () = assert!(size_of::<karat_SkinVertex>() == 32);
impl Default for karat_SkinVertex {
    #[inline]
    fn default() -> Self {
        Self {
            position: karat_Vec2 { x: 0.0, y: 0.0 },
            weights: Default::default(),
            texel_offset: karat_Vec2 { x: 0.0, y: 0.0 },
        }
    }
}

/// The `struct_size` of this version's [`karat_SkinDef`].
pub const KARAT_SKIN_DEF_STRUCT_SIZE: u64 = 96;
/// Describes a skin. It has a grid, or vertices and triangles.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_SkinDef {
    /// Set by `default`.
    pub struct_size: u64,
    /// The picture.
    pub texture: karat_Texture,
    /// The point at the entity's position, in pixels.
    pub origin: karat_Vec2,
    /// From 1 to 256.
    pub bones: karat_Array<karat_SkinBone>,
    /// An area to cover with a mesh whose weights are automatic.
    pub grid: karat_Rect,
    /// The most pixels between the grid's lines.
    pub grid_spacing: f32,
    /// At most 65,536.
    pub vertices: karat_Array<karat_SkinVertex>,
    /// Three vertices each, from 0. Later ones cover earlier.
    pub triangles: karat_Array<i32>,
}
const _: () = assert!(size_of::<karat_SkinDef>() == 96);
impl Default for karat_SkinDef {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_SKIN_DEF_STRUCT_SIZE,
            texture: karat_Texture { id: 0 },
            origin: karat_Vec2 { x: 0.0, y: 0.0 },
            bones: Default::default(),
            grid: karat_Rect { x: 0.0, y: 0.0, width: 0.0, height: 0.0 },
            grid_spacing: 8.0,
            vertices: Default::default(),
            triangles: Default::default(),
        }
    }
}

/// Draws a skin. It needs a Transform2D beside it. Its bones are the descendants that have their
/// Names; a tick spawns any that are missing whenever the skin's bones are new to it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_SkinnedMesh {
    /// The skin.
    pub skin: karat_Asset,
    /// A material to draw it with, or null.
    pub material: karat_Asset,
    /// Multiplies the texture.
    pub tint: karat_Color,
    /// Higher layers cover lower ones. It covers its own layer's sprites.
    pub layer: i32,
    /// How it combines with what is under it.
    pub blend: karat_BlendMode,
    /// Whether it is drawn.
    pub visible: karat_Bool,
    /// A hash of the bones that it was given. 0 puts them at rest again.
    pub skeleton: u64,
}
const _: () = assert!(size_of::<karat_SkinnedMesh>() == 40);
impl Default for karat_SkinnedMesh {
    #[inline]
    fn default() -> Self {
        Self {
            skin: karat_Asset { id: 0 },
            material: karat_Asset { id: 0 },
            tint: karat_Color { r: 255, g: 255, b: 255, a: 255 },
            layer: 0,
            blend: KARAT_BLEND_MODE_ALPHA,
            visible: 1,
            skeleton: 0,
        }
    }
}
