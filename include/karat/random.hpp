// Seeded random numbers that are the same on every platform and in every language.
#pragma once

#include <cstdint>

namespace karat {

/// A PCG32 generator. A copy carries on with the same numbers. It is not for cryptography.
class Random {
public:
    /// Starts the sequence that belongs to `seed`.
    explicit Random(std::uint64_t seed = 0);

    /// Starts again, with the sequence that belongs to `seed`.
    void reseed(std::uint64_t seed);
    /// 32 random bits.
    std::uint32_t bits();
    /// A number from 0 up to, but not including, 1.
    double uniform();
    /// A number from `low` up to, but not including, `high`. If they are equal, that number.
    double range(double low, double high);
    /// A whole number from `low` to `high`, both included, each as likely as the others.
    std::int32_t integer(std::int32_t low, std::int32_t high);
    /// True with this probability: never at 0 or less, always at 1 or more.
    bool chance(double probability);

    friend bool operator==(const Random&, const Random&) = default;

private:
    // Snapshots copy and hash these bytes, so there must be no pointer and no padding.
    std::uint64_t state_ = 0;
};

} // namespace karat
