// Code generated from bindings/api.json. DO NOT EDIT.

use crate::internal::*;

/// The shape of a move. `In` shapes its start, `Out` its end, and `InOut` both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Ease {
    /// A steady speed.
    Linear,
    /// Stays at the start, and jumps at the end.
    Step,
    /// A cubic Bézier curve, whose control points are given beside it.
    Bezier,
    /// `in_sine` in files.
    InSine,
    /// `out_sine` in files.
    OutSine,
    /// `in_out_sine` in files.
    InOutSine,
    /// `in_quad` in files.
    InQuad,
    /// `out_quad` in files.
    OutQuad,
    /// `in_out_quad` in files.
    InOutQuad,
    /// `in_cubic` in files.
    InCubic,
    /// `out_cubic` in files.
    OutCubic,
    /// `in_out_cubic` in files.
    InOutCubic,
    /// `in_quart` in files.
    InQuart,
    /// `out_quart` in files.
    OutQuart,
    /// `in_out_quart` in files.
    InOutQuart,
    /// `in_quint` in files.
    InQuint,
    /// `out_quint` in files.
    OutQuint,
    /// `in_out_quint` in files.
    InOutQuint,
    /// `in_expo` in files.
    InExpo,
    /// `out_expo` in files.
    OutExpo,
    /// `in_out_expo` in files.
    InOutExpo,
    /// `in_circ` in files.
    InCirc,
    /// `out_circ` in files.
    OutCirc,
    /// `in_out_circ` in files.
    InOutCirc,
    /// `in_back` in files.
    InBack,
    /// `out_back` in files.
    OutBack,
    /// `in_out_back` in files.
    InOutBack,
    /// `in_elastic` in files.
    InElastic,
    /// `out_elastic` in files.
    OutElastic,
    /// `in_out_elastic` in files.
    InOutElastic,
    /// `in_bounce` in files.
    InBounce,
    /// `out_bounce` in files.
    OutBounce,
    /// `in_out_bounce` in files.
    InOutBounce,
}

enumeration!(Ease: u8 {
    Linear = "linear",
    Step = "step",
    Bezier = "bezier",
    InSine = "in_sine",
    OutSine = "out_sine",
    InOutSine = "in_out_sine",
    InQuad = "in_quad",
    OutQuad = "out_quad",
    InOutQuad = "in_out_quad",
    InCubic = "in_cubic",
    OutCubic = "out_cubic",
    InOutCubic = "in_out_cubic",
    InQuart = "in_quart",
    OutQuart = "out_quart",
    InOutQuart = "in_out_quart",
    InQuint = "in_quint",
    OutQuint = "out_quint",
    InOutQuint = "in_out_quint",
    InExpo = "in_expo",
    OutExpo = "out_expo",
    InOutExpo = "in_out_expo",
    InCirc = "in_circ",
    OutCirc = "out_circ",
    InOutCirc = "in_out_circ",
    InBack = "in_back",
    OutBack = "out_back",
    InOutBack = "in_out_back",
    InElastic = "in_elastic",
    OutElastic = "out_elastic",
    InOutElastic = "in_out_elastic",
    InBounce = "in_bounce",
    OutBounce = "out_bounce",
    InOutBounce = "in_out_bounce",
});
