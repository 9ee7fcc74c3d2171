// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// The version of the packs that this build writes. It reads this and every earlier one.
pub const KARAT_PACK_VERSION: u32 = 1;

/// Where a file's bytes are.
pub type karat_FileSource = u8;
/// There is no such file.
pub const KARAT_FILE_SOURCE_MISSING: karat_FileSource = 0;
/// In a mounted folder.
pub const KARAT_FILE_SOURCE_FOLDER: karat_FileSource = 1;
/// In a mounted pack.
pub const KARAT_FILE_SOURCE_PACK: karat_FileSource = 2;
/// Given to `add_file`.
pub const KARAT_FILE_SOURCE_MEMORY: karat_FileSource = 3;

/// Files by path. Paths are UTF-8, take either kind of slash, and are case-sensitive. Any thread
/// may use it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_FileSystem {
    /// Opaque; 0 is null.
    pub id: u64,
}

/// The `struct_size` of this version's [`karat_FileLocation`].
pub const KARAT_FILE_LOCATION_STRUCT_SIZE: u64 = 24;
/// Where a path leads.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_FileLocation {
    /// Set by `default`.
    pub struct_size: u64,
    /// What holds the file.
    pub source: karat_FileSource,
    /// Its full name, such as "/games/dig/art/hero.png" or "/games/dig.pack/art/hero.png". For a
    /// missing file, the name that it would have in the first mount.
    pub name: *const c_char,
}
const _: () = assert!(size_of::<karat_FileLocation>() == 24);
impl Default for karat_FileLocation {
    #[inline]
    fn default() -> Self {
        Self {
            struct_size: KARAT_FILE_LOCATION_STRUCT_SIZE,
            source: KARAT_FILE_SOURCE_MISSING,
            name: c"".as_ptr(),
        }
    }
}

unsafe extern "C" {
    /// One with no files.
    pub fn karat_file_system_create() -> karat_FileSystem;
    /// Shows a folder, a pack, or a folder in a pack ("game.pack/art") under the folder `at`. A
    /// later mount covers earlier ones. A relative `source` starts at the first mount.
    pub fn karat_file_system_mount(
        this: karat_FileSystem,
        source: *const c_char,
        at: *const c_char,
    ) -> bool;
    /// Undoes the latest `mount` of `source`. Assets that were loaded from it stay loaded.
    pub fn karat_file_system_unmount(this: karat_FileSystem, source: *const c_char) -> bool;
    /// Keeps a file in memory, where it covers every mount.
    pub fn karat_file_system_add_file(
        this: karat_FileSystem,
        path: *const c_char,
        bytes: *const u8,
        bytes_count: usize,
    ) -> bool;
    /// As `add_file`, for text.
    pub fn karat_file_system_add_text_file(
        this: karat_FileSystem,
        path: *const c_char,
        text: *const c_char,
    ) -> bool;
    /// Undoes `add_file`.
    pub fn karat_file_system_remove_file(this: karat_FileSystem, path: *const c_char) -> bool;
    /// Whether there is a file at `path`.
    pub fn karat_file_system_exists(this: karat_FileSystem, path: *const c_char) -> bool;
    /// What holds the file at `path`.
    pub fn karat_file_system_locate(
        this: karat_FileSystem,
        path: *const c_char,
    ) -> *const karat_FileLocation;
    /// A file's bytes.
    pub fn karat_file_system_read(this: karat_FileSystem, path: *const c_char) -> karat_Bytes;
    /// A UTF-8 file's text, without its byte-order mark.
    pub fn karat_file_system_read_text(
        this: karat_FileSystem,
        path: *const c_char,
    ) -> *const c_char;
    /// The sorted paths of the files in a folder and below it. Names that start with a dot are left
    /// out.
    pub fn karat_file_system_list(
        this: karat_FileSystem,
        folder: *const c_char,
    ) -> karat_Array<*const c_char>;
    /// Writes what `FileSystem::list` finds in `folder` to a pack, and returns those paths. The
    /// same files always give the same bytes. A failure leaves the earlier pack whole.
    pub fn karat_write_pack(
        folder: *const c_char,
        pack: *const c_char,
    ) -> karat_Array<*const c_char>;
    /// Destroys a FileSystem that the caller owns, and all that was borrowed from it.
    pub fn karat_file_system_destroy(this: karat_FileSystem) -> bool;
}
