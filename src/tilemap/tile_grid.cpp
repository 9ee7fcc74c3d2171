#include "tilemap/tile_grid.hpp"

#include <utility>

namespace karat::tilemap {

CellRect overlap(CellRect a, CellRect b) {
    const std::int32_t x = std::max(a.x, b.x);
    const std::int32_t y = std::max(a.y, b.y);
    return {x, y, std::min(a.x + a.width, b.x + b.width) - x,
            std::min(a.y + a.height, b.y + b.height) - y};
}

CellRect enclose(CellRect a, CellRect b) {
    if (is_empty(a) || is_empty(b)) {
        return is_empty(a) ? b : a;
    }
    const std::int32_t x = std::min(a.x, b.x);
    const std::int32_t y = std::min(a.y, b.y);
    return {x, y, std::max(a.x + a.width, b.x + b.width) - x,
            std::max(a.y + a.height, b.y + b.height) - y};
}

std::vector<TileGrid::Slot>::const_iterator TileGrid::seek(Cell corner) const {
    return std::ranges::lower_bound(
        slots_, std::pair(corner.y, corner.x), {},
        [](const Slot& slot) { return std::pair(slot.corner.y, slot.corner.x); });
}

const TileGrid::Chunk* TileGrid::find(Cell cell) const {
    const auto slot = seek(corner_of(cell));
    return slot != slots_.end() && slot->corner == corner_of(cell) ? slot->chunk.get() : nullptr;
}

std::uint32_t TileGrid::at(Cell cell) const {
    const Chunk* chunk = find(cell);
    return chunk != nullptr ? (*chunk)[index_of(cell)] : blank_;
}

void TileGrid::set(Cell cell, std::uint32_t tile) {
    const Cell corner = corner_of(cell);
    if (slots_.empty() || slots_[last_written_].corner != corner) {
        auto slot = seek(corner);
        if (slot == slots_.end() || slot->corner != corner) {
            if (tile == blank_) {
                return;
            }
            slot = slots_.insert(slot, {corner, std::make_shared<Chunk>()});
            slot->chunk->fill(blank_);
        }
        last_written_ = static_cast<std::size_t>(slot - slots_.begin());
    }
    writable(slots_[last_written_].chunk)[index_of(cell)] = tile;
    if (tile != blank_) {
        constexpr std::int32_t block = 16;
        bounds_ = enclose(bounds_, {cell.x & -block, cell.y & -block, block, block});
    }
}

} // namespace karat::tilemap
