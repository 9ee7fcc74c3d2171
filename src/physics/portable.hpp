// Physics in a saved game and in the hash. Bodies and joints are rebuilt from their components, so
// all that is left to keep is which pairs touch.
#pragma once

#include "physics/contacts.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace karat::physics {

template <typename S>
struct PortablePairs {
    /// 0 for none.
    static std::uint64_t hash(std::span<const Pair<S>> pairs);
    static void write(std::span<const Pair<S>> pairs, std::vector<std::byte>& bytes);
    static std::vector<Pair<S>> read(std::span<const std::byte> bytes);
};

} // namespace karat::physics
