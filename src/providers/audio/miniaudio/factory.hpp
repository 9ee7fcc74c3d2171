#pragma once

#include <karat/providers/audio.hpp>

#include <memory>

namespace karat {

enum class MiniaudioDevice : std::uint8_t {
    /// The system's default one.
    System,
    /// One that takes samples at the pace of the clock, and drops them.
    Simulated,
};

std::unique_ptr<AudioProvider> make_miniaudio(MiniaudioDevice device = MiniaudioDevice::System);

} // namespace karat
