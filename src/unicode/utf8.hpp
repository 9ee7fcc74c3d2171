// UTF-8 that may be invalid. A malformed sequence (a stray byte, or a lead byte with the
// continuation bytes that follow it) counts as one replacement character, and never swallows the
// character after it. Offsets are in bytes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace karat {

constexpr char32_t replacement_character = 0xFFFD;

/// Whether a byte is not the first of its code point.
constexpr bool is_utf8_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

struct CodePoint {
    char32_t value = 0;
    std::size_t begin = 0; ///< The offset of its first byte.
    std::size_t end = 0;   ///< The offset of the next code point.
};

/// The code point that starts at `offset`, which is less than the text's size.
CodePoint code_point_at(std::string_view text, std::size_t offset);

/// The code point that holds the byte before `offset`, which is from 1 to the text's size.
CodePoint code_point_before(std::string_view text, std::size_t offset);

/// Removes the first code point from `text`, which is not empty.
char32_t take_code_point(std::string_view& text);

/// A surrogate or a value above U+10FFFF is written as the replacement character.
void append_utf8(std::string& text, char32_t code_point);

bool is_utf8(std::string_view text);

/// A copy with each malformed sequence replaced.
std::string valid_utf8(std::string_view text);

} // namespace karat
