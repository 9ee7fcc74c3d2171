#include "render/sprite_kernels.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace karat {

namespace {

Vec2 position_of(const Transform2D& transform) {
    return {transform.x, transform.y};
}

Vec2 position_of(const WorldTransform2D& transform) {
    return transform.position;
}

/// At least as much as the transform lengthens anything.
float stretch_of(const Transform2D& transform) {
    return std::max(std::abs(transform.scale_x), std::abs(transform.scale_y));
}

float stretch_of(const WorldTransform2D& transform) {
    const auto& [x, y, position] = transform;
    return std::sqrt((x.x * x.x) + (x.y * x.y) + (y.x * y.x) + (y.y * y.y));
}

/// The least and the greatest value of each field, ignoring NaN.
template <typename Transform>
std::pair<Transform, Transform> field_ranges(const Transform* transforms, std::uint32_t count) {
    // Four transforms at a time, as plain floats, fill vector registers exactly.
    constexpr std::size_t fields = sizeof(Transform) / sizeof(float);
    constexpr std::size_t lanes = fields * 4;
    std::array<float, lanes> low{};
    std::array<float, lanes> high{};
    low.fill(std::numeric_limits<float>::infinity());
    high.fill(-std::numeric_limits<float>::infinity());
    const auto take = [&](std::size_t lane, float value) {
        low[lane] = value < low[lane] ? value : low[lane];
        high[lane] = value > high[lane] ? value : high[lane];
    };
    const auto* values = reinterpret_cast<const float*>(transforms);
    for (std::uint32_t group = 0; group < count / 4; ++group, values += lanes) {
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            take(lane, values[lane]);
        }
    }
    std::array<float, fields> least{};
    std::array<float, fields> greatest{};
    for (std::size_t field = 0; field < fields; ++field) {
        least[field] = std::min({low[field], low[field + fields], low[field + (2 * fields)],
                                 low[field + (3 * fields)]});
        greatest[field] = std::max({high[field], high[field + fields], high[field + (2 * fields)],
                                    high[field + (3 * fields)]});
    }
    for (std::size_t rest = 0; rest < (count % 4) * fields; ++rest) {
        least[rest % fields] = std::min(least[rest % fields], values[rest]);
        greatest[rest % fields] = std::max(greatest[rest % fields], values[rest]);
    }
    return {std::bit_cast<Transform>(least), std::bit_cast<Transform>(greatest)};
}

template <typename Transform>
void measure(SpriteChunk& chunk, const Transform* transforms) {
    const auto [low, high] = field_ranges(transforms, chunk.rows);
    chunk.positions = Bounds{position_of(low), position_of(high)};
    auto extreme = std::bit_cast<std::array<float, sizeof(Transform) / sizeof(float)>>(low);
    const auto other = std::bit_cast<decltype(extreme)>(high);
    for (std::size_t field = 0; field < extreme.size(); ++field) {
        extreme[field] = std::max(std::abs(extreme[field]), std::abs(other[field]));
    }
    chunk.margin = chunk.max_reach * stretch_of(std::bit_cast<Transform>(extreme));
}

template <typename Transform>
std::uint32_t cull_rows(const SpriteChunk& chunk, const ChunkPoses<Transform>& poses,
                        const Bounds& view, std::uint8_t* rows) {
    const Vec2 middle = (view.low + view.high) * 0.5F;
    const Vec2 half = (view.high - view.low) * 0.5F;
    const std::uint32_t row_count = chunk.rows;
    // Two loops with no branches: which sprites are in view is not predictable.
    std::array<std::uint32_t, chunk_rows> in_view; // NOLINT(*-member-init): filled before use.
    const auto test = [&](std::uint32_t row, const Transform& transform) {
        const Vec2 offset = position_of(transform) - middle;
        const float gap = std::max(std::abs(offset.x) - half.x, std::abs(offset.y) - half.y);
        in_view[row] = gap <= chunk.reaches[row] * stretch_of(transform) ? 1 : 0;
    };
    for (std::uint32_t row = 0; row < row_count; ++row) {
        test(row, poses.at(row));
    }
    std::uint32_t count = 0;
    for (std::uint32_t row = 0; row < row_count; ++row) {
        rows[count] = static_cast<std::uint8_t>(row);
        count += in_view[row];
    }
    return count;
}

template <typename Transform>
std::uint32_t cull(SpriteChunk& chunk, const ChunkPoses<Transform>& poses, const Bounds& view,
                   std::uint8_t* rows) {
    if (!chunk.positions) {
        measure(chunk, poses.current);
    }
    if (view.contains(*chunk.positions)) {
        return chunk.rows;
    }
    if (poses.previous == nullptr && !view.overlaps(chunk.positions->grown(chunk.margin))) {
        return 0;
    }
    return cull_rows(chunk, poses, view, rows);
}

template <typename Transform>
void build(const VisibleRows& visible, const ChunkPoses<Transform> poses, BucketCursor* cursors) {
    const SpriteChunk& chunk = *visible.chunk;
    const std::uint32_t count = visible.count;
    const bool all = visible.all();
    BucketCursor& first = cursors[chunk.buckets[0]];
    if (all && chunk.one_bucket && first.next != nullptr && first.next_y == nullptr) {
        Instance* out = std::exchange(first.next, first.next + count);
        for (std::uint32_t row = 0; row < count; ++row) {
            out[row] = place(chunk.looks[row], to_affine(poses.at(row)));
        }
        return;
    }
    for (std::uint32_t i = 0; i < count; ++i) {
        const std::uint32_t row = all ? i : visible.rows[i];
        BucketCursor& cursor = cursors[chunk.buckets[row]];
        if (cursor.next == nullptr) {
            continue;
        }
        const WorldTransform2D transform = to_affine(poses.at(row));
        *cursor.next++ = place(chunk.looks[row], transform);
        if (cursor.next_y != nullptr) {
            *cursor.next_y++ = transform.position.y;
        }
    }
}

} // namespace

void cull_chunk(VisibleRows& visible, const Bounds& view, float alpha, std::uint32_t* counts) {
    SpriteChunk& chunk = *visible.chunk;
    visible.count = chunk.poses.visit(chunk.index, alpha, [&](const auto& poses) {
        return cull(chunk, poses, view, visible.rows.data());
    });
    if (chunk.one_bucket) {
        counts[chunk.buckets[0]] += visible.count;
        return;
    }
    const bool all = visible.all();
    for (std::uint32_t i = 0, count = visible.count; i < count; ++i) {
        ++counts[chunk.buckets[all ? i : visible.rows[i]]];
    }
}

void build_chunk(const VisibleRows& visible, float alpha, BucketCursor* cursors) {
    if (visible.count > 0) {
        visible.chunk->poses.visit(visible.chunk->index, alpha,
                                   [&](const auto& poses) { build(visible, poses, cursors); });
    }
}

} // namespace karat
