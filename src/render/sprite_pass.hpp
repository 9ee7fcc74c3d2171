// The sprite entities that one view sees in one frame.
//
// Culling counts the visible sprites of each bucket, which fixes every instance's final place.
// Building then writes each instance once, straight into the GPU's staging memory: a counting sort
// with no copy. Both steps split the chunks into slices for the job system, and the result does not
// depend on how many there are.
#pragma once

#include "render/sprite_kernels.hpp"
#include "render/y_sort.hpp"

#include <karat/jobs.hpp>

#include <set>
#include <span>
#include <vector>

namespace karat {

/// What every view of a frame shares.
struct SpriteFrame {
    const SpriteCache& cache;
    const std::set<std::int32_t>& y_sorted_layers;
    Jobs& jobs;
    float alpha;
};

class SpritePass {
public:
    /// Finds the sprites of `buckets` in `bounds`, and returns how many there are.
    std::uint32_t cull(const SpriteFrame& frame, const View& view, const Bounds& bounds,
                       BucketSet buckets);
    /// Writes the instances in drawing order, and appends their batches, which count from `out`.
    void build(const SpriteFrame& frame, Instance* out, std::vector<Batch>& batches);

private:
    /// The visible sprites of one bucket.
    struct Group {
        std::uint32_t bucket;
        std::uint32_t count;
        bool y_sorted;
    };

    [[nodiscard]] std::span<VisibleRows> slice(std::size_t index);
    void aim_cursors(Instance* out);
    void write_sorted(const SpriteFrame& frame, std::span<const Group> layer, std::uint32_t held,
                      Instance* out, std::uint32_t first, std::vector<Batch>& batches);

    /// Only the first `chunk_count_` are in use.
    std::vector<VisibleRows> visible_;
    std::size_t chunk_count_ = 0;
    std::size_t slice_count_ = 1;
    /// Entries from one slice's counts or cursors to the next one's.
    std::size_t slice_stride_ = 0;
    std::vector<std::uint32_t> counts_;
    std::vector<BucketCursor> cursors_;
    /// In drawing order.
    std::vector<Group> groups_;

    // Sprites of layers that are sorted by y wait here, since staging memory is slow to read.
    std::vector<Instance> held_;
    std::vector<float> held_ys_;
    std::vector<std::uint32_t> held_buckets_;
    YSort y_sort_;
};

} // namespace karat
