// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// A PCG32 generator. A copy carries on with the same numbers. It is not for cryptography.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct karat_Random {
    /// Opaque; 0 is null.
    pub id: u64,
}

unsafe extern "C" {
    /// Starts the sequence that belongs to `seed`.
    pub fn karat_random_create(seed: u64) -> karat_Random;
    /// Starts again, with the sequence that belongs to `seed`.
    pub fn karat_random_reseed(this: karat_Random, seed: u64) -> bool;
    /// 32 random bits.
    pub fn karat_random_bits(this: karat_Random) -> u32;
    /// A number from 0 up to, but not including, 1.
    pub fn karat_random_uniform(this: karat_Random) -> f64;
    /// A number from `low` up to, but not including, `high`. If they are equal, that number.
    pub fn karat_random_range(this: karat_Random, low: f64, high: f64) -> f64;
    /// A whole number from `low` to `high`, both included, each as likely as the others.
    pub fn karat_random_integer(this: karat_Random, low: i32, high: i32) -> i32;
    /// True with this probability: never at 0 or less, always at 1 or more.
    pub fn karat_random_chance(this: karat_Random, probability: f64) -> bool;
    /// Destroys a Random that the caller owns, and all that was borrowed from it.
    pub fn karat_random_destroy(this: karat_Random) -> bool;
}
