#include "paths/path_system.hpp"

#include "assets/registry.hpp"
#include "core/hash.hpp"
#include "ecs/world_impl.hpp"
#include "render/renderer.hpp"
#include "tilemap/limits.hpp"
#include "tilemap/map_system.hpp"

namespace karat {

using namespace paths;

namespace {

/// How many grids are kept, and how many flow fields for each. Large ones are dropped sooner.
constexpr std::size_t max_kept = 32;
constexpr std::size_t max_kept_cells = std::size_t{1} << 23U;

/// Hashes values one after another.
class Fingerprint {
public:
    template <typename... Values>
    explicit Fingerprint(const Values&... values) {
        (add(values), ...);
    }

    [[nodiscard]] std::uint64_t value() const { return hash_; }

private:
    template <typename Value>
    void add(const Value& value) {
        if constexpr (std::ranges::range<Value>) {
            add(value.size());
            if constexpr (std::is_trivially_copyable_v<std::ranges::range_value_t<Value>>) {
                hash_ = hash_bytes(std::as_bytes(std::span(value)), hash_);
            } else {
                std::ranges::for_each(value, [&](const auto& item) { add(item); });
            }
        } else {
            hash_ = hash_bytes(std::as_bytes(std::span(&value, 1)), hash_);
        }
    }

    std::uint64_t hash_ = 0;
};

/// Drops the entries that were used longest ago, but never the first.
template <typename Entry, typename Cells>
void trim(std::list<Entry>& entries, Cells cells_of) {
    std::size_t count = 0;
    std::size_t cells = 0;
    entries.remove_if([&](const Entry& entry) {
        cells += cells_of(entry);
        ++count;
        return count > 1 && (count > max_kept || cells > max_kept_cells);
    });
}

void check_options(const PathOptions& options) {
    if (!is_finite(options.max_cost) || options.max_cost < 0 || options.max_cells < 0) {
        fail(ErrorCode::InvalidArgument,
             "max_cost and max_cells must be positive numbers, or 0 for no limit");
    }
    const auto is_sound = [](std::int64_t start, std::int64_t length) {
        constexpr std::int64_t farthest = std::int64_t{4} * tilemap::max_coordinate;
        return length >= 0 && start >= -farthest && start + length <= farthest;
    };
    const auto [x, y, width, height] = options.area;
    if (!is_sound(x, width) || !is_sound(y, height)) {
        fail(ErrorCode::InvalidArgument, "the area is negative, or lies far outside every grid");
    }
}

} // namespace

PathSystem::PathSystem(MapSystem& maps) : world(maps.world), maps_(&maps) {
    world.id<CostGrid>();
}

CachedGrid& PathSystem::recall(Entity entity, std::uint64_t key) {
    const auto found = std::ranges::find_if(
        grids_, [&](const CachedGrid& grid) { return grid.key == key && grid.entity == entity; });
    if (found != grids_.end()) {
        grids_.splice(grids_.begin(), grids_, found);
    } else {
        grids_.push_front({.key = key, .entity = entity});
        trim(grids_,
             [](const CachedGrid& grid) { return grid.terrain ? grid.terrain->costs.size() : 0; });
    }
    return grids_.front();
}

CachedGrid& PathSystem::open_map(Entity entity, const PathOptions& options) {
    AssetRegistry& assets = maps_->renderer.assets;
    const Asset asset = world.read<TileMap>(entity).map;
    const tilemap::MapData& map = assets.get<tilemap::MapData>(asset);
    const AssetEntry& entry = assets.entry(asset);
    if (entry.failed) {
        throw Error(entry.error);
    }
    CachedGrid& grid =
        recall(entity, Fingerprint(asset, map.revision, options.area, options.layers, options.walls,
                                   options.solid_property, options.cost_property, options.shapes,
                                   options.empty_is_wall)
                           .value());
    if (!grid.map) {
        grid.shape = map.grid;
        grid.map.emplace(map, entry.path, options);
    }
    if (grid.map->update(maps_->edits.read(entity, asset), grid.terrain)) {
        grid.flows.clear();
    }
    return grid;
}

CostGrid PathSystem::cost_grid(Entity entity) const {
    if (!world.has<CostGrid>(entity)) {
        fail(ErrorCode::NotFound, "the entity is not a grid of costs",
             "make one with create_grid, or search an entity that has a TileMap");
    }
    // A script or a scene file can have written anything to it.
    const CostGrid plain = world.read<CostGrid>(entity);
    tilemap::check_grid(plain.shape());
    const std::size_t count = world.values().items(plain.costs).size();
    if (std::cmp_not_equal(count, std::int64_t{plain.width} * plain.height)) {
        fail(ErrorCode::InvalidState, fmt::format("a CostGrid of {} by {} cells has {} costs",
                                                  plain.width, plain.height, count));
    }
    return plain;
}

CachedGrid& PathSystem::open_plain(Entity entity, const PathOptions& options) {
    const CostGrid plain = cost_grid(entity);
    // A list's handle is a hash of its contents.
    CachedGrid& grid = recall(entity, Fingerprint(plain.costs, plain.orientation, plain.width,
                                                  plain.stagger_x, plain.stagger_even, options.area)
                                          .value());
    grid.shape = plain.shape();
    if (!grid.terrain) {
        const CellRect area = searched_area({0, 0, plain.width, plain.height}, options);
        Terrain& terrain = grid.terrain.emplace(grid.shape, area);
        const std::span costs = world.values().items(plain.costs);
        for (std::int32_t y = area.y; y < area.y + area.height; ++y) {
            std::copy_n(costs.begin() + (y * plain.width) + area.x, area.width,
                        &terrain.costs[terrain.index_of({area.x, y})]);
        }
    }
    return grid;
}

CachedGrid& PathSystem::open(Entity entity, const PathOptions& options) {
    world.impl().require_not_parallel("search a grid");
    check_options(options);
    return world.has<TileMap>(entity) ? open_map(entity, options) : open_plain(entity, options);
}

GridPose PathSystem::place(const CachedGrid& grid) const {
    return {grid.shape, world.world_transform_2d(grid.entity),
            grid.map ? grid.map->offset() : Vec2()};
}

std::shared_ptr<const Flow> PathSystem::flow(CachedGrid& grid, std::span<const Cell> goals,
                                             const PathOptions& options) {
    const std::uint64_t key =
        Fingerprint(goals, options.blocked, options.diagonal, options.max_cost, options.max_cells)
            .value();
    const auto found =
        std::ranges::find_if(grid.flows, [&](const auto& entry) { return entry.first == key; });
    if (found != grid.flows.end()) {
        grid.flows.splice(grid.flows.begin(), grid.flows, found);
    } else {
        const Blockade blockade(*grid.terrain, options.blocked);
        grid.flows.emplace_front(
            key, std::make_shared<const Flow>(search.flow(*grid.terrain, goals, options)));
        trim(grid.flows, [](const auto& entry) { return entry.second->entries.size(); });
    }
    return grid.flows.front().second;
}

} // namespace karat
