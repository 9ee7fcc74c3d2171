#include "paths/search.hpp"

#include "tilemap/tile_grid.hpp"

#include <algorithm>
#include <cmath>

namespace karat::paths {

namespace {

/// Leaves room in 32 bits for an estimate on top.
constexpr std::uint32_t highest_cost = 2'000'000'000;

constexpr auto is_later = [](const auto& a, const auto& b) {
    return a.priority != b.priority ? a.priority > b.priority : a.index > b.index;
};

/// Calls `visit(index, step, length)` for each neighbour, wall or not, that no corner is in the
/// way of.
template <typename Visit>
void each_neighbour(const Terrain& terrain, Terrain::Index index, Cell cell, bool diagonal,
                    Visit visit) {
    const auto& offsets = terrain.offsets(cell);
    const std::span steps = terrain.lattice.steps(diagonal);
    const std::size_t edges = terrain.lattice.edges().size();
    const auto is_open = [&](std::size_t edge) {
        return terrain.costs[index + offsets[edge % 4]] != wall;
    };
    for (std::size_t step = 0; step < steps.size(); ++step) {
        if (step < edges) {
            visit(index + offsets[step], steps[step], straight_step);
        } else if (is_open(step) && is_open(step + 1)) {
            visit(index + offsets[step], steps[step], diagonal_step);
        }
    }
}

} // namespace

void Search::begin(const Terrain& terrain, const PathOptions& options) {
    if (++round_ == 0) {
        nodes_.clear();
        round_ = 1;
    }
    nodes_.resize(std::max(nodes_.size(), terrain.costs.size()));
    heap_.clear();
    touched_.clear();
    const double limit = std::round(options.max_cost * straight_step);
    max_cost_ = options.max_cost > 0 && limit < highest_cost ? static_cast<std::uint32_t>(limit)
                                                             : highest_cost;
    max_cells_ = options.max_cells > 0 ? options.max_cells : INT32_MAX;
    searched_ = 0;
    hit_limit_ = false;
}

bool Search::improve(Index index, std::uint32_t cost, Index previous) {
    Node& node = nodes_[index];
    const bool is_known = node.round == round_;
    if (is_known && node.cost <= cost) {
        return false;
    }
    if (cost > max_cost_) {
        hit_limit_ = true;
        return false;
    }
    if (!is_known) {
        touched_.push_back(index);
    }
    node = {cost, previous, round_};
    return true;
}

void Search::push(Index index, std::uint32_t estimate) {
    const std::uint32_t cost = nodes_[index].cost;
    heap_.push_back({(std::uint64_t{cost + estimate} << 32U) | estimate, index, cost});
    std::ranges::push_heap(heap_, is_later);
}

bool Search::pop(Index& index) {
    while (!heap_.empty()) {
        std::ranges::pop_heap(heap_, is_later);
        const Waiting next = heap_.back();
        heap_.pop_back();
        if (next.cost != nodes_[next.index].cost) {
            continue; // A better way to it was found meanwhile.
        }
        if (searched_ == max_cells_) {
            hit_limit_ = true;
            return false;
        }
        ++searched_;
        index = next.index;
        return true;
    }
    return false;
}

std::vector<Cell> Search::trace(const Terrain& terrain, Index last) const {
    std::vector<Cell> cells;
    for (Index index = last; nodes_[index].previous != index; index = nodes_[index].previous) {
        cells.push_back(terrain.cell_of(index));
    }
    std::ranges::reverse(cells);
    return cells;
}

Path Search::find(const Terrain& terrain, Cell start, Cell goal, const PathOptions& options) {
    const bool is_walled = terrain.cost(goal) == wall && goal != start;
    if (!contains(terrain.area, start) || (is_walled && !options.nearest)) {
        return {};
    }
    const Lattice& lattice = terrain.lattice;
    const Site target = lattice.site_of(goal);
    const auto estimate = [&](Site site) {
        return static_cast<std::uint32_t>(lattice.length(target - site, options.diagonal));
    };
    // Nothing is nearer to a wall than the cells beside it, so the search can stop there.
    const std::uint32_t near_enough = is_walled ? straight_step : 0;

    begin(terrain, options);
    Index best = terrain.index_of(start);
    std::uint32_t best_estimate = estimate(lattice.site_of(start));
    improve(best, 0, best);
    push(best, best_estimate);
    for (Index index = 0; best_estimate > near_enough && pop(index);) {
        const Cell cell = terrain.cell_of(index);
        const Site site = lattice.site_of(cell);
        if (const std::uint32_t rest = estimate(site); rest < best_estimate) {
            best = index;
            best_estimate = rest;
        }
        const std::uint32_t so_far = nodes_[index].cost;
        each_neighbour(terrain, index, cell, options.diagonal,
                       [&](Index next, Site step, std::uint32_t length) {
                           const std::uint8_t cost = terrain.costs[next];
                           if (cost != wall && improve(next, so_far + (length * cost), index)) {
                               push(next, estimate(site + step));
                           }
                       });
    }

    Path path{.reached = best_estimate == 0,
              .gave_up = hit_limit_ && best_estimate > near_enough,
              .searched = searched_};
    if (path.reached || options.nearest) {
        path.cells = trace(terrain, best);
        path.cost = static_cast<double>(nodes_[best].cost) / straight_step;
    }
    return path;
}

Flow Search::flow(const Terrain& terrain, std::span<const Cell> goals, const PathOptions& options) {
    begin(terrain, options);
    for (const Cell goal : goals) {
        if (contains(terrain.area, goal)) {
            if (const Index index = terrain.index_of(goal); improve(index, 0, index)) {
                push(index, 0);
            }
        }
    }
    CellRect visited;
    for (Index index = 0; pop(index);) {
        const Cell cell = terrain.cell_of(index);
        visited = tilemap::enclose(visited, {cell.x - 2, cell.y - 2, 5, 5});
        const std::uint32_t so_far = nodes_[index].cost;
        // A goal may be a wall, such as a gate to storm.
        const std::uint32_t cost = std::max<std::uint32_t>(terrain.costs[index], 1);
        each_neighbour(
            terrain, index, cell, options.diagonal, [&](Index next, Site, std::uint32_t length) {
                // A wall gets a way out, for whoever is pushed into it, but none leads through it.
                if (improve(next, so_far + (length * cost), index) && terrain.costs[next] != wall) {
                    push(next, 0);
                }
            });
    }

    Flow flow;
    if (!touched_.empty()) {
        flow.area = tilemap::overlap(visited, terrain.area);
        flow.entries.resize(flow.index_of({flow.area.x, flow.area.y + flow.area.height}));
    }
    for (const Index index : touched_) {
        if (const Cell cell = terrain.cell_of(index); contains(flow.area, cell)) {
            const Cell next = terrain.cell_of(nodes_[index].previous);
            flow.entries[flow.index_of(cell)] = {nodes_[index].cost,
                                                 static_cast<std::int8_t>(next.x - cell.x),
                                                 static_cast<std::int8_t>(next.y - cell.y)};
        }
    }
    return flow;
}

void smooth(const Terrain& terrain, Cell start, std::vector<Cell>& cells) {
    std::vector<Cell> corners;
    Cell anchor = start;
    std::uint8_t cheapest = max_cell_cost;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        cheapest = std::min(cheapest, terrain.cost(cells[index]));
        if (index + 1 == cells.size() || terrain.cost(cells[index + 1]) > cheapest ||
            !terrain.is_clear(anchor, cells[index + 1], cheapest)) {
            anchor = corners.emplace_back(cells[index]);
            cheapest = max_cell_cost;
        }
    }
    cells = std::move(corners);
}

} // namespace karat::paths
