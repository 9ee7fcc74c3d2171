#include "providers/gpu/vulkan/memory.hpp"

namespace karat::vulkan {

namespace {

HostBuffer allocate_buffer(const Device& device, VkBufferUsageFlags usage, std::size_t size,
                           const VmaAllocationCreateInfo& wanted) {
    constexpr VkDeviceSize alignment = 16;
    const VkBufferCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage};
    VkBuffer buffer = nullptr;
    VmaAllocation allocation = nullptr;
    VmaAllocationInfo given{};
    check(vmaCreateBufferWithAlignment(device.allocator(), &info, &wanted, alignment, &buffer,
                                       &allocation, &given),
          "create a buffer");
    return {{buffer, {device.allocator(), allocation}},
            {static_cast<std::byte*>(given.pMappedData), given.pMappedData != nullptr ? size : 0}};
}

/// `access` is one of VMA's HOST_ACCESS flags.
VmaAllocationCreateInfo in_host_memory(VmaAllocationCreateFlags access) {
    return {.flags = access | VMA_ALLOCATION_CREATE_MAPPED_BIT,
            .usage = VMA_MEMORY_USAGE_AUTO_PREFER_HOST,
            .requiredFlags = VK_MEMORY_PROPERTY_HOST_COHERENT_BIT};
}

} // namespace

OwnedBuffer make_buffer(const Device& device, VkBufferUsageFlags usage, std::size_t size) {
    return allocate_buffer(device, usage, size, {.usage = VMA_MEMORY_USAGE_AUTO}).buffer;
}

HostBuffer make_upload_buffer(const Device& device, std::size_t size) {
    // Several threads fill it, in no order, which is slow in memory that is not cached.
    return allocate_buffer(device, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, size,
                           in_host_memory(VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT));
}

HostBuffer make_readback_buffer(const Device& device, std::size_t size) {
    return allocate_buffer(device, VK_BUFFER_USAGE_TRANSFER_DST_BIT, size,
                           in_host_memory(VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT));
}

OwnedImage make_image(const Device& device, VkFormat format, Size size, std::int32_t mip_levels,
                      VkImageUsageFlags usage, VkSampleCountFlagBits samples) {
    const auto [width, height] = extent_of(size);
    const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                 .imageType = VK_IMAGE_TYPE_2D,
                                 .format = format,
                                 .extent = {width, height, 1},
                                 .mipLevels = static_cast<std::uint32_t>(mip_levels),
                                 .arrayLayers = 1,
                                 .samples = samples,
                                 .usage = usage};
    const VmaAllocationCreateInfo wanted{.usage = VMA_MEMORY_USAGE_AUTO};
    VkImage image = nullptr;
    VmaAllocation allocation = nullptr;
    check(vmaCreateImage(device.allocator(), &info, &wanted, &image, &allocation, nullptr),
          "create a texture");
    return {image, {device.allocator(), allocation}};
}

Owned<VkImageView> make_view(const Device& device, VkImage image, VkFormat format,
                             VkImageAspectFlags aspect, std::uint32_t mip_levels) {
    return device.make(device.vk.CreateImageView, device.vk.DestroyImageView,
                       VkImageViewCreateInfo{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                             .image = image,
                                             .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                             .format = format,
                                             .subresourceRange = {aspect, 0, mip_levels, 0, 1}},
                       "create a view of a texture");
}

} // namespace karat::vulkan
