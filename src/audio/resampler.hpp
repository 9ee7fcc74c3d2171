// Changes the speed of samples, with a windowed sinc.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace karat::audio {

/// A position in frames, or a step between two, with 32 bits of fraction.
using FixedFrames = std::uint64_t;
constexpr FixedFrames one_frame = FixedFrames{1} << 32U;

class Resampler {
public:
    /// Each sample is made from at most this many frames on either side of its position.
    static constexpr std::size_t reach = 32;

    /// Works out its filters.
    Resampler();

    /// Fills `count` frames of each output, rounded up to four, from the frames at `position`,
    /// `position + step` and so on. The second pointers are null for mono.
    void run(std::array<const float*, 2> inputs, FixedFrames position, FixedFrames step,
             std::array<float*, 2> outputs, std::size_t count) const;

private:
    /// Wider ones remove more, so that a sound that is sped up does not alias.
    std::array<std::vector<float>, 6> filters_;
};

} // namespace karat::audio
