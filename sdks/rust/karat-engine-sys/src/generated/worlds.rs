// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// A world with its own systems and physics. It lasts as long as its game, shares its assets, and
/// knows its component types by name.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_SideWorld {
    /// Opaque; 0 is null.
    pub id: u64,
}

/// A game's side worlds, which tick in the order of their names.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Worlds {
    /// Opaque; 0 is null.
    pub id: u64,
}

/// The `struct_size` of this version's [`karat_SideWorldDef`].
pub const KARAT_SIDE_WORLD_DEF_STRUCT_SIZE: u64 = 24;
/// Describes a side world.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_SideWorldDef {
    /// Set by `default`.
    pub struct_size: u64,
    /// Unique in its game, and without spaces. It also picks the world's seed.
    pub name: *const c_char,
    /// Ties all of its systems, and its physics, to scenes of the game, as `SystemDef.scene` does.
    pub scene: *const c_char,
}
const _: () = assert!(size_of::<karat_SideWorldDef>() == 24);
impl Default for karat_SideWorldDef {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_SIDE_WORLD_DEF_STRUCT_SIZE,
            name: c"".as_ptr(),
            scene: c"".as_ptr(),
        }
    }
}

unsafe extern "C" {
    /// Its name.
    pub fn karat_side_world_name(this: karat_SideWorld) -> karat_TextView;
    /// Its entities, resources, events and random numbers.
    pub fn karat_side_world_world(this: karat_SideWorld) -> karat_World;
    /// Its systems. Each stage runs after the game's own systems of that stage, and a whole tick
    /// runs in the game's `PostTick`.
    pub fn karat_side_world_schedule(this: karat_SideWorld) -> karat_Schedule;
    /// Its 2D physics.
    pub fn karat_side_world_physics_2d(this: karat_SideWorld) -> karat_Physics2D;
    /// Its 3D physics.
    pub fn karat_side_world_physics_3d(this: karat_SideWorld) -> karat_Physics3D;
    /// Reads and changes the maps of its entities.
    pub fn karat_side_world_tile_maps(this: karat_SideWorld) -> karat_TileMaps;
    /// Finds paths over its maps and grids.
    pub fn karat_side_world_paths(this: karat_SideWorld) -> karat_Paths;
    /// Whether it ticks with the game, as it does at first. This is simulation state.
    pub fn karat_side_world_running(this: karat_SideWorld) -> bool;
    /// Stops or starts it. A stopped one can be ticked by hand, with its schedule's `run_tick`.
    pub fn karat_side_world_set_running(this: karat_SideWorld, running: bool) -> bool;
    /// Despawns all of its entities.
    pub fn karat_side_world_clear(this: karat_SideWorld) -> bool;
    /// Adds an empty world, in set-up. If there is one of that name, it is described anew and kept.
    pub fn karat_worlds_add(this: karat_Worlds, def: *const karat_SideWorldDef) -> karat_SideWorld;
    /// The world of this name. It is an error if there is none.
    pub fn karat_worlds_get(this: karat_Worlds, name: *const c_char) -> karat_SideWorld;
    /// Their names, in order.
    pub fn karat_worlds_names(this: karat_Worlds) -> karat_Array<*const c_char>;
    /// Copies an entity and its descendants from one world to another, and returns the copy. What
    /// points into the tree points into the copy, and what points to any other entity becomes null.
    pub fn karat_copy_entity(
        target: karat_World,
        source: karat_World,
        entity: karat_Entity,
    ) -> karat_Entity;
    /// As `copy_entity`, and despawns the original.
    pub fn karat_move_entity(
        target: karat_World,
        source: karat_World,
        entity: karat_Entity,
    ) -> karat_Entity;
}
