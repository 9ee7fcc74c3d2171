#include "paths/terrain.hpp"

#include "core/fail.hpp"

namespace karat::paths {

void check_area(CellRect area) {
    constexpr std::int64_t most = std::int64_t{1} << 22U;
    if (std::int64_t{area.width} * area.height > most) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("a grid of {} by {} cells is too large to search: the limit is {} cells",
                         area.width, area.height, most),
             "search a part of a large map with the option 'area'");
    }
}

Terrain::Terrain(const MapGrid& grid, CellRect cells)
    : lattice(grid), area(cells), stride_(cells.width + (2 * margin)) {
    check_area(area);
    costs.resize(static_cast<std::size_t>(stride_) *
                 static_cast<std::size_t>(area.height + (2 * margin)));
    const std::span steps = lattice.steps(true);
    for (const Cell sample : {Cell{0, 0}, Cell{1, 1}}) {
        for (std::size_t step = 0; step < steps.size(); ++step) {
            const Cell next = lattice.cell_of(lattice.site_of(sample) + steps[step]);
            offsets_[lattice.parity(sample)][step] = index_of(next) - index_of(sample);
        }
    }
}

bool Terrain::is_clear(Cell start, Cell goal, std::uint8_t most) const {
    if (!contains(area, start) || !contains(area, goal)) {
        return false;
    }
    const Site first = lattice.site_of(start);
    const Site line = lattice.site_of(goal) - first;
    const auto is_open = [&](Site offset) {
        const std::uint8_t found = cost(lattice.cell_of(first + offset));
        return offset == line || (found != wall && found <= most);
    };
    for (Site at; at != line;) {
        // The line leaves a cell by the edge that it meets first, or by two at a corner.
        Site exit;
        Site tied;
        std::int64_t soonest_gap = 1;
        std::int64_t soonest_speed = 0;
        for (const Site edge : lattice.edges()) {
            const std::int64_t speed = lattice.dot(line, edge);
            const std::int64_t gap = lattice.dot(at + at + edge, edge);
            const std::int64_t lateness = (gap * soonest_speed) - (soonest_gap * speed);
            if (speed > 0 && lateness < 0) {
                exit = tied = edge;
                soonest_gap = gap;
                soonest_speed = speed;
            } else if (speed > 0 && lateness == 0) {
                tied = edge;
            }
        }
        if (!is_open(at + exit) || !is_open(at + tied)) {
            return false;
        }
        at = at + exit;
    }
    return true;
}

Blockade::Blockade(Terrain& terrain, std::span<const Cell> cells) : terrain_(&terrain) {
    covered_.reserve(cells.size());
    for (const Cell cell : cells) {
        if (terrain.cost(cell) != wall) {
            const Terrain::Index index = terrain.index_of(cell);
            covered_.emplace_back(index, std::exchange(terrain.costs[index], wall));
        }
    }
}

Blockade::~Blockade() {
    for (const auto& [index, cost] : covered_) {
        terrain_->costs[index] = cost;
    }
}

} // namespace karat::paths
