// For counting what a part of the engine holds.
#pragma once

#include <cstddef>

namespace karat {

/// The bytes that these vectors have taken, without what their items point to.
template <typename... Vectors>
std::size_t capacity_bytes(const Vectors&... vectors) {
    return ((vectors.capacity() * sizeof(typename Vectors::value_type)) + ...);
}

} // namespace karat
