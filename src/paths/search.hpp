// A* and Dijkstra's search over a terrain. Ties go by the cells' places, and by nothing else.
#pragma once

#include "paths/terrain.hpp"

#include <karat/paths.hpp>

namespace karat::paths {

/// The way from each cell of a block, in hundredths of a cost.
struct Flow {
    static constexpr std::uint32_t no_way = UINT32_MAX;

    struct Entry {
        std::uint32_t distance = no_way;
        /// To the next cell.
        std::int8_t columns = 0;
        std::int8_t rows = 0;
    };

    [[nodiscard]] Entry at(Cell cell) const {
        return contains(area, cell) ? entries[index_of(cell)] : Entry();
    }
    [[nodiscard]] std::size_t index_of(Cell cell) const {
        const std::int32_t index = ((cell.y - area.y) * area.width) + cell.x - area.x;
        return static_cast<std::size_t>(index);
    }

    /// Around the cells that the search reached.
    CellRect area;
    std::vector<Entry> entries;
};

/// Keeps its memory between searches, so that one costs only what it visits.
class Search {
public:
    /// Leaves `points` empty.
    Path find(const Terrain& terrain, Cell start, Cell goal, const PathOptions& options);
    Flow flow(const Terrain& terrain, std::span<const Cell> goals, const PathOptions& options);

private:
    using Index = Terrain::Index;

    struct Node {
        std::uint32_t cost = 0;
        /// Itself where the search began.
        Index previous = 0;
        /// It is untouched unless this is `round_`.
        std::uint32_t round = 0;
    };
    struct Waiting {
        /// The estimate of the whole way, over that of the rest.
        std::uint64_t priority;
        Index index;
        std::uint32_t cost;
    };

    void begin(const Terrain& terrain, const PathOptions& options);
    /// Notes a way to a cell, and returns true, if it is the best so far and within the limit.
    bool improve(Index index, std::uint32_t cost, Index previous);
    void push(Index index, std::uint32_t estimate);
    /// Takes the most promising cell. Returns false when none is left or the search gives up.
    bool pop(Index& index);
    [[nodiscard]] std::vector<Cell> trace(const Terrain& terrain, Index last) const;

    std::vector<Node> nodes_;
    std::vector<Waiting> heap_;
    std::vector<Index> touched_;
    std::uint32_t round_ = 0;
    std::uint32_t max_cost_ = 0;
    std::int32_t max_cells_ = 0;
    std::int32_t searched_ = 0;
    bool hit_limit_ = false;
};

/// Leaves out the cells that a straight line can skip without crossing dearer ground.
void smooth(const Terrain& terrain, Cell start, std::vector<Cell>& cells);

} // namespace karat::paths
