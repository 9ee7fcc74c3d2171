// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// A map, sheet, material, clip, config or other asset, from Assets. The default is null.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Asset {
    /// A hash of the asset's path or name, so it is the same in every run and language.
    pub id: u64,
}
const _: () = assert!(size_of::<karat_Asset>() == 8);
impl Default for karat_Asset {
    #[inline]
    fn default() -> Self {
        Self {
            id: 0,
        }
    }
}
