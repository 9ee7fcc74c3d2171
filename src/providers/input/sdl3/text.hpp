#pragma once

#include <SDL3/SDL_stdinc.h>

#include <array>
#include <cstddef>
#include <string>

namespace karat {

/// At most `limit` bytes of the system's text, which may be null, as valid UTF-8.
inline std::string clean_text(const char* text, std::size_t limit) {
    std::string clean;
    while (text && *text != '\0') {
        std::array<char, 4> bytes{};
        const char* end = SDL_UCS4ToUTF8(SDL_StepUTF8(&text, nullptr), bytes.data());
        const auto size = static_cast<std::size_t>(end - bytes.data());
        if (clean.size() + size > limit) {
            break;
        }
        clean.append(bytes.data(), size);
    }
    return clean;
}

} // namespace karat
