// The sprite entities of one view, from frame to frame.
//
// Buckets in which nothing has changed for a while are scenery. Their instances are built for a
// little more than the view and kept on the GPU, so they cost nothing until the camera has moved
// on. A bucket is kept whole or not at all, so the drawing order never changes.
#pragma once

#include "render/frame_encoder.hpp"
#include "render/sprite_pass.hpp"

#include <optional>
#include <vector>

namespace karat {

class ViewSprites {
public:
    /// Culls, and makes room in the encoder for scenery. Returns how many other instances there
    /// are.
    std::uint32_t prepare(const SpriteFrame& frame, const View& view, FrameEncoder& encoder);
    /// Writes the instances, of which `first` is the place of the first in the frame's own buffer.
    /// Returns the batches in drawing order.
    std::span<const Batch> build(const SpriteFrame& frame, FrameEncoder& encoder,
                                 std::uint32_t first);
    /// For a frame that failed, and so may not have uploaded its scenery.
    void forget() { kept_.reset(); }

private:
    /// What the scenery on the GPU was built for.
    struct Kept {
        std::uint64_t version;
        Bounds area;
        std::int32_t min_layer;
        std::int32_t max_layer;

        [[nodiscard]] bool serves(const SpriteFrame& frame, const View& view) const;
    };

    SpritePass restless_;
    SpritePass scenery_;
    std::optional<Kept> kept_;
    InstanceBuffer scenery_buffer_ = InstanceBuffer::Frame;
    bool scenery_is_due_ = false;
    std::vector<Batch> restless_batches_;
    std::vector<Batch> scenery_batches_;
    std::vector<Batch> batches_;
};

} // namespace karat
