#pragma once

#include <karat/log.hpp>
#include <karat/providers/gpu.hpp>
#include <karat/providers/native_window.hpp>

#include <memory>

namespace karat {

struct VulkanOptions {
    PowerPreference power_preference = PowerPreference::HighPerformance;
    NativeWindow window; ///< Outlives the provider. Without one, it renders only to textures.
    /// Turns the validation layer on, with its checks of synchronisation. What it finds is logged
    /// as errors. A debug build does so anyway.
    bool validate = false;
};

/// Throws ErrorCode::Graphics when there is no usable driver. `log` outlives the provider.
std::unique_ptr<GpuProvider> make_vulkan_provider(const VulkanOptions& options, Log& log);

} // namespace karat
