#include "providers/gpu/vulkan/surface.hpp"

#include "core/fail.hpp"
#include "providers/gpu/common/presenting.hpp"

// All that Vulkan's header needs of Xlib's, which is full of macros.
using Display = void;
using Window = unsigned long;
using VisualID = unsigned long;

#include <vulkan/vulkan_wayland.h>
#include <vulkan/vulkan_xlib.h>

namespace karat::vulkan {

std::vector<const char*> surface_extensions(const NativeWindow& window) {
    switch (window.system) {
    case NativeWindow::System::None:
        return {};
    case NativeWindow::System::X11:
        gpu::require_handles(window);
        return {VK_KHR_SURFACE_EXTENSION_NAME, VK_KHR_XLIB_SURFACE_EXTENSION_NAME};
    case NativeWindow::System::Wayland:
        gpu::require_handles(window);
        return {VK_KHR_SURFACE_EXTENSION_NAME, VK_KHR_WAYLAND_SURFACE_EXTENSION_NAME};
    default:
        fail(ErrorCode::Unsupported, "Vulkan cannot draw to this kind of window on this platform");
    }
}

VkSurfaceKHR create_surface(VkInstance instance, const NativeWindow& window) {
    VkSurfaceKHR surface = nullptr;
    VkResult result = VK_SUCCESS;
    if (window.system == NativeWindow::System::X11) {
        const VkXlibSurfaceCreateInfoKHR info{.sType =
                                                  VK_STRUCTURE_TYPE_XLIB_SURFACE_CREATE_INFO_KHR,
                                              .dpy = window.display,
                                              .window = window.x11_window};
        result = find_function<PFN_vkCreateXlibSurfaceKHR>(instance, "vkCreateXlibSurfaceKHR")(
            instance, &info, nullptr, &surface);
    } else {
        const VkWaylandSurfaceCreateInfoKHR info{
            .sType = VK_STRUCTURE_TYPE_WAYLAND_SURFACE_CREATE_INFO_KHR,
            .display = static_cast<wl_display*>(window.display),
            .surface = static_cast<wl_surface*>(window.surface)};
        result = find_function<PFN_vkCreateWaylandSurfaceKHR>(
            instance, "vkCreateWaylandSurfaceKHR")(instance, &info, nullptr, &surface);
    }
    check(result, "use the window");
    return surface;
}

} // namespace karat::vulkan
