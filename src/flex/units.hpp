// Layout counts in whole 64ths of a pixel, as browsers do. Sums are then exact in any order, so a
// result that is patched equals one that is worked out afresh.
#pragma once

#include "flex/tree.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

namespace karat::flex {

/// Each length is at most `longest`, so that eight can be added.
using Unit = std::int32_t;
/// For totals over any number of boxes.
using Sum = std::int64_t;

constexpr Unit units_per_pixel = 64;
constexpr Unit longest = static_cast<Unit>(max_length) * units_per_pixel;
/// A size that is not known yet, or is left to the content.
constexpr Unit indefinite = -1;

/// Indices of the axes.
constexpr std::size_t horizontal = 0;
constexpr std::size_t vertical = 1;
using Pair = std::array<Unit, 2>;

constexpr Unit saturate(Sum value) {
    return static_cast<Unit>(std::clamp<Sum>(value, -longest, longest));
}

/// Rounds toward zero. NaN gives 0.
inline Unit whole_units(double units) {
    return std::isnan(units) ? 0 : static_cast<Unit>(std::clamp<double>(units, -longest, longest));
}

inline Unit to_units(float in_pixels) {
    return whole_units(double{in_pixels} * units_per_pixel);
}

constexpr float to_pixels(Unit units) {
    return static_cast<float>(units) / units_per_pixel;
}

/// Nothing for auto, or for a percentage of an indefinite size.
inline std::optional<Unit> resolve(Length length, Unit whole) {
    if (length.unit == LengthUnit::Pixels) {
        return to_units(length.value);
    }
    if (length.unit == LengthUnit::Auto || whole == indefinite) {
        return std::nullopt;
    }
    return whole_units(static_cast<float>(whole) * length.value / 100);
}

constexpr bool is_auto(Length length) {
    return length.unit == LengthUnit::Auto;
}
constexpr bool is_percent(Length length) {
    return length.unit == LengthUnit::Percent;
}

/// Padding or margins, by axis.
struct Sides {
    Pair before{}; ///< Left and top.
    Pair after{};  ///< Right and bottom.

    [[nodiscard]] constexpr Unit sum(std::size_t axis) const { return before[axis] + after[axis]; }
    friend constexpr bool operator==(const Sides&, const Sides&) = default;
};

/// A rectangle by its corners. The default holds nothing, wherever it is moved to.
struct Bounds {
    Pair low{3 * longest, 3 * longest};
    Pair high{-3 * longest, -3 * longest};

    /// Takes in `other`, moved by `offset`.
    constexpr void include(const Bounds& other, Pair offset = {}) {
        for (const std::size_t axis : {horizontal, vertical}) {
            low[axis] = std::min(low[axis], other.low[axis] + offset[axis]);
            high[axis] = std::max(high[axis], other.high[axis] + offset[axis]);
        }
    }
    /// The same corners, moved by `offset` and cut to `longest`.
    [[nodiscard]] constexpr Bounds moved(Pair offset) const {
        const auto move = [&](Pair corner) -> Pair {
            return {saturate(Sum{corner[0]} + offset[0]), saturate(Sum{corner[1]} + offset[1])};
        };
        return {move(low), move(high)};
    }
    [[nodiscard]] constexpr bool holds(const Bounds& other) const {
        return low[0] <= other.low[0] && low[1] <= other.low[1] && high[0] >= other.high[0] &&
               high[1] >= other.high[1];
    }
    [[nodiscard]] constexpr bool has_area() const { return low[0] < high[0] && low[1] < high[1]; }
};

/// The least and the most that a size may be, or a min-content and a max-content width.
struct Range {
    Unit min = 0;
    Unit max = longest;

    /// The minimum wins where they cross.
    [[nodiscard]] constexpr Unit clamp(Sum value) const {
        return static_cast<Unit>(std::max<Sum>(min, std::min<Sum>(value, max)));
    }
    friend constexpr bool operator==(Range, Range) = default;
};

} // namespace karat::flex
