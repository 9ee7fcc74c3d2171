// Takes bytes to the buffers that frames draw from.
#pragma once

#include "providers/gpu/vulkan/uploads.hpp"

namespace karat::vulkan {

class Staging {
public:
    Staging(const Device& device, CommandRing& ring) : device_(&device), ring_(&ring) {}

    std::span<std::byte> begin_frame(std::size_t size);
    void copy(std::size_t staging_offset, VkBuffer buffer, std::size_t offset, std::size_t size);
    void copy(CopySource source, VkBuffer buffer, std::size_t offset, std::size_t size);
    /// Has later draws wait for the copies so far.
    void end_copies();

private:
    /// From the first to the last of a buffer's bytes that have been written since a barrier.
    struct Written {
        VkBuffer buffer = nullptr;
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    /// Has what follows wait for every earlier use of a buffer.
    void separate();

    const Device* device_;
    CommandRing* ring_;
    /// One for each of the ring's command buffers.
    std::array<HostBuffer, frames_in_flight> areas_;
    std::vector<Written> written_;
};

} // namespace karat::vulkan
