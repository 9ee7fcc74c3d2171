// Each function takes out a power of two, and sums a Taylor series for what is left.
#include <karat/math.hpp>

#include "core/wide.hpp"

#include <bit>
#include <cmath>
#include <cstdint>

namespace karat::math {

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Beyond this magnitude, exp is zero or infinite.
constexpr double exp_limit = 750;

Wide times_ln2(double whole) {
    // The first part has 42 bits, so its product with any exponent is exact.
    // NOLINTNEXTLINE(modernize-use-std-numbers)
    return exact_sum(whole * 0x1.62e42fefa38p-1, whole * 0x1.ef35793c7673p-45);
}

double power_of_two(int exponent) {
    return std::bit_cast<double>(static_cast<std::uint64_t>(exponent + 1023) << 52U);
}

double saturated_exp(double x) {
    return x > 0 ? infinity : 0;
}

/// For magnitudes up to exp_limit.
double wide_exp(Wide x) {
    static constexpr std::array terms = {1 / factorial(2),  1 / factorial(3),  1 / factorial(4),
                                         1 / factorial(5),  1 / factorial(6),  1 / factorial(7),
                                         1 / factorial(8),  1 / factorial(9),  1 / factorial(10),
                                         1 / factorial(11), 1 / factorial(12), 1 / factorial(13),
                                         1 / factorial(14)};
    const double doublings = nearest_whole(x.high * std::numbers::log2e);
    const Wide rest = x - times_ln2(doublings);
    const Wide head = exact_sum(1, rest.high);
    const double tail = rest.high * rest.high * polynomial(rest.high, terms);
    const double value = head.high + (tail + (head.low + rest.low * head.high));
    // In two steps, because the whole power of two may not fit in a double.
    const int exponent = static_cast<int>(doublings);
    return value * power_of_two(exponent / 2) * power_of_two(exponent - exponent / 2);
}

/// For a finite positive number. It keeps about 64 bits, because pow multiplies the error.
Wide wide_log(double x) {
    static constexpr std::array terms = {2.0 / 5,  2.0 / 7,  2.0 / 9,  2.0 / 11, 2.0 / 13, 2.0 / 15,
                                         2.0 / 17, 2.0 / 19, 2.0 / 21, 2.0 / 23, 2.0 / 25};
    constexpr Wide two_thirds = 2.0 / Wide{3};
    int exponent = 0;
    double mantissa = std::frexp(x, &exponent);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --exponent;
    }
    // log((1 + s) / (1 - s)) = s (2 + s^2 (2/3 + s^2 (2/5 + ...)))
    const Wide s = (mantissa - 1) / exact_sum(mantissa, 1);
    const Wide square = s * s;
    const Wide inner = two_thirds + Wide{square.high * polynomial(square.high, terms)};
    return times_ln2(exponent) + s * (Wide{2} + square * inner);
}

/// For a base that is not negative, and an exponent that is not zero.
double unsigned_pow(double base, double exponent) {
    if (base == 1) {
        return 1;
    }
    if (base == 0 || base == infinity) {
        return saturated_exp(base == 0 ? -exponent : exponent);
    }
    const Wide logarithm = wide_log(base);
    const double estimate = logarithm.high * exponent;
    return std::abs(estimate) > exp_limit ? saturated_exp(estimate)
                                          : wide_exp(logarithm * Wide{exponent});
}

bool is_whole(double x) {
    return std::trunc(x) == x;
}

} // namespace

double exp(double x) {
    if (std::isnan(x)) {
        return canonical_nan;
    }
    return std::abs(x) > exp_limit ? saturated_exp(x) : wide_exp({x});
}

double log(double x) {
    if (std::isnan(x) || x < 0) {
        return canonical_nan;
    }
    if (x == 0) {
        return -infinity;
    }
    return x == infinity ? infinity : wide_log(x).high;
}

double pow(double base, double exponent) {
    if (exponent == 0 || base == 1) {
        return 1;
    }
    const bool imaginary = base < 0 && base != -infinity && !is_whole(exponent);
    if (std::isnan(base) || std::isnan(exponent) || imaginary) {
        return canonical_nan;
    }
    const double magnitude = unsigned_pow(std::abs(base), exponent);
    const bool odd = is_whole(exponent) && !is_whole(exponent / 2);
    return odd ? std::copysign(magnitude, base) : magnitude;
}

double sqrt(double x) {
    // IEEE 754 requires a correctly rounded square root, so the processor's own will do.
    // Given a plain root of x, Clang may drop the test and return the processor's own NaN.
    return x >= 0 ? std::copysign(std::sqrt(std::abs(x)), x) : canonical_nan;
}

} // namespace karat::math
