// The sine and cosine for transforms: inline, and the same bits on every platform.
#pragma once

#include <karat/math.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace karat {

struct SinCos {
    float sin;
    float cos;
};

namespace sine_table {

constexpr std::size_t turn = 256;
constexpr std::size_t quarter = turn / 4;

/// By Taylor's series, for up to a quarter turn.
consteval double sine_of_steps(std::size_t steps) {
    const double angle = static_cast<double>(steps) * (2 * math::pi / turn);
    double sum = 1;
    for (int power = 23; power > 1; power -= 2) {
        sum = 1 - sum * angle * angle / (power * (power - 1));
    }
    return sum * angle;
}

/// A turn and a quarter, because a step's cosine is the sine a quarter later.
consteval std::array<double, turn + quarter> make() {
    std::array<double, turn + quarter> sines{};
    for (std::size_t step = 0; step < sines.size(); ++step) {
        const std::size_t in_half = step % (2 * quarter);
        const double size = sine_of_steps(in_half <= quarter ? in_half : 2 * quarter - in_half);
        sines[step] = step % turn < 2 * quarter ? size : -size;
    }
    sines[0] = -0.0; // Adding it changes nothing, so the sine of -0 stays -0.
    return sines;
}

inline constexpr std::array<double, turn + quarter> values = make();

} // namespace sine_table

/// Within one ulp for every finite angle. NaN and infinity give NaN.
inline SinCos sin_cos(float radians) {
    const double x = radians;
    const bool ordinary = std::abs(radians) < 0x1p20F;
    if (!ordinary) [[unlikely]] {
        return {static_cast<float>(math::sin(x)), static_cast<float>(math::cos(x))};
    }

    // Adding this rounds to a whole number, and leaves that number in the low bits.
    constexpr double rounder = 0x1.8p52;
    const double shifted = x * (sine_table::turn / (2 * math::pi)) + rounder;
    const double steps = shifted - rounder;
    const std::size_t step = std::bit_cast<std::uint64_t>(shifted) % sine_table::turn;
    const double step_sin = sine_table::values[step];
    const double step_cos = sine_table::values[step + sine_table::quarter];

    // One step is pi/128, in two parts. The first has 25 bits, so its product is exact.
    const double rest = (x - steps * 0x1.921fb5p-6) - steps * 0x1.110b4611a6263p-32;
    const double rest_sin = rest * (1 - rest * rest * (1.0 / 6));
    const double rest_cos = 1 - rest * rest * 0.5;
    return {static_cast<float>(step_sin * rest_cos + step_cos * rest_sin),
            static_cast<float>(step_cos * rest_cos - step_sin * rest_sin)};
}

} // namespace karat
