#include "text/utf8.hpp"

#include <array>
#include <bit>

namespace karat {

char32_t take_code_point(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const auto length = static_cast<unsigned>(std::countl_one(lead));
    if (length == 0) {
        return lead;
    }
    if (length == 1 || length > 4) {
        return replacement_character;
    }
    char32_t code_point = lead & (0x7FU >> length);
    for (unsigned taken = 1; taken < length; ++taken) {
        if (text.empty() || std::countl_one(static_cast<unsigned char>(text.front())) != 1) {
            return replacement_character;
        }
        code_point = (code_point << 6U) | (static_cast<unsigned char>(text.front()) & 0x3FU);
        text.remove_prefix(1);
    }
    constexpr std::array<char32_t, 5> least_for_length{0, 0, 0x80, 0x800, 0x10000};
    const bool overlong = code_point < least_for_length[length];
    const bool surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
    return overlong || surrogate || code_point > 0x10FFFF ? replacement_character : code_point;
}

} // namespace karat
