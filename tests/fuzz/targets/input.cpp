#include "fuzz/targets/input.hpp"

#include "storage/saved_world.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace karat::fuzz {

std::vector<std::string_view> split(std::string_view text, std::string_view between) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(between); end != std::string_view::npos;
         end = text.find(between)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + between.size());
    }
    parts.push_back(text);
    return parts;
}

NamedPart::NamedPart(std::string_view part, char end_of_name)
    : name(part.substr(0, part.find(end_of_name))),
      contents(part.substr(std::min(name.size() + 1, part.size()))) {}

void expect(bool holds, const char* complaint) {
    if (!holds) {
        throw std::logic_error(complaint);
    }
}

void require_own_words(std::string_view message) {
    constexpr auto phrases = std::to_array<std::string_view>(
        {"basic_string", "vector::_M_", "vector::reserve", "map::at", "array::at", "std::get:",
         "bad optional access", "bad_function_call", "cannot create std::", "not enough memory",
         "json.exception.type_error", "json.exception.out_of_range", "filesystem error"});
    for (const std::string_view phrase : phrases) {
        // Not `find`, from whose memcmp libFuzzer would learn to put the phrase in a name.
        if (!std::ranges::search(message, phrase).empty()) {
            throw std::runtime_error("a library's exception was passed on: " +
                                     std::string(message));
        }
    }
}

std::string resealed(std::string_view file) {
    std::string sealed(file);
    if (file.starts_with("KARAT") && file.size() >= storage::save_envelope.begin().size()) {
        storage::Envelope::seal(std::as_writable_bytes(std::span(sealed)));
    }
    return sealed;
}

} // namespace karat::fuzz
