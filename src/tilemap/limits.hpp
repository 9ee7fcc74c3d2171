// What a map may hold. docs/tilemaps.md repeats these.
#pragma once

#include <cstddef>
#include <cstdint>

namespace karat::tilemap {

/// How far a cell may be from (0, 0), in columns or rows.
constexpr std::int32_t max_coordinate = 1 << 20;
/// In one layer of a file, or in one call.
constexpr std::int64_t max_block_cells = std::int64_t{1} << 26;
/// In all of a file's layers.
constexpr std::int64_t max_map_cells = std::int64_t{1} << 27;
/// Of a tile, a margin or a spacing, in pixels.
constexpr std::int32_t max_tile_side = 16384;
/// How far outside its tile a collision shape still collides, in pixels.
constexpr std::int32_t max_shape_overhang = 1024;
/// Of a position, a size or a factor in a file.
constexpr double max_real = 1e9;
/// Of groups in groups, and of classes in classes.
constexpr std::int32_t max_nesting = 64;
constexpr std::size_t max_layers = 4096;
constexpr std::size_t max_tilesets = 4096;
/// Outline points and properties that a map's objects may have in all, since templates and tiles
/// let a small file repeat a long list many times.
constexpr std::size_t max_object_parts = std::size_t{1} << 22U;
/// Tiles and images that maps may add to one view.
constexpr std::size_t max_view_instances = std::size_t{1} << 21U;

} // namespace karat::tilemap
