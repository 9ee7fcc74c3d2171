// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// An entity's place in 2D, relative to its parent. It scales, then rotates, then moves.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Transform2D {
    /// Pixels to the right.
    pub x: f32,
    /// Pixels down.
    pub y: f32,
    /// Radians, clockwise on the screen.
    pub rotation: f32,
    /// A factor; negative mirrors.
    pub scale_x: f32,
    /// A factor; negative mirrors.
    pub scale_y: f32,
}
const _: () = assert!(size_of::<karat_Transform2D>() == 20);
impl Default for karat_Transform2D {
    #[inline]
    fn default() -> Self {
        Self {
            x: 0.0,
            y: 0.0,
            rotation: 0.0,
            scale_x: 1.0,
            scale_y: 1.0,
        }
    }
}

/// An entity's place in 3D, relative to its parent. It scales, then rotates, then moves.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Transform3D {
    /// Metres to the right.
    pub x: f32,
    /// Metres up.
    pub y: f32,
    /// Metres toward the viewer.
    pub z: f32,
    /// A unit quaternion.
    pub rotation: karat_Quat,
    /// A factor; negative mirrors.
    pub scale_x: f32,
    /// A factor; negative mirrors.
    pub scale_y: f32,
    /// A factor; negative mirrors.
    pub scale_z: f32,
}
const _: () = assert!(size_of::<karat_Transform3D>() == 40);
impl Default for karat_Transform3D {
    #[inline]
    fn default() -> Self {
        Self {
            x: 0.0,
            y: 0.0,
            z: 0.0,
            rotation: karat_Quat { x: 0.0, y: 0.0, z: 0.0, w: 1.0 },
            scale_x: 1.0,
            scale_y: 1.0,
            scale_z: 1.0,
        }
    }
}

/// A Transform2D with those of all ancestors applied. The engine puts it on entities that have a
/// parent or children, and updates it before and after each tick. Read-only.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_WorldTransform2D {
    /// Where one local pixel to the right leads.
    pub x_axis: karat_Vec2,
    /// Where one local pixel down leads.
    pub y_axis: karat_Vec2,
    /// Where the local origin lies, in pixels.
    pub position: karat_Vec2,
}
const _: () = assert!(size_of::<karat_WorldTransform2D>() == 24);
impl Default for karat_WorldTransform2D {
    #[inline]
    fn default() -> Self {
        Self {
            x_axis: karat_Vec2 { x: 1.0, y: 0.0 },
            y_axis: karat_Vec2 { x: 0.0, y: 1.0 },
            position: karat_Vec2 { x: 0.0, y: 0.0 },
        }
    }
}

/// The 3D counterpart of WorldTransform2D. Read-only.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_WorldTransform3D {
    /// Where one local metre along x leads.
    pub x_axis: karat_Vec3,
    /// Where one local metre along y leads.
    pub y_axis: karat_Vec3,
    /// Where one local metre along z leads.
    pub z_axis: karat_Vec3,
    /// Where the local origin lies, in metres.
    pub position: karat_Vec3,
}
const _: () = assert!(size_of::<karat_WorldTransform3D>() == 48);
impl Default for karat_WorldTransform3D {
    #[inline]
    fn default() -> Self {
        Self {
            x_axis: karat_Vec3 { x: 1.0, y: 0.0, z: 0.0 },
            y_axis: karat_Vec3 { x: 0.0, y: 1.0, z: 0.0 },
            z_axis: karat_Vec3 { x: 0.0, y: 0.0, z: 1.0 },
            position: karat_Vec3 { x: 0.0, y: 0.0, z: 0.0 },
        }
    }
}

/// On every entity that has a parent. Read-only.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Parent {
    /// The parent.
    pub entity: karat_Entity,
    /// Null for the first child.
    pub previous_sibling: karat_Entity,
    /// Null for the last child.
    pub next_sibling: karat_Entity,
}
const _: () = assert!(size_of::<karat_Parent>() == 24);
impl Default for karat_Parent {
    #[inline]
    fn default() -> Self {
        Self {
            entity: karat_Entity { id: 0 },
            previous_sibling: karat_Entity { id: 0 },
            next_sibling: karat_Entity { id: 0 },
        }
    }
}

/// On every entity that has children. Read-only.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Children {
    /// The child that was attached first.
    pub first: karat_Entity,
    /// The child that was attached last.
    pub last: karat_Entity,
}
const _: () = assert!(size_of::<karat_Children>() == 16);
impl Default for karat_Children {
    #[inline]
    fn default() -> Self {
        Self {
            first: karat_Entity { id: 0 },
            last: karat_Entity { id: 0 },
        }
    }
}

unsafe extern "C" {
    /// A place at `eye` whose -z points at `target`, upright: for a camera or a light.
    pub fn karat_math_looking_at(eye: karat_Vec3, target: karat_Vec3) -> karat_Transform3D;
}
