//! The SDK against the real engine, from safe code alone.

#![forbid(unsafe_code)]

mod callbacks;
mod calls;
mod components;
mod multiplayer;
mod padding;
mod queries;

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use karat_tests::*;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
struct Speed {
    x: f32,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
struct Frozen;

#[derive(Field, Clone, Copy, Debug, Default, PartialEq)]
#[repr(u8)]
enum Mood {
    #[default]
    Calm,
    VeryAngry,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
struct Guard {
    mood: Mood,
    awake: bool,
}

#[track_caller]
fn code_of<T: Debug>(result: Result<T>) -> ErrorCode {
    result.unwrap_err().code()
}

#[track_caller]
fn assert_panics<T>(wanted: &str, code: impl FnOnce() -> T) {
    let payload = catch_unwind(AssertUnwindSafe(code)).err();
    let text = match payload.expect("no panic").downcast::<String>() {
        Ok(text) => *text,
        Err(other) => other.downcast::<&str>().unwrap().to_string(),
    };
    assert!(text.contains(wanted), "{text}");
}
