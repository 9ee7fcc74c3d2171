#include "providers/gpu/common/idle_driver.hpp"
#include "providers/gpu/null/factory.hpp"

namespace karat {

std::unique_ptr<GpuProvider> make_null_gpu_provider() {
    const GpuCapabilities capabilities{.provider = "null",
                                       .max_texture_size = 16384,
                                       .max_buffer_size = std::uint64_t{1} << 30U,
                                       .block_compression = true,
                                       .wgsl = true,
                                       .float_targets = true};
    return gpu::make_provider(std::make_unique<gpu::IdleDriver>(capabilities), nullptr);
}

} // namespace karat
