// Smooth seeded noise for terrain, clouds and shake. It is the same on every platform.
#pragma once

#include <karat/api.hpp>

#include <cstdint>

namespace karat {

/// A sum of layers of noise, each finer and fainter than the last.
struct KARAT_EXTENSIBLE NoiseDef {
    std::uint64_t seed = 0;   ///< Chooses the pattern.
    double frequency = 1;     ///< The first layer's cells per unit of distance.
    std::int32_t octaves = 4; ///< How many layers, from 1 to 32.
    double lacunarity = 2;    ///< Each layer's frequency over the previous one's.
    double gain = 0.5;        ///< Each layer's strength over the previous one's, from 0 to 1.
};

/// Gradient noise from -1 to 1, with cells one unit wide. It is 0 where x and y are both whole.
double noise2(double x, double y, std::uint64_t seed = 0);

/// Gradient noise from -1 to 1, with cells one unit wide. It is 0 where x, y and z are all whole.
double noise3(double x, double y, double z, std::uint64_t seed = 0);

/// Layers of `noise2`, from -1 to 1.
double fractal_noise2(double x, double y, const NoiseDef& def = {});

/// Layers of `noise3`, from -1 to 1.
double fractal_noise3(double x, double y, double z, const NoiseDef& def = {});

} // namespace karat
