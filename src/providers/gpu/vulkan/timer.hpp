// Times frames with timestamps: one as a frame starts, and one on each side of a pass.
#pragma once

#include "providers/gpu/common/frame_timer.hpp"
#include "providers/gpu/vulkan/command_ring.hpp"

namespace karat::vulkan {

class Timer final : public gpu::FrameTimer {
public:
    Timer(const Device& device, CommandRing& ring) : device_(&device), ring_(&ring) {}

    void begin_frame();
    void begin_pass(std::string_view label);
    void end_pass();
    /// For when the frame has been submitted.
    void end_frame() { close_frame(); }

private:
    struct Slot {
        Owned<VkQueryPool> queries;
        std::uint64_t submission = 0;
    };

    bool has_finished(std::size_t slot) override;
    std::optional<double> read(std::size_t slot, std::span<gpu::PassTime> passes) override;

    void stamp(std::uint32_t index);

    const Device* device_;
    CommandRing* ring_;
    std::array<Slot, slot_count> slots_;
    std::array<std::uint64_t, gpu::max_timestamps> stamps_{};
};

} // namespace karat::vulkan
