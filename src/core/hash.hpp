// XXH3: the same 64 bits on every platform. It is not for cryptography.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace karat {

/// To hash several pieces, pass each one's hash as the next one's seed.
std::uint64_t hash_bytes(std::span<const std::byte> bytes, std::uint64_t seed = 0);

std::uint64_t hash_text(std::string_view text);

} // namespace karat
