#pragma once

#include "providers/gpu/vulkan/descriptors.hpp"

namespace karat::vulkan {

struct Pipeline {
    Owned<VkPipelineLayout> layout;
    Owned<VkPipeline> pipeline;
    std::uint32_t vertex_buffer_count = 0;
    std::uint32_t uniform_size = 0;
    std::uint32_t texture_count = 0;
    std::uint32_t parameter_size = 0;
};

/// The viewport and the scissor are set for each draw.
Pipeline make_pipeline(const Device& device, const Descriptors& descriptors,
                       const gpu::PipelineDef& def, VkRenderPass pass);

} // namespace karat::vulkan
