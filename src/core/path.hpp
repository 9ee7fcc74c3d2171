#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>

namespace karat {

/// The platform's form of a UTF-8 path that may use either kind of slash.
inline std::filesystem::path native_path(std::string_view path) {
    std::u8string text(path.begin(), path.end());
    std::ranges::replace(text, u8'\\', u8'/');
    return text;
}

inline std::string portable_path(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace karat
