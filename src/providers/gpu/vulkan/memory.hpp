// Buffers and images, with their memory from VMA.
#pragma once

#include "providers/gpu/vulkan/device.hpp"

#include <span>

namespace karat::vulkan {

struct MemoryFreer {
    VmaAllocator allocator = nullptr;
    VmaAllocation allocation = nullptr;

    void operator()(VkBuffer buffer) const { vmaDestroyBuffer(allocator, buffer, allocation); }
    void operator()(VkImage image) const { vmaDestroyImage(allocator, image, allocation); }
};

using OwnedBuffer = std::unique_ptr<VkBuffer_T, MemoryFreer>;
using OwnedImage = std::unique_ptr<VkImage_T, MemoryFreer>;

/// A buffer that stays mapped, for copies to or from the GPU's own memory.
struct HostBuffer {
    OwnedBuffer buffer;
    std::span<std::byte> bytes; ///< Aligned to 16. Neither side has to flush them.
};

OwnedBuffer make_buffer(const Device& device, VkBufferUsageFlags usage, std::size_t size);
HostBuffer make_upload_buffer(const Device& device, std::size_t size);
HostBuffer make_readback_buffer(const Device& device, std::size_t size);

OwnedImage make_image(const Device& device, VkFormat format, Size size, std::int32_t mip_levels,
                      VkImageUsageFlags usage,
                      VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT);
Owned<VkImageView> make_view(const Device& device, VkImage image, VkFormat format,
                             VkImageAspectFlags aspect, std::uint32_t mip_levels);

inline VkExtent2D extent_of(Size size) {
    return {static_cast<std::uint32_t>(size.width), static_cast<std::uint32_t>(size.height)};
}

} // namespace karat::vulkan
