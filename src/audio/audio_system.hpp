#pragma once

#include <karat/audio.hpp>

namespace karat {

class AudioSystem {
public:
    Audio api{*this};
};

} // namespace karat
