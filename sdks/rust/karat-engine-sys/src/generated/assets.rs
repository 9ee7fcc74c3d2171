// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// How far an asset has come.
pub type karat_AssetState = u8;
/// Nothing refers to it.
pub const KARAT_ASSET_STATE_UNLOADED: karat_AssetState = 0;
/// It, or something that it needs, is being read or uploaded.
pub const KARAT_ASSET_STATE_LOADING: karat_AssetState = 1;
/// It can be used.
pub const KARAT_ASSET_STATE_READY: karat_AssetState = 2;
/// Its error has been logged, and a fallback stands in for it.
pub const KARAT_ASSET_STATE_FAILED: karat_AssetState = 3;

/// A game's assets. Use it on the thread that runs the game.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Assets {
    /// Opaque; 0 is null.
    pub id: u64,
}

/// The `struct_size` of this version's [`karat_LoadProgress`].
pub const KARAT_LOAD_PROGRESS_STRUCT_SIZE: u64 = 24;
/// Counts the assets that were asked for since nothing was last loading. The total grows as files
/// turn out to need others.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_LoadProgress {
    /// Set by `default`.
    pub struct_size: u64,
    /// Assets asked for.
    pub total: i32,
    /// Those that are ready or have failed.
    pub finished: i32,
    /// Those that have failed.
    pub failed: i32,
    /// From 0 to 1. It never falls until everything has finished.
    pub fraction: f32,
}
const _: () = assert!(size_of::<karat_LoadProgress>() == 24);
impl Default for karat_LoadProgress {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_LOAD_PROGRESS_STRUCT_SIZE,
            total: 0,
            finished: 0,
            failed: 0,
            fraction: 1.0,
        }
    }
}

/// The `struct_size` of this version's [`karat_AssetInfo`].
pub const KARAT_ASSET_INFO_STRUCT_SIZE: u64 = 56;
/// What is known of a loaded asset.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_AssetInfo {
    /// Set by `default`.
    pub struct_size: u64,
    /// From the game's folder, with forward slashes.
    pub path: *const c_char,
    /// Its loader's name. Empty if no loader knew the file.
    pub kind: *const c_char,
    /// Calls of `load` not yet released, and assets that need it.
    pub references: i32,
    /// 1 at first, and one more after each reload.
    pub version: u32,
    /// The assets that it needs.
    pub dependencies: karat_Array<karat_Asset>,
    /// Why it last failed to load. No message if it did not.
    pub error: *const karat_ErrorInfo,
}
const _: () = assert!(size_of::<karat_AssetInfo>() == 56);
impl Default for karat_AssetInfo {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_ASSET_INFO_STRUCT_SIZE,
            path: c"".as_ptr(),
            kind: c"".as_ptr(),
            references: 0,
            version: 0,
            dependencies: Default::default(),
            error: null(),
        }
    }
}

/// The `struct_size` of this version's [`karat_LoaderDef`].
pub const KARAT_LOADER_DEF_STRUCT_SIZE: u64 = 32;
/// Describes a loader of your own.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_LoaderDef {
    /// Set by `default`.
    pub struct_size: u64,
    /// Its name, such as "dialogue".
    pub kind: *const c_char,
    /// Such as ".dialogue". The longest that fits wins.
    pub suffixes: karat_Array<*const c_char>,
}
const _: () = assert!(size_of::<karat_LoaderDef>() == 32);
impl Default for karat_LoaderDef {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_LOADER_DEF_STRUCT_SIZE,
            kind: c"".as_ptr(),
            suffixes: Default::default(),
        }
    }
}

/// Reads the file at `path` and keeps what it makes under `asset`, or lets go of that.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_LoaderFunction {
    /// It must not unwind.
    pub call: Option<unsafe extern "C" fn(user: *mut c_void, asset: karat_Asset, path: karat_TextView)>,
    /// What both functions are given.
    pub user: *mut c_void,
    /// Runs once, when `call` is not needed again.
    pub release: Option<unsafe extern "C" fn(user: *mut c_void)>,
}

