#include <karat/random.hpp>

#include "core/fail.hpp"

#include <bit>
#include <cmath>
#include <type_traits>

namespace karat {

static_assert(std::is_trivially_copyable_v<Random>);
static_assert(std::has_unique_object_representations_v<Random>);

namespace {

// The multiplier and the stream of PCG32's published example, whose output the tests compare.
constexpr std::uint64_t multiplier = 6364136223846793005;
constexpr std::uint64_t increment = 54 * 2 + 1;

[[noreturn]] void fail_backward_range(double low, double high) {
    fail(ErrorCode::InvalidArgument,
         fmt::format("the random range from {} to {} is backward", low, high),
         "give the lower bound first");
}

} // namespace

Random::Random(std::uint64_t seed) {
    reseed(seed);
}

void Random::reseed(std::uint64_t seed) {
    state_ = (seed + increment) * multiplier + increment;
}

std::uint32_t Random::bits() {
    const std::uint64_t old = state_;
    state_ = old * multiplier + increment;
    const auto folded = static_cast<std::uint32_t>(((old >> 18U) ^ old) >> 27U);
    return std::rotr(folded, static_cast<int>(old >> 59U));
}

double Random::uniform() {
    const std::uint64_t high = bits();
    const std::uint64_t low = bits();
    return static_cast<double>(((high << 32U) | low) >> 11U) * 0x1p-53;
}

double Random::range(double low, double high) {
    require_finite(high - low, "the random range");
    if (low > high) {
        fail_backward_range(low, high);
    }
    const double value = low + (high - low) * uniform();
    // Rounding can reach the upper bound.
    return value < high ? value : std::nextafter(high, low);
}

std::int32_t Random::integer(std::int32_t low, std::int32_t high) {
    if (low > high) {
        fail_backward_range(low, high);
    }
    // Lemire's method: scale 32 bits to the range, and draw again in the few cases that would
    // favour some results.
    const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    const std::uint64_t surplus = (std::uint64_t{1} << 32U) % count;
    std::uint64_t scaled = bits() * count;
    while ((scaled & UINT32_MAX) < surplus) {
        scaled = bits() * count;
    }
    return static_cast<std::int32_t>(low + static_cast<std::int64_t>(scaled >> 32U));
}

bool Random::chance(double probability) {
    if (std::isnan(probability)) {
        fail(ErrorCode::InvalidArgument, "the probability is NaN");
    }
    return uniform() < probability;
}

} // namespace karat
