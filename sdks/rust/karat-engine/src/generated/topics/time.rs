// Code generated from bindings/api.json. DO NOT EDIT.

use crate::internal::*;

/// Measures real time on a clock that never goes back.
#[repr(transparent)]
pub struct Stopwatch {
    pub(crate) object: Object,
}

class!(Stopwatch, karat_Stopwatch, karat_stopwatch_destroy);

impl Stopwatch {
    /// Starts at zero.
    #[doc(alias = "karat_stopwatch_create")]
    #[inline]
    #[track_caller]
    #[must_use]
    pub fn new() -> Box<Self> {
        // SAFETY: See `marshal`.
        unsafe {
            let raw = karat_stopwatch_create();
            check().or_panic();
            Lease::default().own(raw.id)
        }
    }

    /// The time since the start, in seconds.
    #[doc(alias = "karat_stopwatch_seconds")]
    #[inline]
    #[track_caller]
    #[must_use]
    pub fn seconds(&self) -> f64 {
        let this = karat_Stopwatch { id: self.object.id().or_panic() };
        // SAFETY: See `marshal`.
        unsafe {
            let raw = karat_stopwatch_seconds(this);
            check().or_panic();
            raw
        }
    }

    /// The time since the start, in milliseconds.
    #[doc(alias = "karat_stopwatch_milliseconds")]
    #[inline]
    #[track_caller]
    #[must_use]
    pub fn milliseconds(&self) -> f64 {
        let this = karat_Stopwatch { id: self.object.id().or_panic() };
        // SAFETY: See `marshal`.
        unsafe {
            let raw = karat_stopwatch_milliseconds(this);
            check().or_panic();
            raw
        }
    }

    /// Starts again, and returns the seconds that had passed. No time is lost between laps.
    #[doc(alias = "karat_stopwatch_restart")]
    #[inline]
    #[track_caller]
    pub fn restart(&self) -> f64 {
        let this = karat_Stopwatch { id: self.object.id().or_panic() };
        // SAFETY: See `marshal`.
        unsafe {
            let raw = karat_stopwatch_restart(this);
            check().or_panic();
            raw
        }
    }
}
