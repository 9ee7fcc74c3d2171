#include "providers/gpu/vulkan/instance.hpp"

#include "core/fail.hpp"
#include "providers/gpu/common/software_driver.hpp"
#include "providers/gpu/vulkan/surface.hpp"

#include <algorithm>
#include <cstdlib>

namespace karat::vulkan {

namespace {

#ifdef KARAT_VALIDATE_VULKAN
constexpr bool is_debug_build = true;
#else
constexpr bool is_debug_build = false;
#endif

constexpr const char* validation_layer = "VK_LAYER_KHRONOS_validation";

bool has_validation_layer() {
#ifdef KARAT_VULKAN_LAYERS
    setenv("VK_ADD_LAYER_PATH", KARAT_VULKAN_LAYERS, 0);
#endif
    const auto enumerate = find_function<PFN_vkEnumerateInstanceLayerProperties>(
        nullptr, "vkEnumerateInstanceLayerProperties");
    return std::ranges::any_of(list<VkLayerProperties>("list its layers", enumerate),
                               [](const VkLayerProperties& layer) {
                                   return std::string_view(layer.layerName) == validation_layer;
                               });
}

/// Null if there is no driver.
VkInstance create_instance(std::vector<const char*> extensions, bool validates) {
    constexpr VkBool32 on = VK_TRUE;
    const VkLayerSettingEXT synchronisation{validation_layer, "validate_sync",
                                            VK_LAYER_SETTING_TYPE_BOOL32_EXT, 1, &on};
    const VkLayerSettingsCreateInfoEXT settings{
        .sType = VK_STRUCTURE_TYPE_LAYER_SETTINGS_CREATE_INFO_EXT,
        .settingCount = 1,
        .pSettings = &synchronisation};
    if (validates) {
        extensions.push_back(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
    }
    const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                        .pEngineName = "Karat",
                                        .apiVersion = api_version};
    const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                    .pNext = validates ? &settings : nullptr,
                                    .pApplicationInfo = &application,
                                    .enabledLayerCount = validates ? 1U : 0U,
                                    .ppEnabledLayerNames = &validation_layer,
                                    .enabledExtensionCount =
                                        static_cast<std::uint32_t>(extensions.size()),
                                    .ppEnabledExtensionNames = extensions.data()};
    VkInstance instance = nullptr;
    const VkResult result =
        find_function<PFN_vkCreateInstance>(nullptr, "vkCreateInstance")(&info, nullptr, &instance);
    // The extensions for windows come from the drivers.
    if (result == VK_ERROR_INCOMPATIBLE_DRIVER || result == VK_ERROR_EXTENSION_NOT_PRESENT) {
        return nullptr;
    }
    check(result, "start");
    return instance;
}

/// NVIDIA's driver can be unloaded and loaded again only a few dozen times in one process.
void keep_drivers_loaded() {
    // Volatile, so that the pointer is stored where a leak checker finds it.
    [[maybe_unused]] static auto* const volatile kept = create_instance({}, false);
}

VkBool32 log_finding(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/,
                     VkDebugUtilsMessageTypeFlagsEXT /*types*/,
                     const VkDebugUtilsMessengerCallbackDataEXT* finding, void* log) noexcept {
    // A listener's exception must not pass through the driver.
    report_errors([&] { static_cast<Log*>(log)->error(finding->pMessage); });
    return VK_FALSE;
}

} // namespace

Instance::Instance(const VulkanOptions& options, Log& log) {
    const bool wants_validation = options.validate || is_debug_build;
    const bool validates = wants_validation && has_validation_layer();
    if (wants_validation && !validates) {
        log.warning("Vulkan's validation layer is not installed, so its calls go unchecked");
    }
    if (!open(options.window, validates) &&
        !(gpu::offer_software_vulkan() && open(options.window, validates))) {
        fail_no_driver("none has a device");
    }
    keep_drivers_loaded();
    if (validates) {
        report_to(log);
    }
    if (options.window.system != NativeWindow::System::None) {
        surface_ = {create_surface(get(), options.window), [this](VkSurfaceKHR surface) {
                        vk.DestroySurfaceKHR(get(), surface, nullptr);
                    }};
    }
}

std::vector<VkPhysicalDevice> Instance::devices() const {
    return list<VkPhysicalDevice>("list the GPUs", vk.EnumeratePhysicalDevices, get());
}

bool Instance::open(const NativeWindow& window, bool validates) {
    instance_.reset();
    VkInstance made = create_instance(surface_extensions(window), validates);
    if (made == nullptr) {
        return false;
    }
    vk = InstanceApi(made);
    instance_ = {made, [this](VkInstance instance) { vk.DestroyInstance(instance, nullptr); }};
    std::uint32_t count = 0;
    return vk.EnumeratePhysicalDevices(made, &count, nullptr) == VK_SUCCESS && count > 0;
}

void Instance::report_to(Log& log) {
    const VkDebugUtilsMessengerCreateInfoEXT info{
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                           VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
        .pfnUserCallback = log_finding,
        .pUserData = &log};
    VkDebugUtilsMessengerEXT made = nullptr;
    check(vk.CreateDebugUtilsMessengerEXT(get(), &info, nullptr, &made), "report its findings");
    messenger_ = {made, [this](VkDebugUtilsMessengerEXT messenger) {
                      vk.DestroyDebugUtilsMessengerEXT(get(), messenger, nullptr);
                  }};
}

} // namespace karat::vulkan
