#pragma once

#include <karat/providers/gpu.hpp>

#include <memory>

namespace karat {

/// A provider that checks every call as a real one does, and draws nothing. Its staging memory is
/// real, and its textures read back as transparent black.
std::unique_ptr<GpuProvider> make_null_gpu_provider();

} // namespace karat
