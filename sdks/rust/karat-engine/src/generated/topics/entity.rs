// Code generated from bindings/api.json. DO NOT EDIT.

use crate::internal::*;

/// A thing in a world. The default is null. Using one that was despawned is an error, even after
/// its place has been reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C)]
pub struct Entity {
    /// Opaque. The same in every run with the same seed and input. Default: `0`.
    pub id: u64,
}

impl Default for Entity {
    #[inline]
    fn default() -> Self {
        Self {
            id: 0,
        }
    }
}

handle!(Entity);

field!(Entity: Entity);

plain!(Entity: karat_Entity { id });
