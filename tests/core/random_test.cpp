#include <karat/noise.hpp>
#include <karat/random.hpp>

#include "core/hash.hpp"
#include "support/errors.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace karat {
namespace {

using test::fails_with;
constexpr ErrorCode invalid = ErrorCode::InvalidArgument;

TEST(Random, MatchesThePublishedPcg32Example) {
    Random random(42);
    for (const std::uint32_t expected :
         {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U, 0xbfa4784bU, 0xcbed606eU}) {
        EXPECT_EQ(random.bits(), expected);
    }
}

TEST(Random, CopiesAndReseedingRepeatTheSequence) {
    Random random(7);
    const double first = random.uniform();
    Random copy = random;
    EXPECT_EQ(copy.uniform(), random.uniform());
    random.reseed(7);
    EXPECT_EQ(random.uniform(), first);
    EXPECT_NE(Random(8).uniform(), first);
}

TEST(Random, IntegersIncludeBothBoundsEvenly) {
    Random random;
    std::array<int, 6> counts{};
    for (int roll = 0; roll < 60'000; ++roll) {
        ++counts.at(random.integer(-2, 3) + 2);
    }
    for (const int count : counts) {
        EXPECT_NEAR(count, 10'000, 400);
    }
    EXPECT_EQ(random.integer(5, 5), 5);
    EXPECT_EQ(Random(42).integer(INT32_MIN, INT32_MAX), 0x215c02b7);
}

TEST(Random, WideIntegerRangesAreUnbiased) {
    // Scaling 2^32 values to 3 * 2^30 without redrawing would give every third number twice.
    Random random;
    int thirds = 0;
    for (int roll = 0; roll < 30'000; ++roll) {
        const std::int64_t offset =
            random.integer(INT32_MIN, (1 << 30) - 1) - std::int64_t{INT32_MIN};
        thirds += offset % 3 == 0 ? 1 : 0;
    }
    EXPECT_NEAR(thirds, 10'000, 400);
}

TEST(Random, RangesLeaveOutTheUpperBound) {
    Random random;
    double sum = 0;
    for (int roll = 0; roll < 10'000; ++roll) {
        ASSERT_EQ(random.range(1, 1 + 0x1p-52), 1);
        sum += random.range(-10, 30);
    }
    EXPECT_NEAR(sum / 10'000, 10, 0.5);
    EXPECT_EQ(random.range(2, 2), 2);
}

TEST(Random, ChanceFollowsItsProbability) {
    Random random;
    int hits = 0;
    for (int roll = 0; roll < 10'000; ++roll) {
        ASSERT_FALSE(random.chance(0));
        ASSERT_TRUE(random.chance(1));
        hits += random.chance(0.25) ? 1 : 0;
    }
    EXPECT_NEAR(hits, 2500, 200);
}

TEST(Random, RefusesBadArgumentsWithoutAdvancing) {
    Random random;
    EXPECT_TRUE(fails_with([&] { random.integer(2, 1); }, invalid, {"from 2 to 1"}));
    EXPECT_TRUE(fails_with([&] { random.range(2, 1); }, invalid, {"backward"}));
    EXPECT_TRUE(fails_with([&] { random.range(0, NAN); }, invalid, {"NaN"}));
    EXPECT_TRUE(fails_with([&] { random.range(-1e308, 1e308); }, invalid, {"infinite"}));
    EXPECT_TRUE(fails_with([&] { random.chance(NAN); }, invalid, {"NaN"}));
    EXPECT_EQ(random, Random());
}

TEST(Noise, FillsItsRangeAroundZero) {
    Random random;
    for (const bool solid : {false, true}) {
        double sum = 0;
        double peak = 0;
        for (int sample = 0; sample < 50'000; ++sample) {
            const double x = random.range(-500, 500);
            const double y = random.range(-500, 500);
            const double value = solid ? noise3(x, y, random.range(-500, 500)) : noise2(x, y);
            sum += value;
            peak = std::max(peak, std::abs(value));
        }
        EXPECT_NEAR(sum / 50'000, 0, 0.01);
        EXPECT_NEAR(peak, 0.9, 0.1);
    }
}

TEST(Noise, HasNoSeamsAtGridLines) {
    for (const double line : {-7.0, -1.0, -0.0, 0.0, 1.0, 4096.0}) {
        const double before = line - 1e-9;
        EXPECT_NEAR(noise2(before, 0.3), noise2(line, 0.3), 1e-8);
        EXPECT_NEAR(noise2(0.3, before), noise2(0.3, line), 1e-8);
        EXPECT_NEAR(noise3(0.3, 0.6, before), noise3(0.3, 0.6, line), 1e-8);
        EXPECT_EQ(noise2(line, 3), 0);
    }
    EXPECT_EQ(noise3(1e300, -1e300, 2), 0);
}

TEST(Noise, FractalsSumSeededLayers) {
    EXPECT_NE(noise2(0.3, 0.4, 1), noise2(0.3, 0.4, 2));
    EXPECT_NE(noise3(0.3, 0.4, 0.5, 1), noise3(0.3, 0.4, 0.5, 2));
    EXPECT_EQ(fractal_noise2(0.3, 0.4, {.seed = 5, .frequency = 2, .octaves = 1}),
              noise2(0.6, 0.8, 5));
    EXPECT_EQ(fractal_noise3(0.3, 0.4, 0.7, {.gain = 0}), noise3(0.3, 0.4, 0.7));
    // The second layer falls on a corner, where it is zero.
    EXPECT_EQ(fractal_noise2(0.25, 0.75, {.octaves = 2, .lacunarity = 4}),
              noise2(0.25, 0.75) / 1.5);
}

TEST(Noise, RefusesBadArguments) {
    EXPECT_TRUE(fails_with([] { noise2(NAN, 0); }, invalid, {"coordinate"}));
    EXPECT_TRUE(fails_with([] { noise3(0, 0, INFINITY); }, invalid, {"coordinate"}));
    EXPECT_TRUE(fails_with([] { fractal_noise2(0, 0, {.octaves = 0}); }, invalid, {"octaves"}));
    EXPECT_TRUE(fails_with([] { fractal_noise2(0, 0, {.octaves = 33}); }, invalid, {"octaves"}));
    EXPECT_TRUE(fails_with([] { fractal_noise3(0, 0, 0, {.gain = -1}); }, invalid, {"gain"}));
}

// If this changes, so does every generated world.
TEST(Noise, ResultsArePinned) {
    std::vector<double> results;
    for (int step = -100; step < 100; ++step) {
        results.push_back(fractal_noise2(step * 0.37, step * -0.11, {.seed = 9}));
        results.push_back(fractal_noise3(step * 0.37, step * -0.11, step * 1.3, {.seed = 9}));
    }
    EXPECT_EQ(hash_bytes(std::as_bytes(std::span(results))), 0xa18505235ca45fcfU);
}

TEST(Hash, IsXxh3) {
    EXPECT_EQ(hash_text(""), 0x2D06800538D394C2U);
    EXPECT_EQ(hash_text("karat"), 0xb5c03953eba9a1c5U);
    EXPECT_NE(hash_bytes({}, 1), hash_bytes({}, 0));
}

} // namespace
} // namespace karat
