#include "render/sprite_pass.hpp"

#include <algorithm>
#include <functional>

namespace karat {

namespace {

/// Below this, waking a worker costs more than it saves.
constexpr std::size_t least_chunks_per_slice = 64;
/// Keeps two slices' counters off one cache line.
constexpr std::size_t slice_gap = 16;

} // namespace

std::span<VisibleRows> SpritePass::slice(std::size_t index) {
    const std::size_t first = chunk_count_ * index / slice_count_;
    const std::size_t end = chunk_count_ * (index + 1) / slice_count_;
    return std::span(visible_).subspan(first, end - first);
}

std::uint32_t SpritePass::cull(const SpriteFrame& frame, const View& view, const Bounds& bounds,
                               BucketSet buckets) {
    visible_.resize(std::max(visible_.size(), frame.cache.chunks().size()));
    chunk_count_ = 0;
    for (SpriteChunk* chunk : frame.cache.chunks()) {
        if ((chunk->bucket_set & buckets) != 0) {
            visible_[chunk_count_++].chunk = chunk;
        }
    }
    const auto workers = static_cast<std::size_t>(frame.jobs.worker_count());
    slice_count_ =
        std::clamp<std::size_t>(chunk_count_ / least_chunks_per_slice, 1, 1 + (3 * workers));
    slice_stride_ = frame.cache.buckets().size() + slice_gap;
    counts_.assign(slice_count_ * slice_stride_, 0);

    const auto cull_slice = [&](std::size_t index) {
        for (VisibleRows& rows : slice(index)) {
            cull_chunk(rows, bounds, frame.alpha, &counts_[index * slice_stride_]);
        }
    };
    frame.jobs.parallel_for(slice_count_, std::cref(cull_slice));

    groups_.clear();
    std::uint32_t total = 0;
    std::uint32_t held = 0;
    for (const std::uint32_t bucket : frame.cache.draw_order()) {
        const std::int32_t layer = frame.cache.buckets()[bucket].layer;
        std::uint32_t count = 0;
        for (std::size_t index = 0; index < slice_count_; ++index) {
            count += counts_[(index * slice_stride_) + bucket];
        }
        if (count > 0 && view.sees(layer) && (bucket_bit(bucket) & buckets) != 0) {
            groups_.push_back({bucket, count, frame.y_sorted_layers.contains(layer)});
            total += count;
            held += groups_.back().y_sorted ? count : 0;
        }
    }
    held_.resize(held);
    held_ys_.resize(held);
    return total;
}

void SpritePass::aim_cursors(Instance* out) {
    cursors_.assign(counts_.size(), BucketCursor());
    std::size_t held = 0;
    for (const Group& group : groups_) {
        for (std::size_t at = group.bucket; at < counts_.size(); at += slice_stride_) {
            if (group.y_sorted) {
                cursors_[at] = {held_.data() + held, held_ys_.data() + held};
                held += counts_[at];
            } else {
                cursors_[at] = {out, nullptr};
            }
            out += counts_[at];
        }
    }
}

void SpritePass::write_sorted(const SpriteFrame& frame, std::span<const Group> layer,
                              std::uint32_t held, Instance* out, std::uint32_t first,
                              std::vector<Batch>& batches) {
    held_buckets_.clear();
    for (const Group& group : layer) {
        held_buckets_.insert(held_buckets_.end(), group.count, group.bucket);
    }
    std::uint32_t open_bucket = SpriteCache::hidden;
    for (const std::uint32_t index : y_sort_.order({&held_ys_[held], held_buckets_.size()})) {
        if (held_buckets_[index] != open_bucket) {
            open_bucket = held_buckets_[index];
            const Bucket& bucket = frame.cache.buckets()[open_bucket];
            batches.push_back({bucket.layer, bucket.material, first, 0});
        }
        out[first++] = held_[held + index];
        ++batches.back().count;
    }
}

void SpritePass::build(const SpriteFrame& frame, Instance* out, std::vector<Batch>& batches) {
    aim_cursors(out);
    const auto build_slice = [&](std::size_t index) {
        for (const VisibleRows& rows : slice(index)) {
            build_chunk(rows, frame.alpha, &cursors_[index * slice_stride_]);
        }
    };
    frame.jobs.parallel_for(slice_count_, std::cref(build_slice));

    const std::vector<Bucket>& buckets = frame.cache.buckets();
    std::uint32_t first = 0;
    std::uint32_t held = 0;
    for (auto group = groups_.begin(); group != groups_.end();) {
        const Bucket& bucket = buckets[group->bucket];
        if (!group->y_sorted) {
            batches.push_back({bucket.layer, bucket.material, first, group->count});
            first += group->count;
            ++group;
            continue;
        }
        const auto layer_end = std::find_if(group, groups_.end(), [&](const Group& other) {
            return buckets[other.bucket].layer != bucket.layer;
        });
        write_sorted(frame, {group, layer_end}, held, out, first, batches);
        first += static_cast<std::uint32_t>(held_buckets_.size());
        held += static_cast<std::uint32_t>(held_buckets_.size());
        group = layer_end;
    }
}

} // namespace karat
