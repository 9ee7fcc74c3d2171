#include "unicode/utf8.hpp"

#include <array>
#include <bit>

namespace karat {

namespace {

constexpr unsigned longest_sequence = 4;

unsigned leading_ones(char byte) {
    return static_cast<unsigned>(std::countl_one(static_cast<unsigned char>(byte)));
}

bool is_scalar_value(char32_t value) {
    return value < 0xD800 || (value > 0xDFFF && value <= 0x10FFFF);
}

unsigned encoded_length(char32_t value) {
    if (value < 0x800) {
        return value < 0x80 ? 1 : 2;
    }
    return value < 0x10000 ? 3 : 4;
}

} // namespace

CodePoint code_point_at(std::string_view text, std::size_t offset) {
    const auto lead = static_cast<unsigned char>(text[offset]);
    const unsigned length = leading_ones(text[offset]);
    std::size_t end = offset + 1;
    if (length == 0) {
        return {lead, offset, end};
    }
    if (length == 1 || length > longest_sequence) {
        return {replacement_character, offset, end};
    }
    char32_t value = lead & (0x7FU >> length);
    for (; end < offset + length; ++end) {
        if (end == text.size() || !is_utf8_continuation(text[end])) {
            return {replacement_character, offset, end};
        }
        value = (value << 6U) | (static_cast<unsigned char>(text[end]) & 0x3FU);
    }
    const bool is_valid = encoded_length(value) == length && is_scalar_value(value);
    return {is_valid ? value : replacement_character, offset, end};
}

CodePoint code_point_before(std::string_view text, std::size_t offset) {
    std::size_t lead = offset - 1;
    while (lead > 0 && offset - lead < longest_sequence && is_utf8_continuation(text[lead])) {
        --lead;
    }
    const CodePoint found = code_point_at(text, lead);
    return found.end >= offset ? found : CodePoint{replacement_character, offset - 1, offset};
}

char32_t take_code_point(std::string_view& text) {
    const CodePoint first = code_point_at(text, 0);
    text.remove_prefix(first.end);
    return first.value;
}

void append_utf8(std::string& text, char32_t code_point) {
    constexpr std::array<char32_t, longest_sequence> lead_marks{0x00, 0xC0, 0xE0, 0xF0};
    const char32_t value = is_scalar_value(code_point) ? code_point : replacement_character;
    unsigned remaining = encoded_length(value) - 1;
    text += static_cast<char>(lead_marks[remaining] | (value >> (6 * remaining)));
    while (remaining > 0) {
        --remaining;
        text += static_cast<char>(0x80U | ((value >> (6 * remaining)) & 0x3FU));
    }
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const bool is_written_out = text.starts_with("\xEF\xBF\xBD");
        if (take_code_point(text) == replacement_character && !is_written_out) {
            return false;
        }
    }
    return true;
}

std::string valid_utf8(std::string_view text) {
    std::string valid;
    valid.reserve(text.size());
    while (!text.empty()) {
        append_utf8(valid, take_code_point(text));
    }
    return valid;
}

} // namespace karat
