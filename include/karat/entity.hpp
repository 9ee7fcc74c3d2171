#pragma once

#include <cstdint>

namespace karat {

/// A thing in a world. The default is null. Using one that was despawned is an error, even after
/// its place has been reused.
struct Entity {
    std::uint64_t id = 0; ///< Opaque. The same in every run with the same seed and input.

    friend constexpr bool operator==(Entity, Entity) = default;
    constexpr explicit operator bool() const { return id != 0; }
};

} // namespace karat
