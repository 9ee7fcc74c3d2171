#include "render/lanes.hpp"
#include "render/sprite_kernels.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace karat {

namespace {

using lanes::Floats;

/// A moving chunk that was wholly in view is drawn whole for up to this many frames before it is
/// measured again. A wrong guess only sends the GPU sprites that it then clips.
constexpr std::uint32_t most_trusted_frames = 32;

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

/// The least and the greatest of some values, ignoring NaN.
class Range {
public:
    void take(Floats values) {
        low_ = lanes::min(values, low_);
        high_ = lanes::max(values, high_);
    }
    [[nodiscard]] float low() const { return std::min({low_[0], low_[1], low_[2], low_[3]}); }
    [[nodiscard]] float high() const { return std::max({high_[0], high_[1], high_[2], high_[3]}); }

private:
    Floats low_ = lanes::splat(std::numeric_limits<float>::infinity());
    Floats high_ = -low_;
};

void find_bounds(SpriteChunk& chunk) {
    const auto& [xs, ys, radii] = chunk.footprints;
    Range lefts;
    Range rights;
    Range tops;
    Range bottoms;
    for (std::uint32_t row = 0; row < chunk.rows; row += 4) {
        const Floats radius = lanes::load(&radii[row]);
        lefts.take(lanes::load(&xs[row]) - radius);
        rights.take(lanes::load(&xs[row]) + radius);
        tops.take(lanes::load(&ys[row]) - radius);
        bottoms.take(lanes::load(&ys[row]) + radius);
    }
    chunk.outer = {{lefts.low(), tops.low()}, {rights.high(), bottoms.high()}};
    chunk.inner = {{rights.low(), bottoms.low()}, {lefts.high(), tops.high()}};
}

template <typename Transform>
void measure(SpriteChunk& chunk, const ChunkPoses<Transform> poses) {
    auto& [xs, ys, radii] = chunk.footprints;
    const std::uint32_t rows = chunk.rows;
    for (std::uint32_t row = 0; row < rows; ++row) {
        Vec2 position = position_of(poses.current[row]);
        float stretch = stretch_of(poses.current[row]);
        if (poses.previous != nullptr) {
            position = mix(position_of(poses.previous[row]), position, poses.alpha);
            stretch = std::max(stretch, stretch_of(poses.previous[row]));
        }
        xs[row] = position.x;
        ys[row] = position.y;
        radii[row] = chunk.look(row).reach * stretch;
    }
    // No view holds NaN, so the loops need no special case for the last rows.
    std::fill(radii.begin() + rows, radii.end(), std::numeric_limits<float>::quiet_NaN());
    find_bounds(chunk);
    // A chunk that glides is somewhere else in each frame.
    chunk.measured = poses.previous == nullptr;
    // Staggered, so that no frame measures every chunk.
    chunk.trusted_frames = most_trusted_frames - (chunk.index % (most_trusted_frames / 2));
}

std::uint32_t cull_rows(const SpriteChunk& chunk, const Bounds& view, std::uint8_t* rows) {
    const auto& [xs, ys, radii] = chunk.footprints;
    const Vec2 middle = (view.low + view.high) * 0.5F;
    const Vec2 half = (view.high - view.low) * 0.5F;
    const std::uint32_t row_count = chunk.rows;
    std::uint32_t count = 0;
    for (std::uint32_t first = 0; first < row_count; first += 64) {
        std::uint64_t in_view = 0;
        for (std::uint32_t offset = 0; offset < 64; offset += 4) {
            const std::uint32_t row = first + offset;
            const Floats gap = lanes::max(lanes::abs(lanes::load(&xs[row]) - middle.x) - half.x,
                                          lanes::abs(lanes::load(&ys[row]) - middle.y) - half.y);
            in_view |= lanes::bits(gap <= lanes::load(&radii[row])) << offset;
        }
        for (; in_view != 0; in_view &= in_view - 1) {
            rows[count++] = static_cast<std::uint8_t>(first + std::countr_zero(in_view));
        }
    }
    return count;
}

std::uint32_t cull(SpriteChunk& chunk, const Bounds& view, float alpha, std::uint8_t* rows) {
    if (!chunk.measured) {
        if (chunk.trusted_frames > 0 && view.contains(chunk.inner)) {
            return chunk.rows;
        }
        chunk.poses.visit(chunk.index, alpha, [&](const auto& poses) { measure(chunk, poses); });
    }
    if (view.contains(chunk.inner)) {
        return chunk.rows;
    }
    return view.overlaps(chunk.outer) ? cull_rows(chunk, view, rows) : 0;
}

} // namespace

void cull_chunk(VisibleRows& visible, const Bounds& view, float alpha, std::uint32_t* counts) {
    SpriteChunk& chunk = *visible.chunk;
    visible.count = cull(chunk, view, alpha, visible.rows.data());
    if (chunk.one_bucket) {
        counts[chunk.buckets[0]] += visible.count;
        return;
    }
    const bool all = visible.all();
    for (std::uint32_t i = 0, count = visible.count; i < count; ++i) {
        ++counts[chunk.buckets[all ? i : visible.rows[i]]];
    }
}

} // namespace karat
