// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// The mask that has every collision layer.
pub const KARAT_ALL_LAYERS: u32 = 4294967295;

/// What moves a body.
pub type karat_BodyKind = u8;
/// Gravity, forces and collisions do.
pub const KARAT_BODY_KIND_DYNAMIC: karat_BodyKind = 0;
/// Its velocity does, or a change to its transform. It pushes and carries others.
pub const KARAT_BODY_KIND_KINEMATIC: karat_BodyKind = 1;
/// Nothing does. A change to its transform makes it jump there.
pub const KARAT_BODY_KIND_STATIC: karat_BodyKind = 2;

/// What a joint allows.
pub type karat_JointKind = u8;
/// Any motion that keeps its anchors the same distance apart: a rod or a spring.
pub const KARAT_JOINT_KIND_DISTANCE: karat_JointKind = 0;
/// Turning about its anchor: a hinge or a wheel.
pub const KARAT_JOINT_KIND_REVOLUTE: karat_JointKind = 1;
/// Sliding along its axis: a piston.
pub const KARAT_JOINT_KIND_PRISMATIC: karat_JointKind = 2;
/// Nothing.
pub const KARAT_JOINT_KIND_FIXED: karat_JointKind = 3;

/// How far along a contact is.
pub type karat_ContactPhase = u8;
/// The two came to touch in the latest step.
pub const KARAT_CONTACT_PHASE_ENTER: karat_ContactPhase = 0;
/// They touched before, and still do.
pub const KARAT_CONTACT_PHASE_STAY: karat_ContactPhase = 1;
/// They parted in the latest step, or one of them went away.
pub const KARAT_CONTACT_PHASE_EXIT: karat_ContactPhase = 2;

/// The `struct_size` of this version's [`karat_PhysicsFilter`].
pub const KARAT_PHYSICS_FILTER_STRUCT_SIZE: u64 = 25;
/// Says which colliders a query may find.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_PhysicsFilter {
    /// Set by `default`.
    pub struct_size: u64,
    /// It finds those on any of these layers.
    pub mask: u32,
    /// It passes over this entity's body, if that is not null.
    pub ignore: karat_Entity,
    /// Whether it finds sensors too.
    pub sensors: karat_Bool,
}
const _: () = assert!(size_of::<karat_PhysicsFilter>() == 32);
impl Default for karat_PhysicsFilter {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_PHYSICS_FILTER_STRUCT_SIZE,
            mask: 4294967295,
            ignore: karat_Entity { id: 0 },
            sensors: 0,
        }
    }
}

/// The `struct_size` of this version's [`karat_PhysicsCapabilities`].
pub const KARAT_PHYSICS_CAPABILITIES_STRUCT_SIZE: u64 = 22;
/// What a physics provider can do. It passes over what it cannot.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_PhysicsCapabilities {
    /// Set by `default`.
    pub struct_size: u64,
    /// "box2d", "jolt", "simple" or "null".
    pub provider: *const c_char,
    /// Whether dynamic bodies move and collide, and queries find things.
    pub simulates: karat_Bool,
    /// Whether collisions turn bodies, and colliders turn with them.
    pub rotation: karat_Bool,
    /// Whether colliders have their own shapes, not boxes around them.
    pub shapes: karat_Bool,
    /// Whether joints hold.
    pub joints: karat_Bool,
    /// Whether fast bodies are kept from passing through thin ones.
    pub continuous: karat_Bool,
    /// Whether bodies at rest fall asleep.
    pub sleeping: karat_Bool,
}
const _: () = assert!(size_of::<karat_PhysicsCapabilities>() == 24);
impl Default for karat_PhysicsCapabilities {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_PHYSICS_CAPABILITIES_STRUCT_SIZE,
            provider: c"".as_ptr(),
            simulates: 0,
            rotation: 0,
            shapes: 0,
            joints: 0,
            continuous: 0,
            sleeping: 0,
        }
    }
}
