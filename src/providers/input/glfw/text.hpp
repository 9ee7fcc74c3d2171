#pragma once

#include "unicode/utf8.hpp"

#include <cstddef>
#include <string>

namespace karat::glfw {

/// At most `limit` bytes of the system's text, which may be null, as valid UTF-8.
inline std::string clean_text(const char* text, std::size_t limit) {
    std::string clean = valid_utf8(text ? text : "");
    if (clean.size() > limit) {
        clean.resize(code_point_before(clean, limit + 1).begin);
    }
    return clean;
}

} // namespace karat::glfw
