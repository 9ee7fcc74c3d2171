// Perlin's gradient noise, with a hash of each corner in place of a permutation table.
#include <karat/noise.hpp>

#include "core/fail.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>

namespace karat {

namespace {

constexpr std::int32_t max_octaves = 32;

/// SplitMix64's step: every bit of the input changes every bit of the output.
std::uint64_t scramble(std::uint64_t bits) {
    bits += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31U);
}

/// One of the two grid lines on either side of a coordinate.
struct GridLine {
    std::uint64_t key;
    double offset; ///< From the line to the coordinate.
    double weight;
};

std::array<GridLine, 2> grid_lines(double coordinate) {
    require_finite(coordinate, "the noise's coordinate");
    // A line's key is its double's bits, so that no coordinate is too large. Adding 0 turns -0 to
    // 0.
    const double cell = std::floor(coordinate) + 0.0;
    const double t = coordinate - cell;
    const double fade = t * t * t * (t * (t * 6 - 15) + 10);
    return {{{std::bit_cast<std::uint64_t>(cell), t, 1 - fade},
             {std::bit_cast<std::uint64_t>(cell + 1), t - 1, fade}}};
}

double with_sign(double value, std::uint64_t bit) {
    return std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) ^ (bit << 63U));
}

/// The slope along one of eight unit directions, none of which follows the grid.
double slope2(std::uint64_t hash, double x, double y) {
    constexpr std::array parts = {0.9238795325112867, 0.3826834323650898}; // 22.5 degrees.
    const std::size_t major = (hash >> 2U) & 1U;
    return with_sign(x * parts[major], hash) + with_sign(y * parts[1 - major], hash >> 1U);
}

/// The slope toward one of the twelve edges of a cube.
double slope3(std::uint64_t hash, const std::array<double, 3>& offset) {
    const auto axis = static_cast<std::size_t>((hash >> 2U) % 3);
    return with_sign(offset[axis], hash) + with_sign(offset[(axis + 1) % 3], hash >> 1U);
}

void check(const NoiseDef& def) {
    require_finite(def.frequency, "the noise's frequency");
    require_finite(def.lacunarity, "the noise's lacunarity");
    require_finite(def.gain, "the noise's gain");
    if (def.gain < 0 || def.gain > 1) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("the noise's gain is {}, and must be from 0 to 1", def.gain));
    }
    if (def.octaves < 1 || def.octaves > max_octaves) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("the noise has {} octaves, and must have from 1 to {}", def.octaves,
                         max_octaves));
    }
}

template <typename Layer>
double sum_layers(const NoiseDef& def, Layer layer) {
    check(def);
    std::uint64_t seed = def.seed;
    double frequency = def.frequency;
    double strength = 1;
    double sum = 0;
    double total_strength = 0;
    for (std::int32_t octave = 0; octave < def.octaves; ++octave) {
        sum += strength * layer(frequency, seed);
        total_strength += strength;
        seed = scramble(seed);
        frequency *= def.lacunarity;
        strength *= def.gain;
    }
    return sum / total_strength;
}

} // namespace

double noise2(double x, double y, std::uint64_t seed) {
    const auto rows = grid_lines(y);
    double sum = 0;
    for (const GridLine& column : grid_lines(x)) {
        const std::uint64_t column_hash = scramble(scramble(seed) ^ column.key);
        for (const GridLine& row : rows) {
            const std::uint64_t hash = scramble(column_hash ^ row.key);
            sum += column.weight * row.weight * slope2(hash, column.offset, row.offset);
        }
    }
    // Unit gradients sum to at most half a cell's diagonal.
    return sum * std::numbers::sqrt2;
}

double noise3(double x, double y, double z, std::uint64_t seed) {
    const auto rows = grid_lines(y);
    const auto sheets = grid_lines(z);
    double sum = 0;
    for (const GridLine& column : grid_lines(x)) {
        const std::uint64_t column_hash = scramble(scramble(seed) ^ column.key);
        for (const GridLine& row : rows) {
            const std::uint64_t row_hash = scramble(column_hash ^ row.key);
            for (const GridLine& sheet : sheets) {
                const std::uint64_t hash = scramble(row_hash ^ sheet.key);
                sum += column.weight * row.weight * sheet.weight *
                       slope3(hash, {column.offset, row.offset, sheet.offset});
            }
        }
    }
    // The rarest arrangements of gradients pass 1 by a few percent.
    return std::clamp(sum, -1.0, 1.0);
}

double fractal_noise2(double x, double y, const NoiseDef& def) {
    return sum_layers(def, [&](double frequency, std::uint64_t seed) {
        return noise2(x * frequency, y * frequency, seed);
    });
}

double fractal_noise3(double x, double y, double z, const NoiseDef& def) {
    return sum_layers(def, [&](double frequency, std::uint64_t seed) {
        return noise3(x * frequency, y * frequency, z * frequency, seed);
    });
}

} // namespace karat
