#include "providers/window/glfw/native_handles.hpp"

#include "providers/window/glfw/glfw.hpp"

#ifdef _WIN32
#define GLFW_EXPOSE_NATIVE_WIN32
#elif !defined(__APPLE__)
#define GLFW_EXPOSE_NATIVE_X11
#define GLFW_EXPOSE_NATIVE_WAYLAND
#endif
#include <GLFW/glfw3native.h>

namespace karat::glfw {

NativeWindow native_handles([[maybe_unused]] GLFWwindow* window) {
    switch (glfwGetPlatform()) {
#ifdef GLFW_EXPOSE_NATIVE_WIN32
    case GLFW_PLATFORM_WIN32: {
        const HWND handle = glfwGetWin32Window(window);
        return {.system = NativeWindow::System::Win32,
                .display = reinterpret_cast<void*>(GetWindowLongPtrW(handle, GWLP_HINSTANCE)),
                .surface = handle};
    }
#endif
#ifdef GLFW_EXPOSE_NATIVE_X11
    case GLFW_PLATFORM_X11:
        return {.system = NativeWindow::System::X11,
                .display = glfwGetX11Display(),
                .x11_window = glfwGetX11Window(window)};
#endif
#ifdef GLFW_EXPOSE_NATIVE_WAYLAND
    case GLFW_PLATFORM_WAYLAND:
        return {.system = NativeWindow::System::Wayland,
                .display = glfwGetWaylandDisplay(),
                .surface = glfwGetWaylandWindow(window)};
#endif
    default:
        return {};
    }
}

} // namespace karat::glfw
