// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// The largest file that is read whole, in bytes.
pub const KARAT_MAX_FILE_SIZE: u64 = 1073741824;

unsafe extern "C" {
    /// Whether `path` names a file.
    pub fn karat_file_exists(path: *const c_char) -> bool;
    /// A file's bytes.
    pub fn karat_read_file(path: *const c_char) -> karat_Bytes;
    /// A UTF-8 file's text, without its byte-order mark.
    pub fn karat_read_text_file(path: *const c_char) -> *const c_char;
    /// Writes a file, making its folders. A failure or a crash leaves the earlier file whole.
    pub fn karat_write_file(path: *const c_char, bytes: *const u8, bytes_count: usize) -> bool;
    /// Writes text as `write_file` does.
    pub fn karat_write_text_file(path: *const c_char, text: *const c_char) -> bool;
    /// `path` as seen from `folder`, with forward slashes and with "." and ".." resolved. An
    /// absolute path ignores the folder.
    pub fn karat_join_path(folder: *const c_char, path: *const c_char) -> *const c_char;
    /// `path` as seen from the working directory, in the form that `join_path` gives.
    pub fn karat_absolute_path(path: *const c_char) -> *const c_char;
}
