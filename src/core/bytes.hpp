// Numbers as files store them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace karat {

/// Reads up to 8 bytes, least significant first.
inline std::uint64_t little_endian(std::span<const std::byte> bytes) {
    std::uint64_t value = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        value |= std::to_integer<std::uint64_t>(bytes[index]) << (8 * index);
    }
    return value;
}

inline std::uint64_t little_endian(std::string_view bytes) {
    return little_endian(std::as_bytes(std::span(bytes)));
}

} // namespace karat
