#pragma once

#include "providers/gpu/wgpu/resources.hpp"

namespace karat::wgpu {

struct Pipeline {
    Owned<WGPURenderPipeline> pipeline;
    std::uint32_t vertex_buffer_count = 0;
    std::uint32_t uniform_size = 0;
    TextureSlots textures;
    std::uint32_t parameter_size = 0;
};

/// `target_format` stands in for that of `def`, since a window can have others.
Pipeline create_pipeline(Device& device, Resources& resources, const gpu::PipelineDef& def,
                         WGPUTextureFormat target_format);

} // namespace karat::wgpu
