#include "core/number.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <locale>
#include <memory>
#include <sstream>

namespace karat {

std::optional<double> parse_number(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    text = text.substr(0, text.find_last_not_of(spaces) + 1);
    std::int64_t whole = 0;
    const char* last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, whole);
    if (error == std::errc() && end == last) {
        return static_cast<double>(whole);
    }
    // Emscripten's from_chars takes no fractions, and strtod follows the user's locale.
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double number = 0;
    stream >> number;
    return !stream.fail() && stream.eof() && std::isfinite(number) ? std::optional(number)
                                                                   : std::nullopt;
}

} // namespace karat
