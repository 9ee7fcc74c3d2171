#include <karat/math.hpp>
#include <karat/random.hpp>

#include "core/hash.hpp"
#include "core/sincos.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <vector>

namespace karat {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr std::uint64_t nan_bits = 0x7FF8000000000000;
constexpr double odd_nan = std::bit_cast<double>(0xFFF8000000000123);

struct Unary {
    const char* name;
    double (*ours)(double);
    long double (*reference)(long double);
    double max_ulps;
};

const std::array<Unary, 9> unaries = {{{"sin", math::sin, sinl, 1},
                                       {"cos", math::cos, cosl, 1},
                                       {"tan", math::tan, tanl, 2.5},
                                       {"asin", math::asin, asinl, 3},
                                       {"acos", math::acos, acosl, 3},
                                       {"atan", math::atan, atanl, 2},
                                       {"exp", math::exp, expl, 1},
                                       {"log", math::log, logl, 1},
                                       {"sqrt", math::sqrt, sqrtl, 0.501}}};

std::vector<double> special_values() {
    std::vector<double> values = {odd_nan};
    for (const double value : {0.0,
                               0.5,
                               1.0,
                               1.5,
                               2.0,
                               3.0,
                               709.78,
                               709.79,
                               745.1,
                               745.2,
                               0x1p20,
                               0x1p53 - 1,
                               0x1p53,
                               1 - 0x1p-53,
                               1 + 0x1p-52,
                               0x1p-1074,
                               0x1p-1022,
                               0x1.fffffffffffffp1023,
                               0x1.6ac5b262ca1ffp849,
                               infinity}) {
        values.push_back(value);
        values.push_back(-value);
    }
    return values;
}

/// Numbers of every size, with more where each function is most used or hardest.
std::vector<double> sample_values(std::uint64_t seed) {
    Random random(seed);
    std::vector<double> values;
    for (int round = 0; round < 20'000; ++round) {
        const double unit = random.range(-1, 1);
        values.push_back(unit);
        values.push_back(random.range(-750, 750));
        values.push_back(std::ldexp(unit, random.integer(-8, 24)));
        values.push_back(std::ldexp(unit, random.integer(-1074, 1023)));
        values.push_back(1 + std::ldexp(unit, random.integer(-52, 0)));
        values.push_back(random.integer(-1'000'000, 1'000'000) * (math::pi / 2));
    }
    return values;
}

/// The error in units of the last place. Zeros, infinities and NaN must match in every bit.
template <typename Real>
double ulps(Real actual, long double exact) {
    const auto rounded = static_cast<Real>(exact);
    if (std::isnan(rounded)) {
        return std::bit_cast<std::uint64_t>(static_cast<double>(actual)) == nan_bits ? 0 : infinity;
    }
    if (std::isnan(actual) || std::signbit(actual) != std::signbit(rounded)) {
        return infinity;
    }
    if (rounded == 0 || std::isinf(rounded)) {
        return actual == rounded ? 0 : infinity;
    }
    using Limits = std::numeric_limits<Real>;
    const Real step =
        std::max(std::ldexp(Limits::epsilon(), std::ilogb(exact)), Limits::denorm_min());
    return static_cast<double>(std::abs(actual - exact) / step);
}

/// Pairs whose power is mostly neither zero nor infinite.
std::vector<std::array<double, 2>> sample_powers() {
    Random random(3);
    std::vector<std::array<double, 2>> pairs;
    for (const double base : sample_values(4)) {
        pairs.push_back({std::abs(base), random.range(-750, 750) / math::log(std::abs(base))});
        pairs.push_back({base, static_cast<double>(random.integer(-9, 9))});
    }
    return pairs;
}

TEST(Math, UnaryFunctionsAreCloseToTheCLibrary) {
    for (const std::vector<double>& values : {special_values(), sample_values(1)}) {
        for (const Unary& function : unaries) {
            for (const double x : values) {
                ASSERT_LE(ulps(function.ours(x), function.reference(x)), function.max_ulps)
                    << function.name << " of " << std::hexfloat << x;
            }
        }
    }
}

TEST(Math, Atan2IsCloseToTheCLibrary) {
    const std::vector<double> values = sample_values(2);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const double y = values[index];
        const double x = values[index / 2];
        ASSERT_LE(ulps(math::atan2(y, x), atan2l(y, x)), 2.5) << std::hexfloat << y << ", " << x;
    }
}

