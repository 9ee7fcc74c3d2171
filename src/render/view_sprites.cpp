#include "render/view_sprites.hpp"

#include <algorithm>

namespace karat {

namespace {

float span_of(const Bounds& bounds) {
    return std::max(bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y);
}

} // namespace

bool ViewSprites::Kept::serves(const SpriteFrame& frame, const View& view) const {
    const Bounds bounds = view.bounds();
    const bool zoomed_far_in = span_of(bounds) * 2 < span_of(area);
    return version == frame.cache.scenery_version() && min_layer == view.min_layer &&
           max_layer == view.max_layer && area.contains(bounds) && !zoomed_far_in;
}

std::uint32_t ViewSprites::prepare(const SpriteFrame& frame, const View& view,
                                   FrameEncoder& encoder) {
    const BucketSet scenery = frame.cache.scenery();
    const Bounds bounds = view.bounds();
    scenery_is_due_ = false;
    if (!kept_ || !kept_->serves(frame, view)) {
        kept_ = {frame.cache.scenery_version(), bounds.grown(span_of(bounds) / 16), view.min_layer,
                 view.max_layer};
        scenery_batches_.clear();
        if (const std::uint32_t count = scenery_.cull(frame, view, kept_->area, scenery)) {
            if (scenery_buffer_ == InstanceBuffer::Frame) {
                scenery_buffer_ = encoder.add_buffer();
            }
            encoder.reserve(scenery_buffer_, count);
            scenery_is_due_ = true;
        }
    }
    return restless_.cull(frame, view, bounds, ~scenery);
}

std::span<const Batch> ViewSprites::build(const SpriteFrame& frame, FrameEncoder& encoder,
                                          std::uint32_t first) {
    if (scenery_is_due_) {
        scenery_.build(frame, encoder.staging(scenery_buffer_), scenery_batches_);
        for (Batch& batch : scenery_batches_) {
            batch.buffer = scenery_buffer_;
        }
    }
    restless_batches_.clear();
    restless_.build(frame, encoder.staging(InstanceBuffer::Frame) + first, restless_batches_);
    for (Batch& batch : restless_batches_) {
        batch.first += first;
    }

    // Not std::merge: a layer that is sorted by y is not in the order of its materials.
    batches_.clear();
    auto scenery = scenery_batches_.begin();
    for (const Batch& batch : restless_batches_) {
        for (; scenery != scenery_batches_.end() && bucket_key(scenery->layer, scenery->material) <
                                                        bucket_key(batch.layer, batch.material);
             ++scenery) {
            batches_.push_back(*scenery);
        }
        batches_.push_back(batch);
    }
    batches_.insert(batches_.end(), scenery, scenery_batches_.end());
    return batches_;
}

} // namespace karat