unsafe extern "C" {
    /// The files that assets are read from. The game's folder is its first mount.
    pub fn karat_assets_files(this: karat_Assets) -> karat_FileSystem;
    /// Starts loading a file unless it is loaded, and adds a reference to it. The end of its name,
    /// and for JSON its contents, decide its kind. A failure is logged once, or thrown if the game
    /// is strict.
    pub fn karat_assets_load(this: karat_Assets, path: *const c_char) -> karat_Asset;
    /// As `load`, with the loader of this name.
    pub fn karat_assets_load_as(
        this: karat_Assets,
        path: *const c_char,
        kind: *const c_char,
    ) -> karat_Asset;
    /// As `load` for each path. A folder stands for the files in and below it that a loader knows.
    pub fn karat_assets_preload(
        this: karat_Assets,
        paths: *const *const c_char,
        paths_count: usize,
    ) -> karat_Array<karat_Asset>;
    /// Adds a reference.
    pub fn karat_assets_retain(this: karat_Assets, asset: karat_Asset) -> bool;
    /// Drops a reference. With its last, the handle is stale and the memory is freed by the next
    /// frame. Components do not count as references.
    pub fn karat_assets_release(this: karat_Assets, asset: karat_Asset) -> bool;
    /// Returns when an asset is ready or has failed.
    pub fn karat_assets_wait(this: karat_Assets, asset: karat_Asset) -> bool;
    /// Returns when nothing is loading.
    pub fn karat_assets_wait_all(this: karat_Assets) -> bool;
    /// How far an asset has come. A tick may not ask, since the answer differs from run to run.
    pub fn karat_assets_state(this: karat_Assets, asset: karat_Asset) -> karat_AssetState;
    /// How far all loading has come. A tick may not ask.
    pub fn karat_assets_progress(this: karat_Assets) -> *const karat_LoadProgress;
    /// Waits for an asset, and says what it is.
    pub fn karat_assets_info(this: karat_Assets, asset: karat_Asset) -> *const karat_AssetInfo;
    /// Waits for an asset, and gives its sizes and counts as a JSON object.
    pub fn karat_assets_describe(this: karat_Assets, asset: karat_Asset) -> *const c_char;
    /// Every asset that has a reference, in the order of their paths.
    pub fn karat_assets_loaded(this: karat_Assets) -> karat_Array<karat_Asset>;
    /// Reads an asset again now, and then those that need it. If that fails, the error is logged
    /// and the earlier data stays. With hot reload on, saving the file does this.
    pub fn karat_assets_reload(this: karat_Assets, asset: karat_Asset) -> bool;
    /// Sets whether `load` and `preload` return before their work is done. They do unless the game
    /// is headless, where each run should draw the same frames.
    pub fn karat_assets_set_background(this: karat_Assets, enabled: bool) -> bool;
    /// Sets how many bytes background loading may send to the GPU in one frame. It starts as 8 MiB.
    pub fn karat_assets_set_upload_budget(this: karat_Assets, bytes: u64) -> bool;
    /// Adds a kind of asset, or replaces the functions of one that you added. They run on the
    /// thread that runs the game. `load` runs again for each reload; if it fails, so does the
    /// asset.
    pub fn karat_assets_add_loader(
        this: karat_Assets,
        def: *const karat_LoaderDef,
        load: karat_LoaderFunction,
        unload: karat_LoaderFunction,
    ) -> bool;
    /// For a loader's `load`: loads a file that `asset` names, from that asset's folder, and waits
    /// for it. It stays while `asset` does, and reloading it reloads `asset`.
    pub fn karat_assets_load_dependency(
        this: karat_Assets,
        asset: karat_Asset,
        reference: *const c_char,
    ) -> karat_Asset;
}
