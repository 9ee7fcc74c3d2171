// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// A copy of one world's simulation state, in memory. `World::save` fills it, reusing its memory,
/// and `World::restore` goes back to it any number of times.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Snapshot {
    /// Opaque; 0 is null.
    pub id: u64,
}

/// The hash of one named piece of the simulation state.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_StateHash {
    /// Such as "component Transform2D", "resource Score" or "random".
    pub name: *const c_char,
    /// Of that piece alone.
    pub hash: u64,
}
const _: () = assert!(size_of::<karat_StateHash>() == 16);
impl Default for karat_StateHash {
    #[inline]
    fn default() -> Self {
        Self {
            name: c"".as_ptr(),
            hash: 0,
        }
    }
}

unsafe extern "C" {
    /// An empty snapshot.
    pub fn karat_snapshot_create() -> karat_Snapshot;
    /// How many ticks the world had finished.
    pub fn karat_snapshot_tick(this: karat_Snapshot) -> u64;
    /// The bytes that it keeps in memory, with the values and tile edits that it shares.
    pub fn karat_snapshot_size(this: karat_Snapshot) -> usize;
    /// Destroys a Snapshot that the caller owns, and all that was borrowed from it.
    pub fn karat_snapshot_destroy(this: karat_Snapshot) -> bool;
}
