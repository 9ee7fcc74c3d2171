#pragma once

#include <karat/log.hpp>
#include <karat/providers/gpu.hpp>
#include <karat/providers/native_window.hpp>

#include <memory>

namespace karat {

struct WgpuOptions {
    GpuBackend backend = GpuBackend::Automatic;
    PowerPreference power_preference = PowerPreference::HighPerformance;
    NativeWindow window; ///< Outlives the provider. Without one, it renders only to textures.
};

/// Throws ErrorCode::Graphics when there is no usable driver. `log` outlives the provider.
std::unique_ptr<GpuProvider> make_wgpu_provider(const WgpuOptions& options, Log& log);

} // namespace karat
