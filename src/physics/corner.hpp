#pragma once

#include "physics/character_probe.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace karat::physics {

/// The most surfaces that a character's motion slides along.
constexpr std::size_t max_slides = 6;

/// The surfaces that one motion has met.
template <typename S>
class Corner {
public:
    using Vec = S::Vec;

    /// Adds a surface that `motion` runs along, and returns what the earlier ones leave of it.
    Vec confine(Vec motion, Vec normal) {
        const auto blocks = [&](Vec other) { return dot(motion, other) < -1e-4F * length(motion); };
        const std::span<const Vec> earlier(normals_.data(), count_);
        normals_.at(count_++) = normal;
        const auto other = std::ranges::find_if(earlier, blocks);
        if (other == earlier.end()) {
            return motion;
        }
        if constexpr (!is_2d<S>) {
            const Vec crease = direction_of(cross(normal, *other));
            motion = crease * dot(motion, crease);
        }
        return std::ranges::any_of(earlier, blocks) ? Vec{} : motion;
    }

private:
    std::array<Vec, max_slides> normals_{};
    std::size_t count_ = 0;
};

} // namespace karat::physics
