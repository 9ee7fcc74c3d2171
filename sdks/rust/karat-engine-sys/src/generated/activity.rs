// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// The scene that an entity is unloaded with. Each spawn that does not name one gets the current
/// scene's, which is also the world's resource of this type. A child follows its root.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_InScene {
    /// Empty is none, so the entity stays through every change.
    pub scene: karat_String,
}
const _: () = assert!(size_of::<karat_InScene>() == 8);
impl Default for karat_InScene {
    #[inline]
    fn default() -> Self {
        Self {
            scene: karat_String { id: 0 },
        }
    }
}

/// Freezes an entity, but not its children. Queries in ticks pass over it unless they name this
/// component or have an `Added` term, and its timers, animation, particles and physics stand still.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Paused {
    /// Whether the scene stack added it, and so will take it away.
    pub by_scene: karat_Bool,
}
const _: () = assert!(size_of::<karat_Paused>() == 1);
impl Default for karat_Paused {
    #[inline]
    fn default() -> Self {
        Self {
            by_scene: 0,
        }
    }
}

/// Keeps an entity from being drawn, but not its children. A hidden camera shows nothing.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Hidden {
    /// Whether the scene stack added it, and so will take it away.
    pub by_scene: karat_Bool,
}
const _: () = assert!(size_of::<karat_Hidden>() == 1);
impl Default for karat_Hidden {
    #[inline]
    fn default() -> Self {
        Self {
            by_scene: 0,
        }
    }
}
