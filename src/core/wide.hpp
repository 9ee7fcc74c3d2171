// Arithmetic on pairs of doubles, for the steps of math.hpp that need more than 53 bits. It relies
// on every operation being rounded on its own, which -ffp-contract=off ensures.
#pragma once

#include <array>
#include <cstddef>
#include <limits>

namespace karat::math {

/// Processors disagree on the sign and payload of the NaNs they make, so results use this one.
constexpr double canonical_nan = std::numeric_limits<double>::quiet_NaN();

/// The number `high + low`, where `low` is what rounding to a double would lose.
struct Wide {
    double high = 0;
    double low = 0;
};

constexpr Wide exact_sum(double a, double b) {
    const double sum = a + b;
    const double b_kept = sum - a;
    return {sum, (a - (sum - b_kept)) + (b - b_kept)};
}

/// Two halves of 26 bits, whose products are exact.
constexpr Wide halves(double a) {
    const double scaled = a * (0x1p27 + 1);
    const double high = scaled - (scaled - a);
    return {high, a - high};
}

constexpr Wide exact_product(double a, double b) {
    const double product = a * b;
    const auto [a_high, a_low] = halves(a);
    const auto [b_high, b_low] = halves(b);
    return {product, a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low};
}

constexpr Wide operator-(Wide a) {
    return {-a.high, -a.low};
}

constexpr Wide operator+(Wide a, Wide b) {
    const Wide sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + (a.low + b.low));
}

constexpr Wide operator-(Wide a, Wide b) {
    return a + -b;
}

constexpr Wide operator*(Wide a, Wide b) {
    const Wide product = exact_product(a.high, b.high);
    return exact_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

constexpr Wide operator/(double a, Wide b) {
    const double quotient = a / b.high;
    const Wide remainder = Wide{a} - Wide{quotient} * b;
    return {quotient, remainder.high / b.high};
}

/// The nearest whole number, for magnitudes below 2^51.
constexpr double nearest_whole(double x) {
    constexpr double rounder = 0x1.8p52;
    return (x + rounder) - rounder;
}

/// `terms[0] + terms[1] x + terms[2] x^2 + ...`
template <std::size_t Count>
constexpr double polynomial(double x, const std::array<double, Count>& terms) {
    double sum = terms.back();
    for (std::size_t index = Count - 1; index > 0; --index) {
        sum = sum * x + terms[index - 1];
    }
    return sum;
}

/// Exact up to 22.
constexpr double factorial(int n) {
    return n <= 1 ? 1 : n * factorial(n - 1);
}

} // namespace karat::math
