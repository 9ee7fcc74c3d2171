#pragma once

#include <string_view>

namespace karat {

constexpr char32_t replacement_character = 0xFFFD;

/// Removes the first code point from `text`, which is not empty. A malformed sequence gives the
/// replacement character, and never swallows the character after it.
char32_t take_code_point(std::string_view& text);

} // namespace karat
