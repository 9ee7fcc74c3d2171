// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// What an entity is called. Clips and skins find an entity's descendants by it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Name {
    /// It need not be unique.
    pub text: karat_String,
}
const _: () = assert!(size_of::<karat_Name>() == 8);
impl Default for karat_Name {
    #[inline]
    fn default() -> Self {
        Self {
            text: karat_String { id: 0 },
        }
    }
}

/// A search from above looks under this entity only for the Names that it finds nowhere else. The
/// root of a spawned model has it, so that a hat's "Head" does not stand in for its wearer's.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_NameScope {
    /// The model that the tree was spawned from, or null.
    pub source: karat_Asset,
}
const _: () = assert!(size_of::<karat_NameScope>() == 8);
impl Default for karat_NameScope {
    #[inline]
    fn default() -> Self {
        Self {
            source: karat_Asset { id: 0 },
        }
    }
}
