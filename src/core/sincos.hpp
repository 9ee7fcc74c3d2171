// The sine and cosine for transforms: inline, and the same bits on every platform.
#pragma once

#include <karat/math.hpp>

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace karat {

struct SinCos {
    float sin;
    float cos;
};

/// Within one ulp for every finite angle. NaN and infinity give NaN.
inline SinCos sin_cos(float radians) {
    const double x = radians;
    const bool ordinary = std::abs(radians) < 0x1p20F;
    if (!ordinary) [[unlikely]] {
        return {static_cast<float>(math::sin(x)), static_cast<float>(math::cos(x))};
    }

    // Adding this rounds to a whole number, and leaves that number in the low bits.
    constexpr double rounder = 0x1.8p52;
    const double shifted = x * (2 * std::numbers::inv_pi) + rounder;
    const double quarter_turns = shifted - rounder;
    const auto quadrant = static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(shifted));

    // The first part of pi/2 has 33 bits, so its product is exact.
    const double r = (x - quarter_turns * 0x1.921fb544p0) - quarter_turns * 0x1.0b4611a626331p-34;
    const double r2 = r * r;
    const double r4 = r2 * r2;
    // Taylor series, paired up so that the multiplications overlap.
    const double sin_r =
        r * ((1 - r2 * (1.0 / 6)) + r4 * ((1.0 / 120 - r2 * (1.0 / 5040)) + r4 * (1.0 / 362880)));
    const double cos_r = (1 - r2 * 0.5) + r4 * ((1.0 / 24 - r2 * (1.0 / 720)) +
                                                r4 * (1.0 / 40320 - r2 * (1.0 / 3628800)));

    // Swap and negate with bit operations: a branch on the quadrant would be mispredicted.
    const auto sin_bits = std::bit_cast<std::uint32_t>(static_cast<float>(sin_r));
    const auto cos_bits = std::bit_cast<std::uint32_t>(static_cast<float>(cos_r));
    const std::uint32_t swap = (sin_bits ^ cos_bits) & (0U - (quadrant & 1U));
    return {std::bit_cast<float>(sin_bits ^ swap ^ ((quadrant & 2U) << 30U)),
            std::bit_cast<float>(cos_bits ^ swap ^ (((quadrant + 1) & 2U) << 30U))};
}

} // namespace karat
