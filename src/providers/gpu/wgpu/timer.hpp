// Times frames with timestamps: one on each side of a pass and, where the GPU can, one as the frame
// starts.
#pragma once

#include "providers/gpu/common/frame_timer.hpp"
#include "providers/gpu/wgpu/device.hpp"

namespace karat::wgpu {

class Timer final : public gpu::FrameTimer {
public:
    explicit Timer(Device& device) : device_(&device) {}

    void begin_frame(WGPUCommandEncoder encoder);
    /// What the pass has to write, if it is timed.
    std::optional<WGPURenderPassTimestampWrites> begin_pass(std::string_view label);
    /// Comes after the frame's last pass.
    void copy_out(WGPUCommandEncoder encoder);
    /// For when the frame has been submitted.
    void end_frame();

private:
    struct Slot {
        Owned<WGPUQuerySet> queries;
        Owned<WGPUBuffer> resolved;
        Owned<WGPUBuffer> readback;
        std::uint64_t request = 0;
    };

    bool has_finished(std::size_t slot) override;
    std::optional<double> read(std::size_t slot, std::span<gpu::PassTime> passes) override;

    [[nodiscard]] Slot make_slot();
    /// How many timestamps a frame has written after this many passes.
    [[nodiscard]] std::uint32_t stamps_after(std::size_t passes) const;

    Device* device_;
    std::array<Slot, slot_count> slots_;
};

} // namespace karat::wgpu
