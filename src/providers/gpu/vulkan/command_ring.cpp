#include "providers/gpu/vulkan/command_ring.hpp"

namespace karat::vulkan {

CommandRing::CommandRing(const Device& device) : device_(&device) {
    const DeviceApi& vk = device.vk;
    for (Slot& slot : slots_) {
        const VkCommandPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                           .flags = VK_COMMAND_POOL_CREATE_TRANSIENT_BIT,
                                           .queueFamilyIndex = device.families.graphics};
        slot.pool =
            device.make(vk.CreateCommandPool, vk.DestroyCommandPool, pool, "create a command pool");
        const VkCommandBufferAllocateInfo buffer{.sType =
                                                     VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                                 .commandPool = slot.pool.get(),
                                                 .commandBufferCount = 1};
        check(vk.AllocateCommandBuffers(device.get(), &buffer, &slot.commands),
              "create a command buffer");
        slot.fence = device.make(vk.CreateFence, vk.DestroyFence,
                                 VkFenceCreateInfo{.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO},
                                 "create a fence");
    }
}

VkCommandBuffer CommandRing::commands() {
    Slot& slot = slots_[turn_];
    if (!is_recording_) {
        wait_for(slot);
        check(device_->vk.ResetCommandPool(device_->get(), slot.pool.get(), 0),
              "reuse its commands");
        const VkCommandBufferBeginInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                            .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
        check(device_->vk.BeginCommandBuffer(slot.commands, &info), "start its commands");
        is_recording_ = true;
    }
    return slot.commands;
}

bool CommandRing::has_finished(std::uint64_t submission) const {
    for (const Slot& slot : slots_) {
        if (slot.is_running && slot.submission == submission) {
            const VkResult status = device_->vk.GetFenceStatus(device_->get(), slot.fence.get());
            check(status, "finish its work");
            return status == VK_SUCCESS;
        }
    }
    return true;
}

void CommandRing::submit(VkSemaphore wait, VkSemaphore signal) {
    Slot& slot = slots_[turn_];
    VkCommandBuffer recorded = commands();
    is_recording_ = false;
    check(device_->vk.EndCommandBuffer(recorded), "record its commands");
    constexpr VkPipelineStageFlags waiting_stage = VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;
    const VkSubmitInfo info{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                            .waitSemaphoreCount = wait != nullptr ? 1U : 0U,
                            .pWaitSemaphores = &wait,
                            .pWaitDstStageMask = &waiting_stage,
                            .commandBufferCount = 1,
                            .pCommandBuffers = &recorded,
                            .signalSemaphoreCount = signal != nullptr ? 1U : 0U,
                            .pSignalSemaphores = &signal};
    check(device_->vk.QueueSubmit(device_->graphics_queue, 1, &info, slot.fence.get()),
          "submit its commands");
    slot.is_running = true;
    slot.submission = submission_++;
    turn_ = (turn_ + 1) % slots_.size();
}

void CommandRing::finish() {
    if (is_recording_) {
        submit();
    }
    for (Slot& slot : slots_) {
        wait_for(slot);
    }
}

void CommandRing::wait_for(Slot& slot) const {
    if (!slot.is_running) {
        return;
    }
    VkFence fence = slot.fence.get();
    check(device_->vk.WaitForFences(device_->get(), 1, &fence, VK_TRUE, UINT64_MAX),
          "finish its work");
    check(device_->vk.ResetFences(device_->get(), 1, &fence), "reuse a fence");
    slot.is_running = false;
    slot.retired.clear();
}

} // namespace karat::vulkan
