#include "providers/gpu/vulkan/device.hpp"

#include "providers/gpu/common/texture_traits.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace karat::vulkan {

namespace {

constexpr const char* swapchain_extension = VK_KHR_SWAPCHAIN_EXTENSION_NAME;

VkPhysicalDeviceProperties properties_of(const Instance& instance, VkPhysicalDevice physical) {
    VkPhysicalDeviceProperties properties{};
    instance.vk.GetPhysicalDeviceProperties(physical, &properties);
    return properties;
}

bool has_swapchains(const Instance& instance, VkPhysicalDevice physical) {
    const auto extensions = list<VkExtensionProperties>(
        "list a GPU's extensions", instance.vk.EnumerateDeviceExtensionProperties, physical,
        nullptr);
    return std::ranges::any_of(extensions, [](const VkExtensionProperties& extension) {
        return std::string_view(extension.extensionName) == swapchain_extension;
    });
}

std::vector<VkQueueFamilyProperties> list_families(const Instance& instance,
                                                   VkPhysicalDevice physical) {
    std::uint32_t count = 0;
    instance.vk.GetPhysicalDeviceQueueFamilyProperties(physical, &count, nullptr);
    std::vector<VkQueueFamilyProperties> families(count);
    instance.vk.GetPhysicalDeviceQueueFamilyProperties(physical, &count, families.data());
    return families;
}

/// One family that does both, if there is one. Nothing if the GPU cannot draw, or cannot present.
std::optional<QueueFamilies> find_families(const Instance& instance, VkPhysicalDevice physical) {
    const std::vector<VkQueueFamilyProperties> families = list_families(instance, physical);
    std::optional<std::uint32_t> graphics;
    std::optional<std::uint32_t> present;
    for (std::uint32_t index = 0; index < families.size(); ++index) {
        const bool draws = (families[index].queueFlags & VK_QUEUE_GRAPHICS_BIT) != 0;
        VkBool32 presents = VK_TRUE;
        if (instance.surface() != nullptr) {
            check(instance.vk.GetPhysicalDeviceSurfaceSupportKHR(physical, index,
                                                                 instance.surface(), &presents),
                  "ask whether a GPU can use the window");
        }
        if (draws && presents == VK_TRUE) {
            return QueueFamilies{index, index};
        }
        graphics = draws ? index : graphics;
        present = presents == VK_TRUE ? index : present;
    }
    return graphics && present ? std::optional(QueueFamilies{*graphics, *present}) : std::nullopt;
}

} // namespace

int rank_device(VkPhysicalDeviceType type, PowerPreference preference) {
    const bool wants_discrete = preference == PowerPreference::HighPerformance;
    switch (type) {
    case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU:
        return wants_discrete ? 0 : 1;
    case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU:
        return wants_discrete ? 1 : 0;
    case VK_PHYSICAL_DEVICE_TYPE_CPU:
        return 3;
    default:
        return 2;
    }
}

Device::Device(const VulkanOptions& options, Log& log) : instance(options, log) {
    choose_gpu(options.power_preference);
    describe_gpu();
    open();
    create_allocator();
}

void Device::choose_gpu(PowerPreference preference) {
    std::vector<VkPhysicalDevice> candidates = instance.devices();
    std::ranges::stable_sort(candidates, {}, [&](VkPhysicalDevice candidate) {
        return rank_device(properties_of(instance, candidate).deviceType, preference);
    });
    const bool has_window = instance.surface() != nullptr;
    for (VkPhysicalDevice candidate : candidates) {
        if (properties_of(instance, candidate).apiVersion < api_version ||
            (has_window && !has_swapchains(instance, candidate))) {
            continue;
        }
        if (const std::optional<QueueFamilies> found = find_families(instance, candidate)) {
            physical = candidate;
            families = *found;
            return;
        }
    }
    fail_no_driver(has_window ? "no GPU with Vulkan 1.1 can draw to the window"
                              : "no GPU has Vulkan 1.1");
}

