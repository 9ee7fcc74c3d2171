// What the renderer remembers about sprite entities from frame to frame, a chunk at a time. A
// chunk's entry is redone only when the ECS says that the chunk has changed.
#pragma once

#include "render/instance.hpp"
#include "render/pose.hpp"
#include "render/textures.hpp"
#include "render/view.hpp"

#include <array>
#include <map>
#include <memory>
#include <set>
#include <tuple>
#include <vector>

namespace karat {

/// The sprites of one layer and material.
struct Bucket {
    std::int32_t layer = 0;
    Material material;
};

/// Buckets are drawn in the order of their keys.
using BucketKey = std::tuple<std::int32_t, std::uint64_t, std::uint64_t, BlendMode>;

inline BucketKey bucket_key(std::int32_t layer, Material material) {
    return {layer, material.shading.id, material.texture.id, material.blend};
}

/// A bit for each bucket number, modulo 64. Buckets that share a bit are treated alike.
using BucketSet = std::uint64_t;

inline BucketSet bucket_bit(std::uint32_t bucket) {
    return BucketSet{1} << (bucket % 64);
}

/// A square around each sprite of a chunk, a field to an array so that four are tested at once.
struct Footprints {
    std::array<float, chunk_rows> xs{};
    std::array<float, chunk_rows> ys{};
    std::array<float, chunk_rows> radii{};
};

struct SpriteChunk {
    SpriteChunk(const PoseColumn& column, std::uint32_t number) : poses(column), index(number) {}

    [[nodiscard]] const Look& look(std::uint32_t row) const { return looks[look_numbers[row]]; }

    PoseColumn poses;
    std::uint32_t index;
    std::uint32_t rows = 0;
    BucketSet bucket_set = 0;
    /// Whether every row is in the bucket of the first.
    bool one_bucket = false;
    /// Whether every row has the look of the first.
    bool one_look = false;

    /// Whether `footprints` and the two bounds are up to date. Culling fills them in.
    bool measured = false;
    /// For how many more frames of movement `inner` may be taken on trust.
    std::uint32_t trusted_frames = 0;
    /// A view that holds this touches every footprint. Its sides may cross.
    Bounds inner;
    /// Around all footprints.
    Bounds outer;
    Footprints footprints;

    std::array<std::uint32_t, chunk_rows> buckets{};
    /// Neighbours that look alike share an entry of `looks`, so most frames read little of it.
    std::array<std::uint8_t, chunk_rows> look_numbers{};
    std::array<Look, chunk_rows> looks{};
};

class SpriteCache {
public:
    /// The bucket of sprites that are not drawn.
    static constexpr std::uint32_t hidden = 0;

    SpriteCache(World& world, Textures& textures);

    /// Catches up with the world.
    void refresh(const std::set<std::int32_t>& y_sorted_layers, RenderStats& stats);

    /// In the order of tables and rows.
    [[nodiscard]] std::span<SpriteChunk* const> chunks() const { return chunks_; }
    [[nodiscard]] const std::vector<Bucket>& buckets() const { return buckets_; }
    /// Bucket numbers by layer and then by material, without `hidden`.
    [[nodiscard]] const std::vector<std::uint32_t>& draw_order() const { return draw_order_; }
    /// The buckets that are worth keeping on the GPU, because nothing in them has changed lately.
    [[nodiscard]] BucketSet scenery() const { return scenery_; }
    /// Changes whenever `scenery` does.
    [[nodiscard]] std::uint64_t scenery_version() const { return scenery_version_; }

private:
    /// Returns the buckets that changed.
    BucketSet refresh_table(const Table& table, RenderStats& stats);
    void settle(BucketSet changed);
    void forget_buckets();
    std::uint32_t bucket_for(const BucketKey& key);
    void rebuild(SpriteChunk& chunk, const Sprite* sprites);

    World::Impl* world_;
    Textures* textures_;
    const ComponentType* sprite_type_;
    const QueryState* query_;

    Stamp seen_ = 0;
    std::uint64_t restore_count_ = 0;
    std::uint64_t texture_version_ = 0;
    /// By table index.
    std::vector<std::vector<std::unique_ptr<SpriteChunk>>> tables_;
    std::vector<SpriteChunk*> chunks_;

    std::vector<Bucket> buckets_;
    std::map<BucketKey, std::uint32_t> bucket_numbers_;
    std::vector<std::uint32_t> draw_order_;
    std::size_t bucket_limit_ = 0;

    /// By bit of a BucketSet.
    std::array<std::uint8_t, 64> unchanged_frames_{};
    BucketSet scenery_ = 0;
    std::uint64_t scenery_version_ = 0;
};

} // namespace karat
