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

template <std::size_t Sides>
void convolve(const float* filter, std::size_t taps, std::array<const float*, 2> inputs,
              FixedFrames position, FixedFrames step, std::array<float*, 2> outputs,
              std::size_t count) {
    for (std::size_t frame = 0; frame < count; frame += 4) {
        // Four frames at a time, so that their sums do not wait for each other.
        std::array<const float*, 4> rows{};
        std::array<std::ptrdiff_t, 4> firsts{};
        std::array<lanes::Floats, 4> betweens{};
        for (std::size_t lane = 0; lane < 4; ++lane, position += step) {
            const auto fraction = static_cast<std::uint32_t>(position);
            rows[lane] = filter + ((fraction >> (32 - phase_bits)) * 2 * taps);
            firsts[lane] = static_cast<std::ptrdiff_t>(position / one_frame) + 1 -
                           static_cast<std::ptrdiff_t>(taps / 2);
            betweens[lane] = lanes::splat(static_cast<float>(fraction << phase_bits) * 0x1p-32F);
        }
        std::array<std::array<lanes::Floats, 4>, Sides> sums{};
        for (std::size_t tap = 0; tap < taps; tap += 4) {
            for (std::size_t lane = 0; lane < 4; ++lane) {
                const lanes::Floats weights =
                    lanes::load(rows[lane] + tap) +
                    (betweens[lane] * lanes::load(rows[lane] + taps + tap));
                for (std::size_t side = 0; side < Sides; ++side) {
                    sums[side][lane] += weights * lanes::load(inputs[side] + firsts[lane] + tap);
                }
            }
        }
        for (std::size_t side = 0; side < Sides; ++side) {
            lanes::store(outputs[side] + frame, totals(sums[side]));
        }
    }
}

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
    const auto run_sides = inputs[1] != nullptr ? convolve<2> : convolve<1>;
    run_sides(filters_[choice].data(), filter_taps[choice], inputs, position, step, outputs, count);
}

} // namespace karat::audio