void Device::describe_gpu() {
    const VkPhysicalDeviceProperties properties = properties_of(instance, physical);
    const VkPhysicalDeviceLimits& limits = properties.limits;
    VkPhysicalDeviceFeatures features{};
    instance.vk.GetPhysicalDeviceFeatures(physical, &features);
    capabilities = {
        .provider = "vulkan",
        .backend = "Vulkan",
        .device = properties.deviceName,
        .renders = true,
        .software = properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU,
        .max_texture_size = static_cast<std::int32_t>(std::min(
            {limits.maxImageDimension2D, limits.maxFramebufferWidth, limits.maxFramebufferHeight})),
        .max_buffer_size = std::uint64_t{1} << 30U, // Every driver allows this.
        .block_compression = features.textureCompressionBC == VK_TRUE,
        .float_targets = true,
        .timestamps = list_families(instance, physical)[families.graphics].timestampValidBits > 0};
    nanoseconds_per_tick = limits.timestampPeriod;
    if (features.samplerAnisotropy == VK_TRUE) {
        anisotropy = std::min(limits.maxSamplerAnisotropy, float{gpu::max_anisotropy});
    }

    // Every driver has one of the two.
    VkFormatProperties depth{};
    instance.vk.GetPhysicalDeviceFormatProperties(physical, depth_format, &depth);
    if ((depth.optimalTilingFeatures & VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT) == 0) {
        depth_format = VK_FORMAT_D32_SFLOAT;
    }
}

void Device::open() {
    constexpr float priority = 1;
    const auto queue_of = [&](std::uint32_t family) {
        return VkDeviceQueueCreateInfo{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                       .queueFamilyIndex = family,
                                       .queueCount = 1,
                                       .pQueuePriorities = &priority};
    };
    const std::array queues{queue_of(families.graphics), queue_of(families.present)};
    const VkPhysicalDeviceFeatures features{
        .samplerAnisotropy = anisotropy > 1 ? VK_TRUE : VK_FALSE,
        .textureCompressionBC = capabilities.block_compression ? VK_TRUE : VK_FALSE};
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .queueCreateInfoCount =
                                      families.graphics == families.present ? 1U : 2U,
                                  .pQueueCreateInfos = queues.data(),
                                  .enabledExtensionCount = instance.surface() != nullptr ? 1U : 0U,
                                  .ppEnabledExtensionNames = &swapchain_extension,
                                  .pEnabledFeatures = &features};
    VkDevice made = nullptr;
    check(instance.vk.CreateDevice(physical, &info, nullptr, &made), "open " + capabilities.device);
    vk = DeviceApi(instance.vk, made);
    device_ = {made, [this](VkDevice device) { vk.DestroyDevice(device, nullptr); }};
    vk.GetDeviceQueue(made, families.graphics, 0, &graphics_queue);
    vk.GetDeviceQueue(made, families.present, 0, &present_queue);
}

void Device::create_allocator() {
    const VmaVulkanFunctions functions{.vkGetInstanceProcAddr = loader(),
                                       .vkGetDeviceProcAddr = instance.vk.GetDeviceProcAddr};
    // A driver takes longer than a frame to pin a block of the usual 256 MB, or even of 32.
    constexpr VkDeviceSize block_size = VkDeviceSize{16} << 20U;
    const VmaAllocatorCreateInfo info{.flags = VMA_ALLOCATOR_CREATE_EXTERNALLY_SYNCHRONIZED_BIT,
                                      .physicalDevice = physical,
                                      .device = get(),
                                      .preferredLargeHeapBlockSize = block_size,
                                      .pVulkanFunctions = &functions,
                                      .instance = instance.get(),
                                      .vulkanApiVersion = api_version};
    VmaAllocator made = nullptr;
    check(vmaCreateAllocator(&info, &made), "start its allocator");
    allocator_ = {made, vmaDestroyAllocator};
}

} // namespace karat::vulkan
