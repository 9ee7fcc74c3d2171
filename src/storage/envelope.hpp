// What the binary formats start with: eight letters, a version, and a checksum of all the rest.
#pragma once

#include <karat/error.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace karat::storage {

struct Envelope {
    std::string_view signature;
    std::uint32_t version;
    std::string_view what; ///< Such as "saved game".

    /// The first bytes of a file. Append the contents, and then call `seal`.
    [[nodiscard]] std::vector<std::byte> begin() const;
    static void seal(std::span<std::byte> file);

    [[nodiscard]] bool fits(std::span<const std::byte> file) const;
    /// The contents. Throws for another kind of file, a newer version or a wrong checksum.
    [[nodiscard]] std::span<const std::byte> open(std::span<const std::byte> file) const;
};

/// Throws if a file is of a later version than `known`.
void require_known_version(std::int64_t version, std::uint32_t known, std::string_view what);

/// Runs `action`, and has any error of its that names no file name this one.
template <typename Action>
auto naming_file(std::string_view file, Action action) {
    try {
        return action();
    } catch (const Error& error) {
        ErrorInfo info = error.info();
        info.file = info.file.empty() ? file : info.file;
        throw Error(std::move(info));
    }
}

} // namespace karat::storage
