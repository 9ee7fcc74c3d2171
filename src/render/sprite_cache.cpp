#include "render/sprite_cache.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace karat {

namespace {

constexpr std::size_t least_bucket_limit = 1024;

float reach_of(const Look& look) {
    const float x = std::max(std::abs(look.corner.x), std::abs(look.corner.x + look.size.x));
    const float y = std::max(std::abs(look.corner.y), std::abs(look.corner.y + look.size.y));
    return std::sqrt((x * x) + (y * y));
}

/// A script's column view can put any byte in a flag or an enum.
Sprite sanitized(const Sprite& stored) {
    std::array<std::uint8_t, sizeof(Sprite)> bytes{};
    std::memcpy(bytes.data(), &stored, sizeof(Sprite));
    Sprite sprite = stored;
    sprite.flip_x = bytes[offsetof(Sprite, flip_x)] != 0;
    sprite.flip_y = bytes[offsetof(Sprite, flip_y)] != 0;
    sprite.visible = bytes[offsetof(Sprite, visible)] != 0;
    sprite.blend = stored.blend <= BlendMode::Replace ? stored.blend : BlendMode::Alpha;
    return sprite;
}

} // namespace

SpriteCache::SpriteCache(World& world, Textures& textures)
    : world_(&world.impl()), textures_(&textures),
      sprite_type_(&world_->store.types.get(world.id<Sprite>())),
      query_(&world_->queries.get(world.query<const Sprite, const Transform2D>().id())) {
    forget_buckets();
}

void SpriteCache::forget_buckets() {
    buckets_.assign(1, Bucket());
    bucket_numbers_.clear();
    draw_order_.clear();
    seen_ = 0;
}

std::uint32_t SpriteCache::bucket_for(const BucketKey& key) {
    const auto next = static_cast<std::uint32_t>(buckets_.size());
    const auto [entry, is_new] = bucket_numbers_.try_emplace(key, next);
    if (is_new) {
        const auto [layer, texture, blend] = key;
        buckets_.push_back({layer, {{texture}, blend}});
    }
    return entry->second;
}

void SpriteCache::rebuild(SpriteChunk& chunk, const Sprite* sprites) {
    // Neighbours mostly share a material, so the last one is remembered.
    std::optional<BucketKey> last_key;
    std::uint32_t bucket = hidden;
    Size texture_size;
    chunk.max_reach = 0;
    for (std::uint32_t row = 0; row < chunk.rows; ++row) {
        const Sprite sprite = sanitized(sprites[row]);
        if (!sprite.visible) {
            chunk.buckets[row] = hidden;
            continue;
        }
        const BucketKey key{sprite.layer, sprite.texture.id, sprite.blend};
        if (key != last_key) {
            last_key = key;
            bucket = bucket_for(key);
            texture_size = textures_->for_drawing(sprite.texture).size;
        }
        chunk.buckets[row] = bucket;
        chunk.looks[row] = look_of(sprite, texture_size);
        chunk.reaches[row] = reach_of(chunk.looks[row]);
        chunk.max_reach = std::max(chunk.max_reach, chunk.reaches[row]);
    }
    chunk.one_bucket = std::all_of(chunk.buckets.begin(), chunk.buckets.begin() + chunk.rows,
                                   [&](std::uint32_t other) { return other == chunk.buckets[0]; });
    chunk.positions.reset();
}

void SpriteCache::refresh(RenderStats& stats) {
    // A game that keeps using new layers would otherwise gather empty buckets for ever.
    if (buckets_.size() > std::max(bucket_limit_, least_bucket_limit)) {
        forget_buckets();
    }
    if (std::exchange(restore_count_, world_->restore_count) != world_->restore_count) {
        seen_ = 0;
    }
    if (std::exchange(texture_version_, textures_->version()) != textures_->version()) {
        seen_ = 0;
    }

    chunks_.clear();
    tables_.resize(world_->store.tables().size());
    for (const Table* table : query_->tables) {
        const Column& sprites = *table->find(*sprite_type_);
        auto& cached = tables_[table->index()];
        for (std::uint32_t index = 0; index < chunks_for(table->size()); ++index) {
            if (index == cached.size()) {
                cached.push_back(std::make_unique<SpriteChunk>(PoseColumn(*world_, *table), index));
            }
            SpriteChunk& chunk = *cached[index];
            if (table->changed(sprites, index) > seen_) {
                chunk.rows = std::min(chunk_rows, table->size() - (index * chunk_rows));
                rebuild(chunk, sprites.as<Sprite>() + (std::size_t{index} * chunk_rows));
                ++stats.chunks_rebuilt;
            } else if (chunk.poses.changed(index) > seen_) {
                chunk.positions.reset();
            }
            chunks_.push_back(&chunk);
        }
        stats.sprites += static_cast<std::int32_t>(table->size());
    }
    if (seen_ == 0) {
        bucket_limit_ = buckets_.size() * 2;
    }
    seen_ = world_->store.advance_clock();

    if (draw_order_.size() != bucket_numbers_.size()) {
        draw_order_.clear();
        for (const auto& [key, number] : bucket_numbers_) {
            draw_order_.push_back(number);
        }
    }
}

} // namespace karat
