// Code generated from bindings/api.json. DO NOT EDIT.

use crate::internal::*;

/// A map, sheet, material, clip, config or other asset, from Assets. The default is null.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C)]
pub struct Asset {
    /// A hash of the asset's path or name, so it is the same in every run and language. Default:
    /// `0`.
    pub id: u64,
}

impl Default for Asset {
    #[inline]
    fn default() -> Self {
        Self {
            id: 0,
        }
    }
}

handle!(Asset);

field!(Asset: Asset);

plain!(Asset: karat_Asset { id });
