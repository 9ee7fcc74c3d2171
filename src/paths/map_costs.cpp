#include "paths/map_costs.hpp"

#include "core/fail.hpp"
#include "tilemap/limits.hpp"

#include <algorithm>
#include <cmath>

namespace karat::paths {

using namespace tilemap;

namespace {

constexpr CellRect everywhere{-max_coordinate, -max_coordinate, 2 * max_coordinate,
                              2 * max_coordinate};

bool lists(const std::vector<std::string>& names, const Layer& layer) {
    return std::ranges::find(names, layer.info.name) != names.end();
}

} // namespace

CellRect searched_area(CellRect whole, const PathOptions& options) {
    const CellRect area = is_empty(options.area) ? whole : overlap(whole, options.area);
    return is_empty(area) ? CellRect() : area;
}

MapCosts::MapCosts(const MapData& map, std::string path, const PathOptions& options)
    : map_(&map), path_(std::move(path)), options_(options) {
    for (const Layer& layer : map.layers) {
        const bool all_walls = lists(options.walls, layer);
        const bool is_read = all_walls || options.layers.empty() || lists(options.layers, layer);
        if (layer.info.kind == MapLayerKind::Tiles && is_read) {
            const std::string what = fmt::format("the layer '{}'", layer.info.name);
            layers_.push_back({&layer, judge(layer.info.properties, what), all_walls});
        }
    }
    for (const auto* names : {&options.layers, &options.walls}) {
        for (const std::string& name : *names) {
            if (std::ranges::none_of(layers_, [&](const ReadLayer& read) {
                    return read.layer->info.name == name;
                })) {
                throw Error({ErrorCode::NotFound,
                             fmt::format("the map has no tile layer named '{}'", name), path_});
            }
        }
    }
}

MapCosts::Verdict MapCosts::judge(const Properties& properties, std::string_view what) const {
    const auto refuse = [&](const MapProperty& property, std::string_view expected) {
        throw Error(
            {ErrorCode::InvalidArgument,
             fmt::format("the property '{}' of {} must be {}", property.name, what, expected),
             path_});
    };
    Verdict verdict;
    const MapProperty solid = find_property(properties, options_.solid_property);
    if (solid.type == PropertyType::Boolean) {
        verdict.solid = solid.boolean;
    } else if (solid.type != PropertyType::Missing) {
        refuse(solid, "a bool");
    }
    const MapProperty cost = find_property(properties, options_.cost_property);
    if (cost.type != PropertyType::Missing) {
        const bool is_integer = cost.type == PropertyType::Integer;
        const double number = is_integer ? static_cast<double>(cost.integer) : cost.number;
        if ((!is_integer && cost.type != PropertyType::Number) || number != std::floor(number) ||
            number < 0 || number > max_cell_cost) {
            refuse(cost, fmt::format("a whole number from 0 to {}", max_cell_cost));
        }
        verdict.cost = static_cast<std::uint8_t>(number);
    }
    return verdict;
}

const MapCosts::Verdict& MapCosts::judge_tile(std::uint32_t tile) {
    const std::uint32_t number = tile & tile_number_mask;
    if (const auto known = tiles_.find(number); known != tiles_.end()) {
        return known->second;
    }
    Verdict verdict;
    if (const FoundTile found = map_->find_tile(number); found.details != nullptr) {
        verdict = judge(found.details->properties,
                        fmt::format("tile {} of the tileset '{}'", found.id, found.tileset->name));
        if (!verdict.solid && options_.shapes && !found.details->shapes.empty()) {
            verdict.solid = true;
        }
    }
    return tiles_[number] = verdict;
}

CellRect MapCosts::whole_area() const {
    if (!map_->grid.infinite) {
        return {0, 0, map_->grid.width, map_->grid.height};
    }
    CellRect area;
    for (const Layer& layer : map_->layers) {
        area = enclose(area, layer.tiles.bounds());
    }
    // The edits' own bounds remember tiles that have since been taken away.
    const TileGrid nothing;
    for (const ReadLayer& read : layers_) {
        LayerTiles{&nothing, &read.changes}.each(everywhere, [&](Cell cell, std::uint32_t) {
            area = enclose(area, {cell.x, cell.y, 1, 1});
        });
    }
    return area;
}

std::vector<CellRect> MapCosts::follow(const MapEdit& edit) {
    std::vector<CellRect> chunks;
    for (ReadLayer& read : layers_) {
        const auto found = edit.layers.find(read.layer->info.id);
        const std::uint64_t hash = found != edit.layers.end() ? found->second.tiles_hash : 0;
        if (hash == read.changes_hash) {
            continue;
        }
        const TileGrid before =
            std::exchange(read.changes, hash != 0 ? found->second.tiles : TileGrid(unchanged));
        read.changes_hash = hash;
        const auto compare = [&](CellRect part, const TileGrid::Chunk&) {
            if (before.find({part.x, part.y}) != read.changes.find({part.x, part.y})) {
                chunks.push_back(part);
            }
        };
        before.each_chunk(everywhere, compare);
        read.changes.each_chunk(everywhere, compare);
    }
    return chunks;
}

bool MapCosts::paint(CellRect cells, Terrain& terrain) {
    struct Stack {
        bool has_tile = false;
        bool solid = false;
        bool in_walls = false;
        std::uint8_t cost = 1;
    };
    if (is_empty(cells)) {
        return false;
    }
    std::vector<Stack> stacks(static_cast<std::size_t>(cells.width) *
                              static_cast<std::size_t>(cells.height));
    for (const ReadLayer& read : layers_) {
        LayerTiles{&read.layer->tiles, &read.changes}.each(cells, [&](Cell at, std::uint32_t tile) {
            const std::int32_t index = ((at.y - cells.y) * cells.width) + at.x - cells.x;
            Stack& stack = stacks[static_cast<std::size_t>(index)];
            const Verdict& own = judge_tile(tile);
            stack = {.has_tile = true,
                     .solid = own.solid.value_or(read.verdict.solid.value_or(stack.solid)),
                     .in_walls = stack.in_walls || read.all_walls,
                     .cost = own.cost.value_or(read.verdict.cost.value_or(stack.cost))};
        });
    }
    bool changed = false;
    auto stack = stacks.begin();
    for (std::int32_t y = cells.y; y < cells.y + cells.height; ++y) {
        for (std::int32_t x = cells.x; x < cells.x + cells.width; ++x, ++stack) {
            const bool is_wall =
                stack->solid || stack->in_walls || (options_.empty_is_wall && !stack->has_tile);
            const std::uint8_t cost = is_wall ? wall : stack->cost;
            changed |= std::exchange(terrain.costs[terrain.index_of({x, y})], cost) != cost;
        }
    }
    return changed;
}

bool MapCosts::update(const MapEdit& edit, std::optional<Terrain>& terrain) {
    std::vector<CellRect> parts = follow(edit);
    if (terrain && parts.empty()) {
        return false;
    }
    // If a tile's property is refused, no half-painted terrain stays behind.
    std::optional<Terrain> working = std::exchange(terrain, std::nullopt);
    const CellRect area = searched_area(whole_area(), options_);
    bool changed = !working || working->area != area;
    if (changed) {
        working.emplace(map_->grid, area);
        parts = {area};
    }
    for (const CellRect part : parts) {
        changed |= paint(overlap(part, area), *working);
    }
    terrain = std::move(working);
    return changed;
}

} // namespace karat::paths
