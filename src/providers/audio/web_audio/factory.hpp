#pragma once

#include <karat/providers/audio.hpp>

#include <memory>

namespace karat {

/// A browser's sound. Until the player's first gesture, the mix goes on unheard.
std::unique_ptr<AudioProvider> make_web_audio();

} // namespace karat
