// Each function shrinks its argument until a Taylor series is exact to the last bit.
#include <karat/math.hpp>

#include "core/wide.hpp"

#include <cmath>
#include <cstdint>

namespace karat::math {

namespace {

constexpr Wide half_pi = {0x1.921fb54442d18p0, 0x1.1a62633145c07p-54};
constexpr Wide whole_pi = {2 * half_pi.high, 2 * half_pi.low};

/// An angle as `quadrant * pi/2 + rest`, with `rest` within pi/4 of zero.
struct Reduced {
    std::uint32_t quadrant = 0;
    Wide rest;
};

/// 32 bits of 2/pi, of which the first is worth 2^-position.
std::uint32_t two_over_pi_bits(int position) {
    constexpr int leading_zeros = 64;
    static constexpr std::array<std::uint32_t, 40> words = {
        0x00000000, 0x00000000, 0xA2F9836E, 0x4E441529, 0xFC2757D1, 0xF534DDC0, 0xDB629599,
        0x3C439041, 0xFE5163AB, 0xDEBBC561, 0xB7246E3A, 0x424DD2E0, 0x06492EEA, 0x09D1921C,
        0xFE1DEB1C, 0xB129A73E, 0xE88235F5, 0x2EBB4484, 0xE99C7026, 0xB45F7E41, 0x3991D639,
        0x835339F4, 0x9C845F8B, 0xBDF9283B, 0x1FF897FF, 0xDE05980F, 0xEF2F118B, 0x5A0A6D1F,
        0x6D367ECF, 0x27CB09B7, 0x4F463F66, 0x9E5FEA2D, 0x7527BAC7, 0xEBE5F17B, 0x3D0739F7,
        0x8A5292EA, 0x6BFB5FB1, 0x1F8D5D08, 0x56033046, 0xFC7B6BAB};
    const int bit = position - 1 + leading_zeros;
    const std::uint64_t pair = (std::uint64_t{words[bit / 32]} << 32U) | words[bit / 32 + 1];
    return static_cast<std::uint32_t>(pair >> (32 - bit % 32));
}

/// Payne and Hanek's method: multiplies by only those bits of 2/pi that neither make whole turns
/// nor are too small to matter.
Reduced reduce_huge(double angle) {
    int exponent = 0;
    const auto mantissa = static_cast<std::uint64_t>(std::frexp(angle, &exponent) * 0x1p53);
    const int first_bit = exponent - 53 - 1;

    // Quarter turns modulo 4, in fixed point with two whole bits. The first limb is the highest.
    constexpr int limb_count = 6;
    std::array<std::uint32_t, limb_count> limbs{};
    std::uint64_t carry = 0;
    for (int index = limb_count - 1; index >= 0; --index) {
        const std::uint64_t factor = two_over_pi_bits(first_bit + 32 * index);
        const std::uint64_t low = factor * (mantissa & UINT32_MAX) + (carry & UINT32_MAX);
        limbs[index] = static_cast<std::uint32_t>(low);
        carry = factor * (mantissa >> 32U) + (low >> 32U) + (carry >> 32U);
    }

    const std::uint32_t quadrant = (limbs[0] + (1U << 29U)) >> 30U;
    double weight = 0x1p-30;
    Wide fraction{static_cast<std::int32_t>(limbs[0] - (quadrant << 30U)) * weight};
    for (int index = 1; index < limb_count; ++index) {
        weight *= 0x1p-32;
        fraction = fraction + Wide{limbs[index] * weight};
    }
    return {quadrant, fraction * half_pi};
}

/// For a finite angle that is not negative.
Reduced reduce(double angle) {
    if (angle >= 0x1p20) {
        return reduce_huge(angle);
    }
    // The first two parts of pi/2 have 33 bits each, so their products are exact.
    const double quarters = nearest_whole(angle * (2 * std::numbers::inv_pi));
    const Wide rest = exact_sum(angle - quarters * 0x1.921fb544p0, -quarters * 0x1.0b4611a6p-34);
    return {static_cast<std::uint32_t>(quarters),
            exact_sum(rest.high, rest.low - quarters * 0x1.3198a2e037073p-69)};
}

double small_sin(Wide x) {
    static constexpr std::array terms = {-1 / factorial(3),  1 / factorial(5),   -1 / factorial(7),
                                         1 / factorial(9),   -1 / factorial(11), 1 / factorial(13),
                                         -1 / factorial(15), 1 / factorial(17)};
    const double square = x.high * x.high;
    return x.high + (x.high * square * polynomial(square, terms) + x.low * (1 - square / 2));
}

double small_cos(Wide x) {
    static constexpr std::array terms = {1 / factorial(4),   -1 / factorial(6), 1 / factorial(8),
                                         -1 / factorial(10), 1 / factorial(12), -1 / factorial(14),
                                         1 / factorial(16),  -1 / factorial(18)};
    const double square = x.high * x.high;
    const Wide head = exact_sum(1, -square / 2);
    return head.high + (head.low + (square * square * polynomial(square, terms) - x.high * x.low));
}

double reduced_sin(Reduced angle) {
    const double value = angle.quadrant % 2 == 0 ? small_sin(angle.rest) : small_cos(angle.rest);
    return angle.quadrant % 4 < 2 ? value : -value;
}

double reduced_cos(Reduced angle) {
    return reduced_sin({angle.quadrant + 1, angle.rest});
}

/// For a slope from 0 to 1. Turns back by the nearest tabulated angle, which leaves at most 1/16.
Wide shallow_atan(double slope) {
    static constexpr std::array<Wide, 9> atan_of_eighths = {{
        {0, 0},
        {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
        {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
        {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
        {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
        {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
        {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
        {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
        {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55},
    }};
    static constexpr std::array terms = {-1.0 / 3,  1.0 / 5,  -1.0 / 7, 1.0 / 9,
                                         -1.0 / 11, 1.0 / 13, -1.0 / 15};
    const double eighths = nearest_whole(slope * 8);
    const double rest = (slope - eighths / 8) / (1 + slope * (eighths / 8));
    const double square = rest * rest;
    return atan_of_eighths[static_cast<std::size_t>(eighths)] +
           Wide{rest, rest * square * polynomial(square, terms)};
}

/// For a point in the first quadrant, infinities included.
Wide first_quadrant_angle(double y, double x) {
    if (y == x) {
        return shallow_atan(y == 0 ? 0 : 1);
    }
    return y < x ? shallow_atan(y / x) : half_pi - shallow_atan(x / y);
}

/// The other side of a right triangle whose hypotenuse is 1.
double other_side(double side) {
    return sqrt((1 - side) * (1 + side));
}

} // namespace

double sin(double angle) {
    if (!std::isfinite(angle)) {
        return canonical_nan;
    }
    return std::copysign(1.0, angle) * reduced_sin(reduce(std::abs(angle)));
}

double cos(double angle) {
    if (!std::isfinite(angle)) {
        return canonical_nan;
    }
    return reduced_cos(reduce(std::abs(angle)));
}

double tan(double angle) {
    if (!std::isfinite(angle)) {
        return canonical_nan;
    }
    const Reduced reduced = reduce(std::abs(angle));
    return std::copysign(1.0, angle) * reduced_sin(reduced) / reduced_cos(reduced);
}

double asin(double x) {
    return atan2(x, other_side(x));
}

double acos(double x) {
    return atan2(other_side(x), x);
}

double atan(double x) {
    return atan2(x, 1);
}

double atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y)) {
        return canonical_nan;
    }
    const Wide angle = first_quadrant_angle(std::abs(y), std::abs(x));
    return std::copysign((std::signbit(x) ? whole_pi - angle : angle).high, y);
}

} // namespace karat::math
