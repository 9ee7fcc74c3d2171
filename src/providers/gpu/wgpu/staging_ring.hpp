// The memory that a frame writes for the GPU. Each frame fills one of three buffers in place while
// the GPU copies from the other two, which are mapped again as their frames finish.
#pragma once

#include "providers/gpu/wgpu/device.hpp"

#include <array>
#include <span>

namespace karat::wgpu {

class StagingRing {
public:
    explicit StagingRing(Device& device) : device_(&device) {}

    /// Waits for the frame that last used the next buffer.
    std::span<std::byte> begin_frame(std::size_t size);
    /// The first copy takes the frame's memory away from the CPU.
    void copy(WGPUCommandEncoder encoder, std::size_t offset, WGPUBuffer destination,
              std::size_t destination_offset, std::size_t size);
    /// Not called for a frame that failed before it was submitted.
    void end_frame(WGPUSubmissionIndex submission);

private:
    struct Slot {
        Owned<WGPUBuffer> buffer;
        std::size_t capacity = 0;
        bool mapped = false; ///< Or will be, once `submission` has finished.
        std::optional<WGPUSubmissionIndex> submission;
    };

    void map(Slot& slot);

    Device* device_;
    std::array<Slot, 3> slots_;
    std::size_t current_ = 0;
    std::size_t capacity_ = 0; ///< What each slot grows to when its turn comes.
    std::size_t padding_ = 0;  ///< From the start of the buffer to the frame's aligned memory.
};

} // namespace karat::wgpu
