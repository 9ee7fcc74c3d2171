#include "audio/resampler.hpp"

#include "render/lanes.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <cmath>

namespace karat::audio {

namespace {

/// The first passes all that the input can hold. Each other is that one, stretched.
constexpr std::array<std::size_t, 6> filter_taps{16, 20, 24, 32, 48, 64};
static_assert(filter_taps.back() == 2 * Resampler::reach);
/// A filter has rows for this many positions between two frames, and is interpolated between them.
constexpr std::uint32_t phase_bits = 6;
constexpr std::size_t phase_count = std::size_t{1} << phase_bits;

double bessel_i0(double x) {
    double sum = 1;
    double term = 1;
    for (std::int32_t k = 1; k < 20; ++k) {
        term *= x * x / (4.0 * k * k);
        sum += term;
    }
    return sum;
}

/// A sinc in a Kaiser window, which keeps what it stops about 75 dB down.
std::vector<double> filter_row(std::size_t taps, double fraction) {
    constexpr double kaiser_beta = 7.5;
    const double half = static_cast<double>(taps) / 2;
    const double cutoff = static_cast<double>(filter_taps.front()) / static_cast<double>(taps);
    std::vector<double> row(taps);
    double sum = 0;
    for (std::size_t tap = 0; tap < taps; ++tap) {
        const double distance = static_cast<double>(tap) - (half - 1) - fraction;
        const double angle = math::pi * cutoff * distance;
        const double window =
            bessel_i0(kaiser_beta * std::sqrt(1 - (distance * distance / (half * half))));
        row[tap] = window * (angle == 0 ? 1 : math::sin(angle) / angle);
        sum += row[tap];
    }
    std::ranges::for_each(row, [&](double& weight) { weight /= sum; });
    return row;
}

/// Each row is followed by its difference from the next.
std::vector<float> make_filter(std::size_t taps) {
    std::vector<float> filter(phase_count * 2 * taps);
    std::vector<double> row = filter_row(taps, 0);
    for (std::size_t phase = 0; phase < phase_count; ++phase) {
        std::vector<double> next = filter_row(taps, static_cast<double>(phase + 1) / phase_count);
        for (std::size_t tap = 0; tap < taps; ++tap) {
            filter[(phase * 2 * taps) + tap] = static_cast<float>(row[tap]);
            filter[(phase * 2 * taps) + taps + tap] = static_cast<float>(next[tap] - row[tap]);
        }
        row = std::move(next);
    }
    return filter;
}

/// The total of each of four vectors.
lanes::Floats totals(const std::array<lanes::Floats, 4>& sums) {
    const auto [a, b, c, d] = sums;
    const lanes::Floats ab =
        lanes::Floats{a[0], b[0], a[1], b[1]} + lanes::Floats{a[2], b[2], a[3], b[3]};
    const lanes::Floats cd =
        lanes::Floats{c[0], d[0], c[1], d[1]} + lanes::Floats{c[2], d[2], c[3], d[3]};
    return lanes::Floats{ab[0], ab[1], cd[0], cd[1]} + lanes::Floats{ab[2], ab[3], cd[2], cd[3]};
}

using Inputs = std::array<const float*, 2>;
using Outputs = std::array<float*, 2>;

/// One frame of each side, as four parts that are yet to be added up.
template <std::size_t Taps, std::size_t Sides>
[[gnu::always_inline]] inline std::array<lanes::Floats, Sides>
weigh(const float* filter, Inputs inputs, FixedFrames position) {
    const auto fraction = static_cast<std::uint32_t>(position);
    const float* row = filter + ((fraction >> (32 - phase_bits)) * 2 * Taps);
    const auto between =
        static_cast<float>(static_cast<std::int32_t>(fraction << phase_bits >> 1U)) * 0x1p-31F;
    const auto first =
        static_cast<std::ptrdiff_t>(position / one_frame) + 1 - std::ptrdiff_t{Taps / 2};
    std::array<lanes::Floats, Sides> sums{};
#pragma GCC unroll 8
    for (std::size_t tap = 0; tap < Taps; tap += 4) {
        const lanes::Floats weights =
            lanes::load(row + tap) + (between * lanes::load(row + Taps + tap));
        for (std::size_t side = 0; side < Sides; ++side) {
            const lanes::Floats part = weights * lanes::load(inputs[side] + first + tap);
            sums[side] = tap == 0 ? part : sums[side] + part;
        }
    }
    return sums;
}

template <std::size_t Taps, std::size_t Sides>
void convolve(const float* filter, Inputs inputs, FixedFrames position, FixedFrames step,
              Outputs outputs, std::size_t count) {
    for (std::size_t frame = 0; frame < count; frame += 4, position += 4 * step) {
        const auto a = weigh<Taps, Sides>(filter, inputs, position);
        const auto b = weigh<Taps, Sides>(filter, inputs, position + step);
        const auto c = weigh<Taps, Sides>(filter, inputs, position + (2 * step));
        const auto d = weigh<Taps, Sides>(filter, inputs, position + (3 * step));
        for (std::size_t side = 0; side < Sides; ++side) {
            lanes::store(outputs[side] + frame, totals({a[side], b[side], c[side], d[side]}));
        }
    }
}

/// One for each filter, since loops of a known length are much faster.
template <std::size_t Sides>
constexpr std::array convolvers{convolve<filter_taps[0], Sides>, convolve<filter_taps[1], Sides>,
                                convolve<filter_taps[2], Sides>, convolve<filter_taps[3], Sides>,
                                convolve<filter_taps[4], Sides>, convolve<filter_taps[5], Sides>};

} // namespace

Resampler::Resampler() {
    std::ranges::transform(filter_taps, filters_.begin(), make_filter);
}

void Resampler::run(std::array<const float*, 2> inputs, FixedFrames position, FixedFrames step,
                    std::array<float*, 2> outputs, std::size_t count) const {
    // A filter serves a twentieth past its own speed, where only the very top of the range folds.
    std::size_t choice = 0;
    while (choice + 1 < filter_taps.size() &&
           step * filter_taps.front() * 20 > one_frame * filter_taps[choice] * 21) {
        ++choice;
    }
    (inputs[1] != nullptr ? convolvers<2> : convolvers<1>)[choice](filters_[choice].data(), inputs,
                                                                   position, step, outputs, count);
}

} // namespace karat::audio
