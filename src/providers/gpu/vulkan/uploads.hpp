// Memory for writes between frames. It is used again, so that a write in every frame does not
// allocate.
#pragma once

#include "providers/gpu/vulkan/command_ring.hpp"
#include "providers/gpu/vulkan/memory.hpp"

namespace karat::vulkan {

/// Bytes that the GPU can copy from.
struct CopySource {
    VkBuffer buffer = nullptr;
    std::size_t offset = 0;
};

class Uploads {
public:
    Uploads(const Device& device, CommandRing& ring) : device_(&device), ring_(&ring) {}

    /// For a copy in the commands that are being recorded.
    CopySource stage(std::span<const std::byte> bytes);
    /// Gives back memory that has long been mostly unused, as it is after loading.
    void trim();

private:
    struct Area {
        HostBuffer memory;
        std::size_t used = 0;
        // The latest submissions that used any of it, and a good part of it.
        std::uint64_t used_by = 0;
        std::uint64_t needed_by = 0;
    };

    void release(Area& area);

    const Device* device_;
    CommandRing* ring_;
    /// One for each of the ring's command buffers.
    std::array<Area, frames_in_flight> areas_;
};

} // namespace karat::vulkan
