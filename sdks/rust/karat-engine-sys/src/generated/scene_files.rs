// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// The version of the scene files that this build writes. It reads this and every earlier one.
pub const KARAT_SCENE_FILE_VERSION: u32 = 1;

/// Reads and writes a game's scene files. Use it on the thread that runs the game, in ticks too.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_SceneFiles {
    /// Opaque; 0 is null.
    pub id: u64,
}

/// The `struct_size` of this version's [`karat_Placement`].
pub const KARAT_PLACEMENT_STRUCT_SIZE: u64 = 32;
/// Where the entities at the top of a scene file go.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Placement {
    /// Set by `default`.
    pub struct_size: u64,
    /// Added to the `x` of their transforms.
    pub x: f32,
    /// Added to the `y` of their transforms.
    pub y: f32,
    /// Added to the `z` of their 3D transforms.
    pub z: f32,
    /// They become its children. Null is none.
    pub parent: karat_Entity,
}
const _: () = assert!(size_of::<karat_Placement>() == 32);
impl Default for karat_Placement {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_PLACEMENT_STRUCT_SIZE,
            x: 0.0,
            y: 0.0,
            z: 0.0,
            parent: karat_Entity { id: 0 },
        }
    }
}

/// An entity that a scene file has made.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_SpawnedEntity {
    /// Its `id` in the file, or empty. One inside a prefab has a path, such as "guard/sword".
    pub id: *const c_char,
    /// The entity.
    pub entity: karat_Entity,
}
const _: () = assert!(size_of::<karat_SpawnedEntity>() == 16);
impl Default for karat_SpawnedEntity {
    #[inline]
    fn default() -> Self {
        Self {
            id: c"".as_ptr(),
            entity: karat_Entity { id: 0 },
        }
    }
}

/// The `struct_size` of this version's [`karat_SceneContents`].
pub const KARAT_SCENE_CONTENTS_STRUCT_SIZE: u64 = 56;
/// What a scene file is to hold.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_SceneContents {
    /// Set by `default`.
    pub struct_size: u64,
    /// These and their descendants. None means every entity.
    pub roots: karat_Array<karat_Entity>,
    /// The names of resources to write too.
    pub resources: karat_Array<*const c_char>,
    /// The names of components to leave out.
    pub without: karat_Array<*const c_char>,
}
const _: () = assert!(size_of::<karat_SceneContents>() == 56);
impl Default for karat_SceneContents {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_SCENE_CONTENTS_STRUCT_SIZE,
            roots: Default::default(),
            resources: Default::default(),
            without: Default::default(),
        }
    }
}

/// May declare the component of this name in the game's world.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_DeclareFunction {
    /// It must not unwind.
    pub call: Option<unsafe extern "C" fn(user: *mut c_void, name: karat_TextView)>,
    /// What both functions are given.
    pub user: *mut c_void,
    /// Runs once, when `call` is not needed again.
    pub release: Option<unsafe extern "C" fn(user: *mut c_void)>,
}

unsafe extern "C" {
    /// Makes a file's entities in the game's world, sets its resources, and returns the first
    /// entity, or null if it has none. The assets that it names are loaded. If anything in the file
    /// is wrong, the error names the entity and field, and the world is as it was.
    pub fn karat_scene_files_spawn(
        this: karat_SceneFiles,
        path: *const c_char,
        placement: *const karat_Placement,
    ) -> karat_Entity;
    /// As `spawn`, for any world. It returns every entity, with parents before their children.
    pub fn karat_scene_files_instantiate(
        this: karat_SceneFiles,
        world: karat_World,
        path: *const c_char,
        placement: *const karat_Placement,
    ) -> karat_Array<karat_SpawnedEntity>;
    /// Spawns `CLASS.prefab.json` from `folder` for each object of an entity's map whose class has
    /// such a file, and hides those that are tiles. Properties with names such as "Door.target"
    /// override fields. It returns the prefabs' top entities, with the objects' names as their ids.
    pub fn karat_scene_files_spawn_objects(
        this: karat_SceneFiles,
        map: karat_Entity,
        folder: *const c_char,
    ) -> karat_Array<karat_SpawnedEntity>;
    /// Drops the references that spawning holds to a file and to the assets that it names.
    pub fn karat_scene_files_unload(this: karat_SceneFiles, path: *const c_char) -> bool;
    /// Writes entities to a file: as JSON if its name ends in ".json", and otherwise in binary. A
    /// relative path starts at the game's folder. A failure leaves the earlier file whole.
    pub fn karat_scene_files_write(
        this: karat_SceneFiles,
        world: karat_World,
        path: *const c_char,
        contents: *const karat_SceneContents,
    ) -> bool;
    /// What `write` would put in a JSON file in the game's folder.
    pub fn karat_scene_files_to_json(
        this: karat_SceneFiles,
        world: karat_World,
        contents: *const karat_SceneContents,
    ) -> *const c_char;
    /// Copies a file to the form that the new name calls for. The paths in it stay as they are.
    pub fn karat_scene_files_convert(
        this: karat_SceneFiles,
        from: *const c_char,
        to: *const c_char,
    ) -> bool;
    /// Has files use words for the numbers 0, 1, 2 and so on of a field such as "Door.state". The
    /// engine's own enums have theirs.
    pub fn karat_scene_files_name_values(
        this: karat_SceneFiles,
        field: *const c_char,
        names: *const *const c_char,
        names_count: usize,
    ) -> bool;
    /// Sets or removes a function that is asked when a file names a component that is not declared.
    pub fn karat_scene_files_on_unknown_component(
        this: karat_SceneFiles,
        declare: karat_DeclareFunction,
    ) -> bool;
}
