// The cost of each cell of a grid, laid out for searching.
#pragma once

#include "paths/lattice.hpp"

#include <utility>
#include <vector>

namespace karat::paths {

constexpr std::uint8_t wall = 0;
constexpr std::int32_t max_cell_cost = 255;

/// Throws if a block has too many cells to search.
void check_area(CellRect area);

inline bool contains(CellRect area, Cell cell) {
    return cell.x >= area.x && cell.y >= area.y && cell.x < area.x + area.width &&
           cell.y < area.y + area.height;
}

/// Cells are numbered row by row, inside a margin of walls that saves checking the edges.
class Terrain {
public:
    using Index = std::uint32_t;

    /// All walls.
    Terrain(const MapGrid& grid, CellRect cells);

    [[nodiscard]] Index index_of(Cell cell) const {
        return static_cast<Index>(((cell.y - area.y + margin) * stride_) + cell.x - area.x +
                                  margin);
    }
    [[nodiscard]] Cell cell_of(Index index) const {
        const auto number = static_cast<std::int32_t>(index);
        return {(number % stride_) + area.x - margin, (number / stride_) + area.y - margin};
    }
    /// What each of the lattice's steps adds to this cell's index. The sums wrap around.
    [[nodiscard]] const std::array<Index, 8>& offsets(Cell cell) const {
        return offsets_[lattice.parity(cell)];
    }
    [[nodiscard]] std::uint8_t cost(Cell cell) const {
        return contains(area, cell) ? costs[index_of(cell)] : wall;
    }
    /// Whether the line between two cells' middles touches only open cells of at most this cost,
    /// apart from those two.
    [[nodiscard]] bool is_clear(Cell start, Cell goal, std::uint8_t most) const;

    Lattice lattice;
    CellRect area;
    std::vector<std::uint8_t> costs;

private:
    /// A diagonal step on a staggered map goes two rows.
    static constexpr std::int32_t margin = 2;

    std::int32_t stride_;
    std::array<std::array<Index, 8>, 2> offsets_{};
};

/// Makes some cells walls for as long as it lives.
class Blockade {
public:
    Blockade(Terrain& terrain, std::span<const Cell> cells);
    Blockade(const Blockade&) = delete;
    Blockade& operator=(const Blockade&) = delete;
    ~Blockade();

private:
    Terrain* terrain_;
    std::vector<std::pair<Terrain::Index, std::uint8_t>> covered_;
};

} // namespace karat::paths
