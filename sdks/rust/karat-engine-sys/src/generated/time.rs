// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// Measures real time on a clock that never goes back.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Stopwatch {
    /// Opaque; 0 is null.
    pub id: u64,
}

unsafe extern "C" {
    /// Starts at zero.
    pub fn karat_stopwatch_create() -> karat_Stopwatch;
    /// The time since the start, in seconds.
    pub fn karat_stopwatch_seconds(this: karat_Stopwatch) -> f64;
    /// The time since the start, in milliseconds.
    pub fn karat_stopwatch_milliseconds(this: karat_Stopwatch) -> f64;
    /// Starts again, and returns the seconds that had passed. No time is lost between laps.
    pub fn karat_stopwatch_restart(this: karat_Stopwatch) -> f64;
    /// Destroys a Stopwatch that the caller owns, and all that was borrowed from it.
    pub fn karat_stopwatch_destroy(this: karat_Stopwatch) -> bool;
}
