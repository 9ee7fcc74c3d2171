// The chosen GPU, with its queues and its allocator.
#pragma once

#include "providers/gpu/vulkan/instance.hpp"

#include <vk_mem_alloc.h>

namespace karat::vulkan {

template <typename Handle>
struct Destroyer {
    VkDevice device = nullptr;
    void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*) = nullptr;

    void operator()(Handle handle) const { destroy(device, handle, nullptr); }
};

/// Owns one of a device's objects, or none. The device outlives it.
template <typename Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Destroyer<Handle>>;

/// The two are the same on nearly every GPU.
struct QueueFamilies {
    std::uint32_t graphics = 0;
    std::uint32_t present = 0;
};

/// Lower is better.
int rank_device(VkPhysicalDeviceType type, PowerPreference preference);

class Device {
public:
    Device(const VulkanOptions& options, Log& log);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() = default;

    [[nodiscard]] VkDevice get() const { return device_.get(); }
    [[nodiscard]] VmaAllocator allocator() const { return allocator_.get(); }

    /// Calls a vkCreate function that takes one description. `action` is for its error.
    template <typename Handle, typename Info>
    [[nodiscard]] Owned<Handle>
    make(VkResult (*create)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
         void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*), const Info& info,
         std::string_view action) const {
        Handle made = nullptr;
        check(create(get(), &info, nullptr, &made), action);
        return {made, {get(), destroy}};
    }

    const Instance instance;
    VkPhysicalDevice physical = nullptr;
    QueueFamilies families;
    DeviceApi vk;
    VkQueue graphics_queue = nullptr;
    VkQueue present_queue = nullptr;
    /// In perspective it is as exact as a float, and NVIDIA's GPUs are faster with it.
    VkFormat depth_format = VK_FORMAT_X8_D24_UNORM_PACK32;
    float anisotropy = 1; ///< What an anisotropic texture gets; 1 where the GPU lacks it.
    float nanoseconds_per_tick = 1;
    GpuCapabilities capabilities;

private:
    void choose_gpu(PowerPreference preference);
    void describe_gpu();
    void open();
    void create_allocator();

    Guarded<VkDevice> device_;
    Guarded<VmaAllocator> allocator_;
};

} // namespace karat::vulkan
