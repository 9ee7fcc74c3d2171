#include "providers/gpu/vulkan/timer.hpp"

namespace karat::vulkan {

void Timer::begin_frame() {
    if (!open_frame()) {
        return;
    }
    const DeviceApi& vk = device_->vk;
    auto& [queries, submission] = slots_[slot()];
    if (!queries) {
        const VkQueryPoolCreateInfo info{.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                         .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                         .queryCount = gpu::max_timestamps};
        queries = device_->make(vk.CreateQueryPool, vk.DestroyQueryPool, info, "time a frame");
    }
    submission = ring_->submission();
    vk.CmdResetQueryPool(ring_->commands(), queries.get(), 0, gpu::max_timestamps);
    stamp(0);
}

void Timer::begin_pass(std::string_view label) {
    if (const std::optional<std::uint32_t> index = add_pass(label)) {
        stamp((2 * *index) + 1);
    }
}

void Timer::end_pass() {
    if (is_timing()) {
        stamp(2 * pass_count());
    }
}

bool Timer::has_finished(std::size_t slot) {
    // The queries cannot say, since they hold an older frame's times until the GPU resets them.
    return ring_->has_finished(slots_[slot].submission);
}

std::optional<double> Timer::read(std::size_t slot, std::span<gpu::PassTime> passes) {
    const std::span<std::uint64_t> stamps = std::span(stamps_).first((2 * passes.size()) + 1);
    const VkResult result = device_->vk.GetQueryPoolResults(
        device_->get(), slots_[slot].queries.get(), 0, static_cast<std::uint32_t>(stamps.size()),
        stamps.size_bytes(), stamps.data(), sizeof(std::uint64_t), VK_QUERY_RESULT_64_BIT);
    check(result, "read a frame's times");
    if (result != VK_SUCCESS) {
        return std::nullopt; // A pass failed before its second timestamp.
    }
    return gpu::times_from_stamps(stamps, device_->nanoseconds_per_tick, passes);
}

void Timer::stamp(std::uint32_t index) {
    // Once all before it is done, so that no work counts twice.
    device_->vk.CmdWriteTimestamp(ring_->commands(), VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT,
                                  slots_[slot()].queries.get(), index);
}

} // namespace karat::vulkan
