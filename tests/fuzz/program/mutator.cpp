#include "fuzz/program/mutator.hpp"

#include "fuzz/targets/input.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>

namespace karat::fuzz {

namespace {

using namespace std::string_view_literals;

constexpr auto odd_numbers = std::to_array<std::string_view>({"0",          "0",
                                                              "1",          "2",
                                                              "3",          "7",
                                                              "-1",         "-1",
                                                              "0.5",        "255",
                                                              "256",        "4096",
                                                              "32767",      "-32768",
                                                              "65535",      "65536",
                                                              "1000000",    "1073741824",
                                                              "2147483647", "-2147483648",
                                                              "4294967295", "9223372036854775807",
                                                              "1e-7",       "1e-40",
                                                              "1e9",        "-1e9",
                                                              "1e19",       "3e38",
                                                              "-3e38",      "1e300",
                                                              "1e999",      "nan",
                                                              "inf"});

constexpr auto odd_values = std::to_array<std::string_view>(
    {"true", "false", "null", "[]", "{}", "\"\"", "[1, 2]", "[0, 0, 8, 8]", "[1, 2, 3]",
     "\"#ff000080\"", "\"nan\"", "\"inf\""});

/// Integers, floats and numbers of varying length.
constexpr auto odd_bytes = std::to_array<std::string_view>(
    {"\0\0\0\0"sv, "\xFF\xFF\xFF\xFF", "\xFF\xFF\xFF\x7F", "\0\0\0\x80"sv, "\0\0\xC0\x7F"sv,
     "\0\0\x80\x7F"sv, "\xFF\xFF\x7F\x7F", "\xFF\xFF\x7F\xFF", "\x01\0\0\0"sv, "\0\0\0\x50"sv,
     "\0\0\0\0\0\0\xF8\x7F"sv, "\xFF\xFF\xFF\xFF\xFF\xFF\xEF\x7F",
     "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"});
constexpr auto odd_counts = std::to_array<std::string_view>(
    {"\xFF\x01", "\xFF\xFF\x03", "\xFE\xFF\xFF\xFF\x07", "\xFF\xFF\xFF\xFF\x0F",
     "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x7F", "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x01"});

bool is_in_token(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '.' || c == '-';
}

bool is_text(std::string_view input) {
    const auto is_control = [](char c) { return c >= 0 && c < '\t'; };
    return std::ranges::count_if(input, is_control) * 20 < std::ssize(input);
}

/// The place after the bracket that closes the one at `start`.
std::size_t end_of_group(std::string_view text, std::size_t start) {
    int depth = 0;
    std::size_t at = start;
    do {
        depth += text[at] == '{' || text[at] == '[' || text[at] == '<' ? 1 : 0;
        depth -= text[at] == '}' || text[at] == ']' || text[at] == '>' ? 1 : 0;
        ++at;
    } while (depth > 0 && at < text.size());
    return at;
}

} // namespace

bool Mutator::mutate(std::string& input, std::uint64_t seed) {
    random_.reseed(seed);
    if (input.empty() || below(5) == 0) {
        return false;
    }
    find_tokens(input);
    if (is_text(input) && !numbers_.empty() && !names_.empty()) {
        change_text(input);
        return true;
    }
    if (below(4) == 0) {
        return false;
    }
    if (below(4) > 0 || !change_parts(input)) {
        change_bytes(input);
    }
    return true;
}

void Mutator::find_tokens(std::string_view input) {
    numbers_.clear();
    names_.clear();
    // The first line chooses the parser.
    const std::size_t first = input.starts_with('{') ? 0 : input.find('\n');
    for (std::size_t at = first; at < input.size(); ++at) {
        const std::string_view rest = input.substr(at);
        const auto size =
            static_cast<std::size_t>(std::ranges::find_if_not(rest, is_in_token) - rest.begin());
        if (size > 0) {
            const bool is_number = rest[0] == '-' || (rest[0] >= '0' && rest[0] <= '9');
            (is_number ? numbers_ : names_).push_back({at, size});
            at += size;
        }
    }
}

std::string Mutator::any_word(std::string_view input) {
    if (!words_.empty() && below(3) > 0) {
        return words_[below(words_.size())];
    }
    const Token name = names_[below(names_.size())];
    return std::string(input.substr(name.start, name.size));
}

std::string Mutator::any_value(std::string_view input) {
    const std::size_t kind = below(4);
    if (kind == 0) {
        return fmt::format("\"{}\"", any_word(input));
    }
    return std::string(kind == 1 ? odd_values[below(odd_values.size())]
                                 : odd_numbers[below(odd_numbers.size())]);
}

void Mutator::change_text(std::string& input) {
    const Token number = numbers_[below(numbers_.size())];
    const Token name = names_[below(names_.size())];
    const std::size_t way = below(12);
    if (way < 6) {
        input.replace(number.start, number.size, odd_numbers[below(odd_numbers.size())]);
    } else if (way < 7) {
        input.replace(number.start, number.size, any_value(input));
    } else if (way < 8) {
        input.replace(name.start, name.size, any_word(input));
    } else if (way < 10) {
        add_field(input, name);
    } else {
        change_group(input, name.start);
    }
}

void Mutator::add_field(std::string& input, Token beside) {
    const std::string_view after = std::string_view(input).substr(beside.start + beside.size);
    const std::string key = any_word(input);
    std::string value = any_value(input);
    if (after.starts_with("\":")) {
        input.insert(beside.start, fmt::format("{}\": {}, \"", key, value));
    } else if (after.starts_with(" =")) {
        const bool starts_line = beside.start > 0 && input[beside.start - 1] == '\n';
        input.insert(beside.start, fmt::format("{} = {}{}", key, value, starts_line ? "\n" : ", "));
    } else if (after.starts_with('=')) {
        std::erase(value, '"');
        input.insert(beside.start, fmt::format("{}=\"{}\" ", key, value));
    } else {
        input.replace(beside.start, beside.size, key);
    }
}

/// Drops or repeats a line, or what is in brackets.
void Mutator::change_group(std::string& input, std::size_t inside) {
    std::size_t start = input.rfind('\n', inside) + 1;
    std::size_t end = std::min(input.find('\n', inside), input.size() - 1) + 1;
    std::string between;
    if (const std::size_t bracket = input.find_last_of("{[<", inside);
        bracket != std::string::npos && below(2) == 0) {
        start = bracket;
        end = end_of_group(input, bracket);
        between = input[bracket] == '<' ? "" : ",";
    }
    if (below(2) == 0) {
        input.insert(end, between + input.substr(start, end - start));
    } else {
        input.erase(start, end - start + (input.compare(end, 1, between) == 0 ? 1 : 0));
    }
}

/// Drops, repeats, moves or lengthens one of the messages or calls. The first part stays.
bool Mutator::change_parts(std::string& input) {
    std::vector<std::string_view> parts = split(input);
    if (parts.size() < 3) {
        return false;
    }
    const auto any_place = [&] {
        return parts.begin() + 1 + static_cast<std::ptrdiff_t>(below(parts.size() - 1));
    };
    const auto place = any_place();
    std::string part(*place);
    const std::size_t way = below(4);
    if (way == 0) {
        parts.erase(place);
    } else if (way == 1) {
        parts.insert(any_place(), part);
    } else if (way == 2) {
        std::iter_swap(place, any_place());
    } else {
        std::generate_n(std::back_inserter(part), 1 + below(8),
                        [&] { return static_cast<char>(random_.bits()); });
        *place = part;
    }
    input = fmt::to_string(fmt::join(parts, separator));
    return true;
}

/// Most changes leave the rest where it is, since sizes and offsets lead to it.
void Mutator::change_bytes(std::string& input) {
    const std::size_t at =
        below(below(3) == 0 ? std::min<std::size_t>(input.size(), 200) : input.size());
    const std::size_t way = below(6);
    if (way < 2) {
        const std::string_view bytes = odd_bytes[below(odd_bytes.size())];
        input.replace(at, bytes.size(), bytes);
    } else if (way < 3) {
        input.replace(at, 1, odd_counts[below(odd_counts.size())]);
    } else if (way < 5) {
        input[at] = static_cast<char>(input[at] + static_cast<int>(below(7)) - 3);
    } else {
        input[at] = static_cast<char>(random_.bits());
    }
}

} // namespace karat::fuzz
