#include "providers/gpu/vulkan/api.hpp"

#include "core/fail.hpp"
#include "providers/gpu/common/driver.hpp"

#include <dlfcn.h>

namespace karat::vulkan {

namespace {

std::string describe(VkResult result) {
    switch (result) {
    case VK_ERROR_OUT_OF_HOST_MEMORY:
        return "the machine is out of memory";
    case VK_ERROR_OUT_OF_DEVICE_MEMORY:
        return "the GPU is out of memory";
    case VK_ERROR_INITIALIZATION_FAILED:
        return "the driver failed to start";
    case VK_ERROR_EXTENSION_NOT_PRESENT:
        return "the driver lacks an extension";
    case VK_ERROR_SURFACE_LOST_KHR:
        return "the window has been destroyed";
    case VK_ERROR_NATIVE_WINDOW_IN_USE_KHR:
        return "something else is drawing to the window";
    default:
        return fmt::format("VkResult {}", static_cast<int>(result));
    }
}

} // namespace

InstanceApi::InstanceApi(VkInstance instance) {
#define KARAT_VULKAN_LOAD(name) name = find_function<PFN_vk##name>(instance, "vk" #name);
    KARAT_VULKAN_INSTANCE_FUNCTIONS(KARAT_VULKAN_LOAD)
#undef KARAT_VULKAN_LOAD
}

DeviceApi::DeviceApi(const InstanceApi& instance, VkDevice device) {
#define KARAT_VULKAN_LOAD(name)                                                                    \
    name = reinterpret_cast<PFN_vk##name>(instance.GetDeviceProcAddr(device, "vk" #name));
    KARAT_VULKAN_DEVICE_FUNCTIONS(KARAT_VULKAN_LOAD)
#undef KARAT_VULKAN_LOAD
}

PFN_vkGetInstanceProcAddr loader() {
    static const auto entry = [] {
        void* library = dlopen("libvulkan.so.1", RTLD_NOW | RTLD_LOCAL);
        void* symbol = library != nullptr ? dlsym(library, "vkGetInstanceProcAddr") : nullptr;
        if (symbol == nullptr) {
            fail_no_driver(dlerror());
        }
        return reinterpret_cast<PFN_vkGetInstanceProcAddr>(symbol);
    }();
    return entry;
}

void fail_no_driver(std::string_view cause) {
    fail(ErrorCode::Graphics, fmt::format("no usable Vulkan driver was found: {}", cause),
         "install a Vulkan driver for your GPU (mesa-vulkan-drivers on Debian and Ubuntu), choose "
         "another renderer, or set KARAT_RENDERER=null to run without pictures");
}

void check(VkResult result, std::string_view action) {
    if (result >= VK_SUCCESS) [[likely]] {
        return;
    }
    if (result == VK_ERROR_DEVICE_LOST) {
        throw gpu::DeviceLost(fmt::format("Vulkan cannot {}, because the GPU was lost", action));
    }
    fail(ErrorCode::Graphics, fmt::format("Vulkan cannot {}: {}", action, describe(result)));
}

} // namespace karat::vulkan
