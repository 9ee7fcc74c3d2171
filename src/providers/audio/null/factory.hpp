#pragma once

#include <karat/providers/audio.hpp>

#include <memory>

namespace karat {

/// A provider with no device.
std::unique_ptr<AudioProvider> make_null_audio();

} // namespace karat
