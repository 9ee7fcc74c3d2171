// A layer's tiles, in chunks that exist only where there are any.
#pragma once

#include <karat/tilemap.hpp>

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

namespace karat::tilemap {

/// Makes `shared` the only owner of its value, by copying it if need be.
template <typename Value>
Value& writable(std::shared_ptr<Value>& shared) {
    if (shared.use_count() != 1) {
        shared = shared ? std::make_shared<Value>(*shared) : std::make_shared<Value>();
    }
    return *shared;
}

inline bool is_empty(CellRect cells) {
    return cells.width <= 0 || cells.height <= 0;
}
CellRect overlap(CellRect a, CellRect b);
/// An empty block adds nothing.
CellRect enclose(CellRect a, CellRect b);

/// Copies share their chunks until one of them writes.
class TileGrid {
public:
    static constexpr std::int32_t side = 32;
    using Chunk = std::array<std::uint32_t, std::size_t{side} * side>;

    TileGrid() = default;
    /// `blank` is in every cell at first.
    explicit TileGrid(std::uint32_t blank) : blank_(blank) {}

    /// The first cell of the chunk that holds `cell`.
    static Cell corner_of(Cell cell) { return {cell.x & -side, cell.y & -side}; }
    static std::size_t index_of(Cell cell) {
        return (static_cast<std::size_t>(cell.y & (side - 1)) * side) +
               static_cast<std::size_t>(cell.x & (side - 1));
    }

    [[nodiscard]] std::uint32_t at(Cell cell) const;
    void set(Cell cell, std::uint32_t tile);
    /// The chunk that holds a cell, or null.
    [[nodiscard]] const Chunk* find(Cell cell) const;
    [[nodiscard]] std::size_t chunk_count() const { return slots_.size(); }
    [[nodiscard]] std::size_t memory_size() const {
        return slots_.size() * (sizeof(Slot) + sizeof(Chunk));
    }
    /// Around every cell that has been set, in blocks of 16 by 16 as Tiled reckons it.
    [[nodiscard]] CellRect bounds() const { return bounds_; }

    /// Calls `visit(part, chunk)` for each chunk that holds a part of `cells`. Empty space costs
    /// nothing.
    template <typename Visit>
    void each_chunk(CellRect cells, Visit visit) const {
        if (is_empty(cells)) {
            return;
        }
        const Cell first = corner_of({cells.x, cells.y});
        auto slot = seek(first);
        while (slot != slots_.end() && slot->corner.y < cells.y + cells.height) {
            const auto [x, y] = slot->corner;
            if (x < first.x) {
                slot = seek({first.x, y});
            } else if (x >= cells.x + cells.width) {
                slot = seek({first.x, y + side});
            } else {
                visit(overlap(cells, {x, y, side, side}), *slot->chunk);
                ++slot;
            }
        }
    }

private:
    struct Slot {
        Cell corner;
        std::shared_ptr<Chunk> chunk;
    };

    /// The first slot that is not before this corner.
    [[nodiscard]] std::vector<Slot>::const_iterator seek(Cell corner) const;

    /// Row by row.
    std::vector<Slot> slots_;
    /// Writes tend to follow one another.
    std::size_t last_written_ = 0;
    std::uint32_t blank_ = 0;
    CellRect bounds_;
};

/// In a grid of changes, a cell that still has the map's own tile.
constexpr std::uint32_t unchanged = UINT32_MAX;

/// A layer's tiles as they are now: the map's own, under an entity's changes.
struct LayerTiles {
    const TileGrid* own;
    const TileGrid* changes; ///< Null if there are none.

    [[nodiscard]] std::uint32_t at(Cell cell) const {
        const std::uint32_t changed = changes != nullptr ? changes->at(cell) : unchanged;
        return changed != unchanged ? changed : own->at(cell);
    }

    /// Calls `visit(cell, tile)` for each tile in a block, chunk by chunk.
    template <typename Visit>
    void each(CellRect cells, Visit visit) const {
        own->each_chunk(cells, [&](CellRect part, const TileGrid::Chunk& chunk) {
            const auto* changed = changes != nullptr ? changes->find({part.x, part.y}) : nullptr;
            if (changed == nullptr) {
                each_in_chunk(part, &chunk, chunk, visit);
            }
        });
        if (changes == nullptr) {
            return;
        }
        changes->each_chunk(cells, [&](CellRect part, const TileGrid::Chunk& chunk) {
            each_in_chunk(part, own->find({part.x, part.y}), chunk, visit);
        });
    }

private:
    template <typename Visit>
    static void each_in_chunk(CellRect part, const TileGrid::Chunk* under,
                              const TileGrid::Chunk& over, Visit& visit) {
        for (std::int32_t y = part.y; y < part.y + part.height; ++y) {
            for (std::int32_t x = part.x; x < part.x + part.width; ++x) {
                const std::size_t index = TileGrid::index_of({x, y});
                std::uint32_t tile = over[index];
                if (tile == unchanged) {
                    tile = under != nullptr ? (*under)[index] : 0;
                }
                if (tile != 0) {
                    visit(Cell{x, y}, tile);
                }
            }
        }
    }
};

} // namespace karat::tilemap
