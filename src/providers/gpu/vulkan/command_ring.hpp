// Two command buffers that take turns, so that one is recorded while the GPU runs the other.
#pragma once

#include "providers/gpu/vulkan/device.hpp"

#include <array>

namespace karat::vulkan {

constexpr std::size_t frames_in_flight = 2;

class CommandRing {
public:
    explicit CommandRing(const Device& device);

    /// The one being recorded. Starting it waits until the GPU has finished its previous turn.
    VkCommandBuffer commands();
    /// Which of the two that is.
    [[nodiscard]] std::size_t turn() const { return turn_; }
    /// The number of the submission that is being recorded. The first is 1.
    [[nodiscard]] std::uint64_t submission() const { return submission_; }
    /// Whether the GPU has finished one that was submitted. It never waits.
    [[nodiscard]] bool has_finished(std::uint64_t submission) const;

    /// Destroys an object once the GPU has finished all that was recorded or submitted before.
    template <typename Object>
    void retire(Object object) {
        // Started first, since that empties the list.
        commands();
        slots_[turn_].retired.push_back(std::make_shared<Object>(std::move(object)));
    }

    /// Its colour output waits for `wait`, and it ends by signalling `signal`, unless they are
    /// null.
    void submit(VkSemaphore wait = nullptr, VkSemaphore signal = nullptr);
    /// Submits what has been recorded, and waits for all of it.
    void finish();

private:
    struct Slot {
        Owned<VkCommandPool> pool;
        VkCommandBuffer commands = nullptr;
        Owned<VkFence> fence;
        bool is_running = false;
        std::uint64_t submission = 0;
        std::vector<std::shared_ptr<void>> retired;
    };

    void wait_for(Slot& slot) const;

    const Device* device_;
    std::array<Slot, frames_in_flight> slots_;
    std::size_t turn_ = 0;
    std::uint64_t submission_ = 1;
    bool is_recording_ = false;
};

} // namespace karat::vulkan
