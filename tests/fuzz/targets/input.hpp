// The parts of an input, and what counts as a proper refusal of it.
#pragma once

#include <karat/error.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karat::fuzz {

/// Stands between an input's files or messages. Unlike a length, it survives a change of size.
constexpr std::string_view separator = "\n@@@";

std::vector<std::string_view> split(std::string_view text, std::string_view between = separator);

/// A part whose first line is its name.
struct NamedPart {
    explicit NamedPart(std::string_view part, char end_of_name = '\n');

    std::string_view name;
    std::string_view contents;
};

inline std::span<const std::byte> as_data(std::string_view text) {
    return std::as_bytes(std::span(text));
}
inline std::string as_input(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// A fault unless `holds`.
void expect(bool holds, const char* complaint);

/// Throws if it is the text of a library's exception, which the engine has only wrapped.
void require_own_words(std::string_view message);

/// Returns false if `action` throws Error, which is the one proper way to fail.
template <typename Action>
bool attempt(const Action& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        require_own_words(error.info().message);
        return false;
    }
}

/// Makes the checksum of a saved game or a binary scene file right.
std::string resealed(std::string_view file);

} // namespace karat::fuzz
