// How a feature, such as tile maps or particles, adds to what the world's views draw.
#pragma once

#include "render/instance.hpp"
#include "render/view.hpp"

#include <vector>

namespace karat {

class FrameEncoder;

class InstanceSource {
public:
    virtual ~InstanceSource() = default;

    /// Runs once a frame, after transforms have been propagated and before any `collect`.
    virtual void begin_frame(float /*alpha*/) {}
    /// Runs in place of all the rest, in a frame that is not drawn.
    virtual void skip_frame() {}
    /// Appends what a view sees, culled, with each batch's `first` as an index of `instances`.
    /// Batches are then drawn by layer, by rank, and in the order in which they were added.
    virtual void collect(const View& view, float alpha, std::vector<Instance>& instances,
                         std::vector<Batch>& batches) = 0;

    // A source with very many instances can save copying them: its batches name a buffer of its
    // own, which it reserves after the last `collect`, and fills once the frame has begun.
    virtual void reserve(FrameEncoder& /*encoder*/) {}
    virtual void stage(FrameEncoder& /*encoder*/) {}
};

} // namespace karat
