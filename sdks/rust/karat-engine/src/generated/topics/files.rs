// Code generated from bindings/api.json. DO NOT EDIT.

use crate::internal::*;

/// The largest file that is read whole, in bytes.
pub const MAX_FILE_SIZE: u64 = 1073741824;

/// Whether `path` names a file.
#[doc(alias = "karat_file_exists")]
#[inline]
pub fn file_exists(path: &str) -> Result<bool> {
    let arena = Arena::new();
    let raw_path = arena.text(path);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        let raw = karat_file_exists(raw_path);
        check()?;
        Ok(raw)
    }
}

/// A file's bytes.
#[doc(alias = "karat_read_file")]
#[inline]
pub fn read_file(path: &str) -> Result<Vec<u8>> {
    let arena = Arena::new();
    let raw_path = arena.text(path);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        let raw = karat_read_file(raw_path);
        check()?;
        let copy = <Vec<u8>>::from_raw(raw);
        karat_free(raw.data.cast());
        Ok(copy)
    }
}

/// A UTF-8 file's text, without its byte-order mark.
#[doc(alias = "karat_read_text_file")]
#[inline]
pub fn read_text_file(path: &str) -> Result<String> {
    let arena = Arena::new();
    let raw_path = arena.text(path);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        let raw = karat_read_text_file(raw_path);
        check()?;
        let copy = <String>::from_raw(raw);
        karat_free(raw.cast());
        Ok(copy)
    }
}

/// Writes a file, making its folders. A failure or a crash leaves the earlier file whole.
#[doc(alias = "karat_write_file")]
#[inline]
pub fn write_file(path: &str, bytes: &[u8]) -> Result<()> {
    let arena = Arena::new();
    let raw_path = arena.text(path);
    let raw_bytes = Marshal::slice_to_raw(bytes, &arena);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        karat_write_file(raw_path, raw_bytes.data, raw_bytes.count);
        check()
    }
}

/// Writes text as `write_file` does.
#[doc(alias = "karat_write_text_file")]
#[inline]
pub fn write_text_file(path: &str, text: &str) -> Result<()> {
    let arena = Arena::new();
    let raw_path = arena.text(path);
    let raw_text = arena.text(text);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        karat_write_text_file(raw_path, raw_text);
        check()
    }
}

/// `path` as seen from `folder`, with forward slashes and with "." and ".." resolved. An
/// absolute path ignores the folder.
#[doc(alias = "karat_join_path")]
#[inline]
pub fn join_path(folder: &str, path: &str) -> Result<String> {
    let arena = Arena::new();
    let raw_folder = arena.text(folder);
    let raw_path = arena.text(path);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        let raw = karat_join_path(raw_folder, raw_path);
        check()?;
        let copy = <String>::from_raw(raw);
        karat_free(raw.cast());
        Ok(copy)
    }
}

/// `path` as seen from the working directory, in the form that `join_path` gives.
#[doc(alias = "karat_absolute_path")]
#[inline]
pub fn absolute_path(path: &str) -> Result<String> {
    let arena = Arena::new();
    let raw_path = arena.text(path);
    arena.check()?;
    // SAFETY: See `marshal`.
    unsafe {
        let raw = karat_absolute_path(raw_path);
        check()?;
        let copy = <String>::from_raw(raw);
        karat_free(raw.cast());
        Ok(copy)
    }
}
