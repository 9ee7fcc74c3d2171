// Curves that turn steady progress into motion. They give the same bits on every platform.
#pragma once

#include <karat/geometry.hpp>

#include <cstdint>

namespace karat {

/// The shape of a move. `In` shapes its start, `Out` its end, and `InOut` both.
enum class Ease : std::uint8_t {
    Linear, ///< A steady speed.
    Step,   ///< Stays at the start, and jumps at the end.
    Bezier, ///< A cubic Bézier curve, whose control points are given beside it.
    InSine,
    OutSine,
    InOutSine,
    InQuad,
    OutQuad,
    InOutQuad,
    InCubic,
    OutCubic,
    InOutCubic,
    InQuart,
    OutQuart,
    InOutQuart,
    InQuint,
    OutQuint,
    InOutQuint,
    InExpo,
    OutExpo,
    InOutExpo,
    InCirc,
    OutCirc,
    InOutCirc,
    InBack,
    OutBack,
    InOutBack,
    InElastic,
    OutElastic,
    InOutElastic,
    InBounce,
    OutBounce,
    InOutBounce,
};

namespace math {

/// How far a move has come after the fraction `t` of its time: exactly 0 up to its start, and
/// exactly 1 from its end. Back and elastic curves overshoot. `Bezier` is CSS's `ease` here.
double ease(Ease shape, double t);

/// As `ease`, for CSS's `cubic-bezier(x1, y1, x2, y2)`. Each x is clamped from 0 to 1.
double cubic_bezier(double x1, double y1, double x2, double y2, double t);

} // namespace math

} // namespace karat
