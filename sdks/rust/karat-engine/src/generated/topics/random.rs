// Code generated from bindings/api.json. DO NOT EDIT.

use crate::internal::*;

/// A PCG32 generator. A copy carries on with the same numbers. It is not for cryptography.
#[repr(transparent)]
pub struct Random {
    pub(crate) object: Object,
}

class!(Random, karat_Random, karat_random_destroy);

impl Random {
    /// Starts the sequence that belongs to `seed`.
    #[doc(alias = "karat_random_create")]
    #[inline]
    #[track_caller]
    #[must_use]
    pub fn new(seed: u64) -> Box<Self> {
        // SAFETY: See `marshal`.
        unsafe {
            let raw = karat_random_create(seed);
            check().or_panic();
            Lease::default().own(raw.id)
        }
    }

    /// Starts again, with the sequence that belongs to `seed`.
    #[doc(alias = "karat_random_reseed")]
    #[inline]
    #[track_caller]
    pub fn reseed(&self, seed: u64) {
        let this = karat_Random { id: self.object.id().or_panic() };
        // SAFETY: See `marshal`.
        unsafe {
            karat_random_reseed(this, seed);
            check().or_panic();
        }
    }

    /// 32 random bits.
    #[doc(alias = "karat_random_bits")]
    #[inline]
    #[track_caller]
    pub fn bits(&self) -> u32 {
        let this = karat_Random { id: self.object.id().or_panic() };
        // SAFETY: See `marshal`.
        unsafe {
            let raw = karat_random_bits(this);
            check().or_panic();
            raw
        }
    }

    /// A number from 0 up to, but not including, 1.
    #[doc(alias = "karat_random_uniform")]
    #[inline]
    #[track_caller]
    pub fn uniform(&self) -> f64 {
        let this = karat_Random { id: self.object.id().or_panic() };
        // SAFETY: See `marshal`.
        unsafe {
            let raw = karat_random_uniform(this);
            check().or_panic();
            raw
        }
    }

    /// A number from `low` up to, but not including, `high`. If they are equal, that number.
    #[doc(alias = "karat_random_range")]
    #[inline]
    #[track_caller]
    pub fn range(&self, low: f64, high: f64) -> f64 {
        let this = karat_Random { id: self.object.id().or_panic() };
        // SAFETY: See `marshal`.
        unsafe {
            let raw = karat_random_range(this, low, high);
            check().or_panic();
            raw
        }
    }

    /// A whole number from `low` to `high`, both included, each as likely as the others.
    #[doc(alias = "karat_random_integer")]
    #[inline]
    #[track_caller]
    pub fn integer(&self, low: i32, high: i32) -> i32 {
        let this = karat_Random { id: self.object.id().or_panic() };
        // SAFETY: See `marshal`.
        unsafe {
            let raw = karat_random_integer(this, low, high);
            check().or_panic();
            raw
        }
    }

    /// True with this probability: never at 0 or less, always at 1 or more.
    #[doc(alias = "karat_random_chance")]
    #[inline]
    #[track_caller]
    pub fn chance(&self, probability: f64) -> bool {
        let this = karat_Random { id: self.object.id().or_panic() };
        // SAFETY: See `marshal`.
        unsafe {
            let raw = karat_random_chance(this, probability);
            check().or_panic();
            raw
        }
    }
}
