// What layout needs to know about single characters.
#pragma once

#include <cstdint>
#include <optional>

namespace karat {

constexpr char32_t soft_hyphen = 0xAD;
constexpr char32_t zero_width_space = 0x200B;

constexpr bool is_control(char32_t code_point) {
    return code_point < U' ' || (code_point >= 0x7F && code_point <= 0x9F);
}

/// Joiners, direction marks, variation selectors and others that need no glyph.
constexpr bool is_invisible(char32_t code_point) {
    const auto within = [&](char32_t first, char32_t last) {
        return code_point >= first && code_point <= last;
    };
    return code_point >= soft_hyphen &&
           (code_point == soft_hyphen || code_point == 0x34F || code_point == 0x61C ||
            within(0x180B, 0x180F) || within(0x200B, 0x200F) || within(0x202A, 0x202E) ||
            within(0x2060, 0x206F) || within(0xFE00, 0xFE0F) || code_point == 0xFEFF ||
            within(0xE0000, 0xE0FFF));
}

/// A space that takes no room where a line wraps after it.
constexpr bool is_hanging_space(char32_t code_point) {
    return code_point == U' ' || code_point == U'\t' || code_point == 0x3000 ||
           (code_point >= 0x2000 && code_point <= zero_width_space && code_point != 0x2007);
}

/// The bracket that faces the other way, or else the same character.
char32_t mirrored(char32_t code_point);

/// The one character for a letter with a mark, if there is one.
std::optional<char32_t> composed(char32_t base, char32_t mark);

/// An ISO 15924 tag, or 0 for digits, punctuation and marks, which any script uses.
std::uint32_t script_of(char32_t code_point);

/// Whether a script's letters touch, so that they cannot be spaced out.
bool is_joined_script(std::uint32_t script);

} // namespace karat
