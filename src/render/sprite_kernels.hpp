// The two loops that every sprite entity passes through.
#pragma once

#include "render/sprite_cache.hpp"

#include <array>
#include <cstdint>

namespace karat {

/// The rows of one chunk that may be in view.
struct VisibleRows {
    SpriteChunk* chunk = nullptr;
    std::uint32_t count = 0;
    /// Not filled in when every row is visible.
    std::array<std::uint8_t, chunk_rows> rows{};

    [[nodiscard]] bool all() const { return count == chunk->rows; }
};

/// Where the next instance of a bucket goes.
struct BucketCursor {
    Instance* next = nullptr; ///< Null if the view does not show the bucket.
    float* next_y = nullptr;  ///< Null unless its layer is sorted by y.
};

/// Fills in `visible` for its chunk, and adds the rows to `counts`, by bucket. It may keep a sprite
/// that is just out of view, and never drops one that is in view.
void cull_chunk(VisibleRows& visible, const Bounds& view, float alpha, std::uint32_t* counts);

/// Writes an instance for each visible row through its bucket's cursor.
void build_chunk(const VisibleRows& visible, float alpha, BucketCursor* cursors);

} // namespace karat
