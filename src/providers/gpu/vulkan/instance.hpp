// The connection to Vulkan, with its validation layer and the window's surface.
#pragma once

#include "providers/gpu/vulkan/api.hpp"
#include "providers/gpu/vulkan/factory.hpp"

#include <functional>

namespace karat::vulkan {

/// Owns an object that needs more than its device to be destroyed.
template <typename Handle>
using Guarded = std::unique_ptr<std::remove_pointer_t<Handle>, std::function<void(Handle)>>;

class Instance {
public:
    /// Throws unless some driver has a device.
    Instance(const VulkanOptions& options, Log& log);
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;
    ~Instance() = default;

    [[nodiscard]] VkInstance get() const { return instance_.get(); }
    /// Null without a window.
    [[nodiscard]] VkSurfaceKHR surface() const { return surface_.get(); }
    [[nodiscard]] std::vector<VkPhysicalDevice> devices() const;

    InstanceApi vk;

private:
    /// Returns false if there is no driver, or none that has a device.
    bool open(const NativeWindow& window, bool validates);
    void report_to(Log& log);

    Guarded<VkInstance> instance_;
    Guarded<VkDebugUtilsMessengerEXT> messenger_;
    Guarded<VkSurfaceKHR> surface_;
};

} // namespace karat::vulkan
