#include "render/lanes.hpp"
#include "render/sprite_kernels.hpp"

#include <bit>
#include <utility>

namespace karat {

namespace {

using lanes::Floats;

/// Two neighbouring 32-bit values, twice.
Floats load_pair(const void* pair) {
    double both = 0;
    std::memcpy(&both, pair, sizeof both);
    using Doubles = double __attribute__((vector_size(16)));
    return reinterpret_cast<Floats>(Doubles{both, both});
}

/// Whether all that happens between two poses is an upright slide, as for most sprites.
bool only_slides(const Transform2D& from, const Transform2D& to) {
    const auto scales = [](const Transform2D& transform) {
        return std::bit_cast<std::uint64_t>(Vec2{transform.scale_x, transform.scale_y});
    };
    const auto turned =
        std::bit_cast<std::uint32_t>(from.rotation) | std::bit_cast<std::uint32_t>(to.rotation);
    return (turned | (scales(from) ^ scales(to))) == 0;
}

/// A Look, arranged for `write`.
struct LookLanes {
    explicit LookLanes(const Look& look)
        : source(lanes::load(&look.source)), size_and_corner(lanes::load(&look.size)),
          color_and_kind(load_pair(&look.tint)) {}

    Floats source;
    Floats size_and_corner;
    Floats color_and_kind;
};
static_assert(offsetof(Look, corner) == offsetof(Look, size) + sizeof(Vec2));
static_assert(offsetof(Look, kind) == offsetof(Look, tint) + sizeof(Color));

/// Out of line, so that the loops that mostly avoid it keep their registers.
template <typename Transform>
[[gnu::noinline]] float write_any(Instance* out, const Look& look,
                                  const ChunkPoses<Transform>& poses, std::uint32_t row) {
    const WorldTransform2D transform = to_affine(poses.at(row));
    *out = place(look, transform);
    return transform.position.y;
}

/// Writes one row's instance, and returns its y.
template <bool Glides>
float write(Instance* out, const Look& look, const LookLanes& look_lanes,
            const ChunkPoses<Transform2D>& poses, const Transform2D& from, const Transform2D& to,
            Floats alpha, std::uint32_t row) {
    if (!only_slides(from, to)) [[unlikely]] {
        return write_any(out, look, poses, row);
    }
    Floats position = load_pair(&to.x);
    if constexpr (Glides) {
        const Floats start = load_pair(&from.x);
        position = start + ((position - start) * alpha);
    }
    const Floats scaled = load_pair(&to.scale_x) * look_lanes.size_and_corner;
    lanes::store(&out->top_edge, __builtin_shufflevector(scaled, Floats{}, 0, 4, 4, 1));
    lanes::store(&out->source, look_lanes.source);
    lanes::store(&out->corner,
                 __builtin_shufflevector(scaled + position, look_lanes.color_and_kind, 2, 3, 4, 5));
    return position[1];
}

/// Calls `loop` with a function `(out, row)` that suits the chunk.
template <typename Loop>
void with_writer(const SpriteChunk& chunk, const ChunkPoses<WorldTransform2D>& poses, Loop loop) {
    loop([&](Instance* out, std::uint32_t row) {
        return write_any(out, chunk.look(row), poses, row);
    });
}

template <bool Glides, typename Loop>
void with_look(const SpriteChunk& chunk, const ChunkPoses<Transform2D>& poses, Loop loop) {
    // Copies, because a store through `out` might change anything that is only referred to.
    const Transform2D* to = poses.current;
    const Transform2D* from = Glides ? poses.previous : to;
    const Floats alpha = lanes::splat(poses.alpha);
    if (chunk.one_look) {
        const LookLanes look(chunk.looks[0]);
        loop([=, &chunk, &poses](Instance* out, std::uint32_t row) {
            return write<Glides>(out, chunk.looks[0], look, poses, (Glides ? from : to)[row],
                                 to[row], alpha, row);
        });
    } else {
        loop([=, &chunk, &poses](Instance* out, std::uint32_t row) {
            const Look& look = chunk.look(row);
            return write<Glides>(out, look, LookLanes(look), poses, (Glides ? from : to)[row],
                                 to[row], alpha, row);
        });
    }
}

template <typename Loop>
void with_writer(const SpriteChunk& chunk, const ChunkPoses<Transform2D>& poses, Loop loop) {
    if (poses.previous != nullptr) {
        with_look<true>(chunk, poses, loop);
    } else {
        with_look<false>(chunk, poses, loop);
    }
}

template <typename Writer>
void build(const VisibleRows& visible, BucketCursor* cursors, const Writer writer) {
    const SpriteChunk& chunk = *visible.chunk;
    const std::uint32_t count = visible.count;
    const bool all = visible.all();
    BucketCursor& first = cursors[chunk.buckets[0]];
    if (all && chunk.one_bucket && first.next != nullptr && first.next_y == nullptr) {
        Instance* out = std::exchange(first.next, first.next + count);
        for (std::uint32_t row = 0; row < count; ++row) {
            writer(out + row, row);
        }
        return;
    }
    for (std::uint32_t i = 0; i < count; ++i) {
        const std::uint32_t row = all ? i : visible.rows[i];
        BucketCursor& cursor = cursors[chunk.buckets[row]];
        if (cursor.next == nullptr) {
            continue;
        }
        const float y = writer(cursor.next++, row);
        if (cursor.next_y != nullptr) {
            *cursor.next_y++ = y;
        }
    }
}

} // namespace

void build_chunk(const VisibleRows& visible, float alpha, BucketCursor* cursors) {
    if (visible.count == 0) {
        return;
    }
    const SpriteChunk& chunk = *visible.chunk;
    chunk.poses.visit(chunk.index, alpha, [&](const auto& poses) {
        with_writer(chunk, poses, [&](const auto& writer) { build(visible, cursors, writer); });
    });
}

} // namespace karat
