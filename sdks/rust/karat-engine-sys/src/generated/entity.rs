// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// A thing in a world. The default is null. Using one that was despawned is an error, even after
/// its place has been reused.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Entity {
    /// Opaque. The same in every run with the same seed and input.
    pub id: u64,
}
const _: () = assert!(size_of::<karat_Entity>() == 8);
impl Default for karat_Entity {
    #[inline]
    fn default() -> Self {
        Self {
            id: 0,
        }
    }
}
