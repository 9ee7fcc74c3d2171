#pragma once

#include <karat/providers/native_window.hpp>

struct GLFWwindow;

namespace karat::glfw {

/// The window under X11, Wayland or Win32, and otherwise none.
NativeWindow native_handles(GLFWwindow* window);

} // namespace karat::glfw