TEST(Math, PowIsCloseToTheCLibrary) {
    for (const auto [base, exponent] : sample_powers()) {
        ASSERT_LE(ulps(math::pow(base, exponent), powl(base, exponent)), 1.5)
            << std::hexfloat << base << ", " << exponent;
    }
}

TEST(Math, BinaryFunctionsHaveTheSpecialCasesOfC) {
    for (const double a : special_values()) {
        for (const double b : special_values()) {
            EXPECT_LE(ulps(math::atan2(a, b), atan2l(a, b)), 2.5) << a << ", " << b;
            EXPECT_LE(ulps(math::pow(a, b), powl(a, b)), 1.5) << a << ", " << b;
        }
    }
}

TEST(Math, WholePowersAreExact) {
    for (int base = 2; base < 1000; ++base) {
        int exponent = 1;
        for (std::int64_t power = base; power < (1LL << 53); power *= base, ++exponent) {
            ASSERT_EQ(math::pow(base, exponent), static_cast<double>(power)) << base;
        }
        ASSERT_EQ(math::pow(base * base, 0.5), base);
    }
}

TEST(Math, Helpers) {
    EXPECT_EQ(math::radians(180), math::pi);
    EXPECT_EQ(math::degrees(math::pi / 2), 90);
    EXPECT_EQ(math::lerp(2, 10, 0.25), 4);
    EXPECT_EQ(math::lerp(1e20, 0.1, 1), 0.1);
    EXPECT_EQ(math::clamp(-1, 0, 5), 0);
    EXPECT_EQ(math::clamp(3, 0, 5), 3);
    EXPECT_EQ(math::clamp(9, 0, 5), 5);
    EXPECT_EQ(math::clamp(3, 5, 0), 0);
    EXPECT_EQ(std::bit_cast<std::uint64_t>(math::clamp(odd_nan, 0, 1)), nan_bits);
    EXPECT_EQ(std::bit_cast<std::uint64_t>(math::lerp(0, infinity, 0)), nan_bits);
}

TEST(SinCos, IsExactAtZero) {
    EXPECT_EQ(sin_cos(0).sin, 0);
    EXPECT_EQ(sin_cos(0).cos, 1);
}

TEST(SinCos, IsWithinOneUlpForEveryKindOfAngle) {
    for (const std::vector<double>& values : {special_values(), sample_values(5)}) {
        for (const double value : values) {
            const auto angle = static_cast<float>(value);
            ASSERT_LE(ulps(sin_cos(angle).sin, sinl(angle)), 1) << std::hexfloat << angle;
            ASSERT_LE(ulps(sin_cos(angle).cos, cosl(angle)), 1) << std::hexfloat << angle;
        }
    }
}

// If this changes, so does every recording's hash.
TEST(Math, ResultsArePinned) {
    std::vector<double> results;
    for (const double x : sample_values(6)) {
        for (const Unary& function : unaries) {
            results.push_back(function.ours(x));
        }
        results.push_back(sin_cos(static_cast<float>(x)).sin);
        results.push_back(sin_cos(static_cast<float>(x)).cos);
    }
    for (const auto [a, b] : sample_powers()) {
        results.push_back(math::pow(a, b));
        results.push_back(math::atan2(a, b));
    }
    EXPECT_EQ(hash_bytes(std::as_bytes(std::span(results))), 0xb14f4477478af966U);
}

} // namespace
} // namespace karat
