// Vulkan's functions, found at run time so that a game starts on a machine without them.
#pragma once

#include <vulkan/vulkan_core.h>

#include <cstdint>
#include <string_view>
#include <vector>

// Those of an extension that is not turned on stay null.
#define KARAT_VULKAN_INSTANCE_FUNCTIONS(X)                                                         \
    X(CreateDevice)                                                                                \
    X(DestroyInstance)                                                                             \
    X(EnumerateDeviceExtensionProperties)                                                          \
    X(EnumeratePhysicalDevices)                                                                    \
    X(GetDeviceProcAddr)                                                                           \
    X(GetPhysicalDeviceFeatures)                                                                   \
    X(GetPhysicalDeviceFormatProperties)                                                           \
    X(GetPhysicalDeviceProperties)                                                                 \
    X(GetPhysicalDeviceQueueFamilyProperties)                                                      \
    X(CreateDebugUtilsMessengerEXT)                                                                \
    X(DestroyDebugUtilsMessengerEXT)                                                               \
    X(DestroySurfaceKHR)                                                                           \
    X(GetPhysicalDeviceSurfaceCapabilitiesKHR)                                                     \
    X(GetPhysicalDeviceSurfaceFormatsKHR)                                                          \
    X(GetPhysicalDeviceSurfacePresentModesKHR)                                                     \
    X(GetPhysicalDeviceSurfaceSupportKHR)

#define KARAT_VULKAN_DEVICE_FUNCTIONS(X)                                                           \
    X(AllocateCommandBuffers)                                                                      \
    X(AllocateDescriptorSets)                                                                      \
    X(BeginCommandBuffer)                                                                          \
    X(CmdBeginRenderPass)                                                                          \
    X(CmdBindDescriptorSets)                                                                       \
    X(CmdBindIndexBuffer)                                                                          \
    X(CmdBindPipeline)                                                                             \
    X(CmdBindVertexBuffers)                                                                        \
    X(CmdClearColorImage)                                                                          \
    X(CmdClearDepthStencilImage)                                                                   \
    X(CmdCopyBuffer)                                                                               \
    X(CmdCopyBufferToImage)                                                                        \
    X(CmdCopyImageToBuffer)                                                                        \
    X(CmdDraw)                                                                                     \
    X(CmdDrawIndexed)                                                                              \
    X(CmdEndRenderPass)                                                                            \
    X(CmdPipelineBarrier)                                                                          \
    X(CmdResetQueryPool)                                                                           \
    X(CmdSetScissor)                                                                               \
    X(CmdSetViewport)                                                                              \
    X(CmdWriteTimestamp)                                                                           \
    X(CreateCommandPool)                                                                           \
    X(CreateDescriptorPool)                                                                        \
    X(CreateDescriptorSetLayout)                                                                   \
    X(CreateFence)                                                                                 \
    X(CreateFramebuffer)                                                                           \
    X(CreateGraphicsPipelines)                                                                     \
    X(CreateImageView)                                                                             \
    X(CreatePipelineLayout)                                                                        \
    X(CreateQueryPool)                                                                             \
    X(CreateRenderPass)                                                                            \
    X(CreateSampler)                                                                               \
    X(CreateSemaphore)                                                                             \
    X(CreateShaderModule)                                                                          \
    X(DestroyCommandPool)                                                                          \
    X(DestroyDescriptorPool)                                                                       \
    X(DestroyDescriptorSetLayout)                                                                  \
    X(DestroyDevice)                                                                               \
    X(DestroyFence)                                                                                \
    X(DestroyFramebuffer)                                                                          \
    X(DestroyImageView)                                                                            \
    X(DestroyPipeline)                                                                             \
    X(DestroyPipelineLayout)                                                                       \
    X(DestroyQueryPool)                                                                            \
    X(DestroyRenderPass)                                                                           \
    X(DestroySampler)                                                                              \
    X(DestroySemaphore)                                                                            \
    X(DestroyShaderModule)                                                                         \
    X(DeviceWaitIdle)                                                                              \
    X(EndCommandBuffer)                                                                            \
    X(FreeDescriptorSets)                                                                          \
    X(GetDeviceQueue)                                                                              \
    X(GetFenceStatus)                                                                              \
    X(GetQueryPoolResults)                                                                         \
    X(QueueSubmit)                                                                                 \
    X(ResetCommandPool)                                                                            \
    X(ResetFences)                                                                                 \
    X(UpdateDescriptorSets)                                                                        \
    X(WaitForFences)                                                                               \
    X(AcquireNextImageKHR)                                                                         \
    X(CreateSwapchainKHR)                                                                          \
    X(DestroySwapchainKHR)                                                                         \
    X(GetSwapchainImagesKHR)                                                                       \
    X(QueuePresentKHR)

namespace karat::vulkan {

constexpr std::uint32_t api_version = VK_API_VERSION_1_1;

// NOLINTBEGIN(readability-identifier-naming): Vulkan's own names.
#define KARAT_VULKAN_DECLARE(name) PFN_vk##name name = nullptr;
struct InstanceApi {
    InstanceApi() = default;
    explicit InstanceApi(VkInstance instance);

    KARAT_VULKAN_INSTANCE_FUNCTIONS(KARAT_VULKAN_DECLARE)
};

/// These go straight to the driver, and not through the loader.
struct DeviceApi {
    DeviceApi() = default;
    DeviceApi(const InstanceApi& instance, VkDevice device);

    KARAT_VULKAN_DEVICE_FUNCTIONS(KARAT_VULKAN_DECLARE)
};
#undef KARAT_VULKAN_DECLARE
// NOLINTEND(readability-identifier-naming)

/// Opens the loader for good on first use. Throws if the machine has none.
PFN_vkGetInstanceProcAddr loader();

template <typename Function>
Function find_function(VkInstance instance, const char* name) {
    return reinterpret_cast<Function>(loader()(instance, name));
}

[[noreturn]] void fail_no_driver(std::string_view cause);

/// Throws for a result that is an error: gpu::DeviceLost if that is the cause. `action` goes on
/// from "cannot".
void check(VkResult result, std::string_view action);

/// Calls a function that ends in a count and an array, first for the one and then for the other.
template <typename Item, typename Function, typename... Arguments>
std::vector<Item> list(std::string_view action, Function function, Arguments... arguments) {
    std::uint32_t count = 0;
    check(function(arguments..., &count, nullptr), action);
    std::vector<Item> items(count);
    check(function(arguments..., &count, items.data()), action);
    items.resize(count);
    return items;
}

} // namespace karat::vulkan
