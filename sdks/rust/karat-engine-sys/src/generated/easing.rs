// Code generated from bindings/api.json. DO NOT EDIT.

use crate::*;

/// The shape of a move. `In` shapes its start, `Out` its end, and `InOut` both.
pub type karat_Ease = u8;
/// A steady speed.
pub const KARAT_EASE_LINEAR: karat_Ease = 0;
/// Stays at the start, and jumps at the end.
pub const KARAT_EASE_STEP: karat_Ease = 1;
/// A cubic Bézier curve, whose control points are given beside it.
pub const KARAT_EASE_BEZIER: karat_Ease = 2;
/// `in_sine`.
pub const KARAT_EASE_IN_SINE: karat_Ease = 3;
/// `out_sine`.
pub const KARAT_EASE_OUT_SINE: karat_Ease = 4;
/// `in_out_sine`.
pub const KARAT_EASE_IN_OUT_SINE: karat_Ease = 5;
/// `in_quad`.
pub const KARAT_EASE_IN_QUAD: karat_Ease = 6;
/// `out_quad`.
pub const KARAT_EASE_OUT_QUAD: karat_Ease = 7;
/// `in_out_quad`.
pub const KARAT_EASE_IN_OUT_QUAD: karat_Ease = 8;
/// `in_cubic`.
pub const KARAT_EASE_IN_CUBIC: karat_Ease = 9;
/// `out_cubic`.
pub const KARAT_EASE_OUT_CUBIC: karat_Ease = 10;
/// `in_out_cubic`.
pub const KARAT_EASE_IN_OUT_CUBIC: karat_Ease = 11;
/// `in_quart`.
pub const KARAT_EASE_IN_QUART: karat_Ease = 12;
/// `out_quart`.
pub const KARAT_EASE_OUT_QUART: karat_Ease = 13;
/// `in_out_quart`.
pub const KARAT_EASE_IN_OUT_QUART: karat_Ease = 14;
/// `in_quint`.
pub const KARAT_EASE_IN_QUINT: karat_Ease = 15;
/// `out_quint`.
pub const KARAT_EASE_OUT_QUINT: karat_Ease = 16;
/// `in_out_quint`.
pub const KARAT_EASE_IN_OUT_QUINT: karat_Ease = 17;
/// `in_expo`.
pub const KARAT_EASE_IN_EXPO: karat_Ease = 18;
/// `out_expo`.
pub const KARAT_EASE_OUT_EXPO: karat_Ease = 19;
/// `in_out_expo`.
pub const KARAT_EASE_IN_OUT_EXPO: karat_Ease = 20;
/// `in_circ`.
pub const KARAT_EASE_IN_CIRC: karat_Ease = 21;
/// `out_circ`.
pub const KARAT_EASE_OUT_CIRC: karat_Ease = 22;
/// `in_out_circ`.
pub const KARAT_EASE_IN_OUT_CIRC: karat_Ease = 23;
/// `in_back`.
pub const KARAT_EASE_IN_BACK: karat_Ease = 24;
/// `out_back`.
pub const KARAT_EASE_OUT_BACK: karat_Ease = 25;
/// `in_out_back`.
pub const KARAT_EASE_IN_OUT_BACK: karat_Ease = 26;
/// `in_elastic`.
pub const KARAT_EASE_IN_ELASTIC: karat_Ease = 27;
/// `out_elastic`.
pub const KARAT_EASE_OUT_ELASTIC: karat_Ease = 28;
/// `in_out_elastic`.
pub const KARAT_EASE_IN_OUT_ELASTIC: karat_Ease = 29;
/// `in_bounce`.
pub const KARAT_EASE_IN_BOUNCE: karat_Ease = 30;
/// `out_bounce`.
pub const KARAT_EASE_OUT_BOUNCE: karat_Ease = 31;
/// `in_out_bounce`.
pub const KARAT_EASE_IN_OUT_BOUNCE: karat_Ease = 32;

unsafe extern "C" {
    /// How far a move has come after the fraction `t` of its time: exactly 0 up to its start, and
    /// exactly 1 from its end. Back and elastic curves overshoot. `Bezier` is CSS's `ease` here.
    pub fn karat_math_ease(shape: karat_Ease, t: f64) -> f64;
    /// As `ease`, for CSS's `cubic-bezier(x1, y1, x2, y2)`. Each x is clamped from 0 to 1.
    pub fn karat_math_cubic_bezier(x1: f64, y1: f64, x2: f64, y2: f64, t: f64) -> f64;
}
