// Code generated from bindings/api.json. DO NOT EDIT.

/// Arithmetic on one field of many entities at once, for languages whose own loops are slow.
pub mod columns;

/// Math that gives the same bits on every platform and in every language, unlike the C library's.
/// Use it wherever the result reaches the simulation. Angles are in radians. These functions never
/// throw: as in C, NaN goes in and comes out.
pub mod math;

mod topics;
pub use topics::*;
