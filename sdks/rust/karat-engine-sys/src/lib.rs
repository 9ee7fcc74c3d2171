//! `karat.h`: the C API of the Karat game engine. Games use the safe crate, `karat-engine`.
//!
//! A function that fails returns zero, null or false, and leaves an error on its thread for
//! [`karat_last_error`]. Start each struct from its `Default`.

#![no_std]
#![deny(missing_docs)]
#![allow(non_camel_case_types)]

use core::ffi::{c_char, c_int, c_void};
use core::ptr::{null, null_mut};

#[allow(unused_imports, clippy::all)]
#[rustfmt::skip]
mod generated;

pub use generated::*;

#[cfg(not(target_pointer_width = "64"))]
compile_error!("Karat's crates need a 64-bit target");

/// A C `bool` in a struct. It may be a copy of a component's bytes, and so be neither 0 nor 1.
pub type karat_Bool = u8;

/// Values side by side: each of the header's `karat_...Array` types.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Array<T> {
    /// The first. It may be null if there are none.
    pub data: *const T,
    /// How many there are.
    pub count: usize,
}

impl<T> Default for karat_Array<T> {
    fn default() -> Self {
        Self {
            data: null(),
            count: 0,
        }
    }
}

/// Text that need not end in a null character.
pub type karat_TextView = karat_Array<u8>;

/// Bytes to read.
pub type karat_Bytes = karat_Array<u8>;

/// Bytes that may be changed.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_MutableBytes {
    /// The first. It may be null if there are none.
    pub data: *mut u8,
    /// How many there are.
    pub count: usize,
}

unsafe extern "C" {
    /// The version of the library that is running.
    pub safe fn karat_version() -> *const c_char;
    /// This thread's error, or null. It is valid until it is cleared.
    pub safe fn karat_last_error() -> *const karat_ErrorInfo;
    /// All of this thread's error as one text, or null. It is valid until the error is cleared.
    pub safe fn karat_last_error_text() -> *const c_char;
    /// Forgets this thread's error.
    pub fn karat_clear_error();
    /// Prints and clears this thread's error, and returns 1; or 0 if there is none.
    pub fn karat_report_error() -> c_int;
    /// Gives this thread an error, unless it has one. This is how a callback fails.
    pub fn karat_raise(error: *const karat_ErrorInfo);
    /// Frees a result, with everything that it points to. Null is allowed.
    pub fn karat_free(result: *const c_void) -> bool;
}
