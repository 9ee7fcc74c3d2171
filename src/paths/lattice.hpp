// Which cells are neighbours, and how far apart cells are, in each orientation.
#pragma once

#include <karat/tilemap.hpp>

#include <array>
#include <cstdlib>
#include <span>

namespace karat::paths {

/// The lengths of steps. Whole numbers add up the same in any order.
constexpr std::uint32_t straight_step = 100;
constexpr std::uint32_t diagonal_step = 141;

/// A cell along two straight axes, where every cell has its neighbours at the same offsets. On a
/// map with shifted rows or columns, these axes are slanted.
struct Site {
    std::int64_t u = 0;
    std::int64_t v = 0;

    friend constexpr bool operator==(Site, Site) = default;
    friend constexpr Site operator+(Site a, Site b) { return {a.u + b.u, a.v + b.v}; }
    friend constexpr Site operator-(Site a, Site b) { return {a.u - b.u, a.v - b.v}; }
};

/// The first four cross an edge. Each later one, `4 + n`, lies between `n` and the one after that.
constexpr std::array<Site, 8> square_steps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr std::array<Site, 6> hexagon_steps{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

class Lattice {
public:
    explicit Lattice(const MapGrid& grid)
        : hexagonal_(grid.orientation == MapOrientation::Hexagonal),
          staggered_(hexagonal_ || grid.orientation == MapOrientation::Staggered),
          by_columns_(grid.stagger_x), even_(grid.stagger_even ? 1 : 0) {}

    [[nodiscard]] Site site_of(Cell cell) const {
        if (!staggered_) {
            return {cell.x, cell.y};
        }
        const std::int64_t line = by_columns_ ? cell.x : cell.y;
        const std::int64_t along = by_columns_ ? cell.y : cell.x;
        const std::int64_t halves = (2 * along) + (even_ != 0 ? -(line & 1) : (line & 1));
        return {(line + halves) / 2, (line - halves) / 2};
    }
    [[nodiscard]] Cell cell_of(Site site) const {
        if (!staggered_) {
            return {static_cast<std::int32_t>(site.u), static_cast<std::int32_t>(site.v)};
        }
        const auto line = static_cast<std::int32_t>(site.u + site.v);
        const auto along = static_cast<std::int32_t>((site.u - site.v + even_) >> 1);
        return by_columns_ ? Cell{line, along} : Cell{along, line};
    }
    /// 0 or 1. Cells with the same answer have their neighbours at the same rows and columns.
    [[nodiscard]] std::size_t parity(Cell cell) const {
        return static_cast<std::size_t>((by_columns_ ? cell.x : cell.y) & 1);
    }

    /// The steps that cross an edge, and then any that cross a corner.
    [[nodiscard]] std::span<const Site> steps(bool diagonal) const {
        return hexagonal_ ? std::span<const Site>(hexagon_steps)
                          : std::span<const Site>(square_steps).first(diagonal ? 8 : 4);
    }
    [[nodiscard]] std::span<const Site> edges() const { return steps(false); }

    /// The length of the shortest way over open ground.
    [[nodiscard]] std::int64_t length(Site offset, bool diagonal) const {
        const std::int64_t u = std::abs(offset.u);
        const std::int64_t v = std::abs(offset.v);
        if (hexagonal_) {
            return straight_step * (u + v + std::abs(offset.u + offset.v)) / 2;
        }
        const std::int64_t saved = diagonal ? (2 * straight_step) - diagonal_step : 0;
        return (straight_step * (u + v)) - (saved * (u < v ? u : v));
    }
    /// Twice the dot product of two offsets, as if the cells were regular.
    [[nodiscard]] std::int64_t dot(Site a, Site b) const {
        return (2 * ((a.u * b.u) + (a.v * b.v))) + (hexagonal_ ? (a.u * b.v) + (a.v * b.u) : 0);
    }

private:
    bool hexagonal_;
    bool staggered_;
    bool by_columns_;
    std::int64_t even_;
};

} // namespace karat::paths
