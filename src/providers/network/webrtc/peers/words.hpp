#pragma once

#include <algorithm>
#include <charconv>
#include <memory>
#include <string_view>

namespace karat::webrtc {

/// Removes and returns what comes before the first separator, or else all of the text.
inline std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view word = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    return word;
}

inline bool take_prefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

inline bool is_ipv6(std::string_view address) {
    return address.find(':') != std::string_view::npos;
}

template <typename Number>
bool read_number(std::string_view word, Number& number, int base = 10) {
    const char* first = std::to_address(word.begin());
    const char* last = std::to_address(word.end());
    const auto [stop, error] = std::from_chars(first, last, number, base);
    return error == std::errc() && stop == last;
}

/// Whether it has only ASCII letters, digits and `marks`, and a size in the range.
inline bool is_word(std::string_view word, std::string_view marks, std::size_t least,
                    std::size_t most) {
    return word.size() >= least && word.size() <= most && std::ranges::all_of(word, [&](char c) {
               return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
                      marks.find(c) != std::string_view::npos;
           });
}

} // namespace karat::webrtc
