// The part of the provider that differs between window systems.
#pragma once

#include "providers/gpu/vulkan/api.hpp"

#include <karat/providers/native_window.hpp>

namespace karat::vulkan {

/// What an instance needs for `create_surface`. Throws if it cannot draw to such a window.
std::vector<const char*> surface_extensions(const NativeWindow& window);

VkSurfaceKHR create_surface(VkInstance instance, const NativeWindow& window);

} // namespace karat::vulkan
