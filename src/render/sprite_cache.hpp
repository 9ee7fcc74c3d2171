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
#include <optional>
#include <tuple>
#include <vector>

namespace karat {

/// The sprites of one layer and material.
struct Bucket {
    std::int32_t layer = 0;
    Material material;
};

struct SpriteChunk {
    SpriteChunk(const PoseColumn& column, std::uint32_t number) : poses(column), index(number) {}

    PoseColumn poses;
    std::uint32_t index;
    std::uint32_t rows = 0;

    /// Whether every row is in the bucket of the first.
    bool one_bucket = false;
    float max_reach = 0;

    /// Around the entities' positions. Culling fills it in, and a change of pose empties it.
    std::optional<Bounds> positions;
    /// How far any sprite extends from its position, with its scale. Set along with `positions`.
    float margin = 0;

    std::array<std::uint32_t, chunk_rows> buckets{};
    /// How far each sprite extends from its position, before scaling.
    std::array<float, chunk_rows> reaches{};
    std::array<Look, chunk_rows> looks{};
};

class SpriteCache {
public:
    /// The bucket of sprites that are not drawn.
    static constexpr std::uint32_t hidden = 0;

    SpriteCache(World& world, Textures& textures);

    /// Catches up with the world.
    void refresh(RenderStats& stats);

    /// In the order of tables and rows.
    [[nodiscard]] std::span<SpriteChunk* const> chunks() const { return chunks_; }
    [[nodiscard]] const std::vector<Bucket>& buckets() const { return buckets_; }
    /// Bucket numbers by layer and then by material, without `hidden`.
    [[nodiscard]] const std::vector<std::uint32_t>& draw_order() const { return draw_order_; }

private:
    using BucketKey = std::tuple<std::int32_t, std::uint64_t, BlendMode>;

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
};

} // namespace karat
