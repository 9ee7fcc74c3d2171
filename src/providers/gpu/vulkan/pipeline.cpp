#include "providers/gpu/vulkan/pipeline.hpp"

#include "glsl/carrier.hpp"
#include "providers/gpu/common/blending.hpp"
#include "providers/gpu/common/shader_fit.hpp"
#include "providers/gpu/vulkan/render_passes.hpp"

namespace karat::vulkan {

namespace {

Owned<VkShaderModule> make_module(const Device& device, const gpu::Shader& shader) {
    const glsl::Words words = glsl::words_of(shader.spirv);
    const VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                        .codeSize = std::span(words).size_bytes(),
                                        .pCode = words.data()};
    return device.make(device.vk.CreateShaderModule, device.vk.DestroyShaderModule, info,
                       "compile a shader");
}

VkPipelineShaderStageCreateInfo stage_of(VkShaderStageFlagBits stage, VkShaderModule module) {
    return {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
            .stage = stage,
            .module = module,
            .pName = "main"};
}

/// A set that the shaders do not use is never bound.
Owned<VkPipelineLayout> make_pipeline_layout(const Device& device, const Descriptors& descriptors,
                                             std::uint32_t texture_count) {
    const std::array sets{descriptors.block_layout(), descriptors.textures_layout(texture_count),
                          descriptors.block_layout()};
    const VkPipelineLayoutCreateInfo info{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                          .setLayoutCount = sets.size(),
                                          .pSetLayouts = sets.data()};
    return device.make(device.vk.CreatePipelineLayout, device.vk.DestroyPipelineLayout, info,
                       "lay out a pipeline");
}

struct VertexInput {
    explicit VertexInput(std::span<const gpu::VertexLayout> layouts) {
        constexpr std::array formats{VK_FORMAT_R32_SFLOAT,         VK_FORMAT_R32G32_SFLOAT,
                                     VK_FORMAT_R32G32B32_SFLOAT,   VK_FORMAT_R32G32B32A32_SFLOAT,
                                     VK_FORMAT_R8G8B8A8_UNORM,     VK_FORMAT_R32_UINT,
                                     VK_FORMAT_R16G16B16A16_SNORM, VK_FORMAT_R16G16B16A16_UNORM,
                                     VK_FORMAT_R16G16B16A16_UINT};
        for (std::uint32_t slot = 0; slot < layouts.size(); ++slot) {
            const gpu::VertexLayout& layout = layouts[slot];
            buffers.push_back({slot, layout.stride,
                               layout.per_instance ? VK_VERTEX_INPUT_RATE_INSTANCE
                                                   : VK_VERTEX_INPUT_RATE_VERTEX});
            for (const auto& [location, format, offset] : layout.attributes) {
                attributes.push_back(
                    {location, slot, formats[static_cast<std::size_t>(format)], offset});
            }
        }
    }

    [[nodiscard]] VkPipelineVertexInputStateCreateInfo state() const {
        return {.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                .vertexBindingDescriptionCount = static_cast<std::uint32_t>(buffers.size()),
                .pVertexBindingDescriptions = buffers.data(),
                .vertexAttributeDescriptionCount = static_cast<std::uint32_t>(attributes.size()),
                .pVertexAttributeDescriptions = attributes.data()};
    }

    std::vector<VkVertexInputBindingDescription> buffers;
    std::vector<VkVertexInputAttributeDescription> attributes;
};

VkBlendFactor blend_factor(gpu::BlendFactor factor) {
    constexpr std::array factors{VK_BLEND_FACTOR_ZERO, VK_BLEND_FACTOR_ONE,
                                 VK_BLEND_FACTOR_ONE_MINUS_SRC_COLOR,
                                 VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA, VK_BLEND_FACTOR_DST_COLOR};
    return factors[static_cast<std::size_t>(factor)];
}

VkPipelineColorBlendAttachmentState blend_state(BlendMode mode) {
    VkPipelineColorBlendAttachmentState state{
        .colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT |
                          VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT};
    if (const std::optional<gpu::Blending> blending = gpu::blending_of(mode)) {
        state.blendEnable = VK_TRUE;
        state.srcColorBlendFactor = blend_factor(blending->color.source);
        state.dstColorBlendFactor = blend_factor(blending->color.destination);
        state.srcAlphaBlendFactor = blend_factor(blending->alpha.source);
        state.dstAlphaBlendFactor = blend_factor(blending->alpha.destination);
    }
    return state;
}

VkPipelineDepthStencilStateCreateInfo depth_state(gpu::Depth depth) {
    const bool writes = depth == gpu::Depth::TestAndWrite;
    return {.sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
            .depthTestEnable = writes || depth == gpu::Depth::Test ? VK_TRUE : VK_FALSE,
            .depthWriteEnable = writes ? VK_TRUE : VK_FALSE,
            .depthCompareOp = VK_COMPARE_OP_LESS_OR_EQUAL};
}

VkPrimitiveTopology topology_of(gpu::Topology topology) {
    constexpr std::array topologies{
        VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST, VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP,
        VK_PRIMITIVE_TOPOLOGY_LINE_LIST, VK_PRIMITIVE_TOPOLOGY_POINT_LIST};
    return topologies[static_cast<std::size_t>(topology)];
}

VkPipelineRasterizationStateCreateInfo raster_state(gpu::Cull cull) {
    constexpr std::array<VkCullModeFlags, 3> modes{VK_CULL_MODE_NONE, VK_CULL_MODE_BACK_BIT,
                                                   VK_CULL_MODE_FRONT_BIT};
    return {.sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
            .cullMode = modes[static_cast<std::size_t>(cull)],
            .frontFace = VK_FRONT_FACE_COUNTER_CLOCKWISE,
            .lineWidth = 1};
}

constexpr VkPipelineViewportStateCreateInfo one_viewport{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
    .viewportCount = 1,
    .scissorCount = 1};
constexpr std::array dynamic_states{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
constexpr VkPipelineDynamicStateCreateInfo set_for_each_draw{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
    .dynamicStateCount = dynamic_states.size(),
    .pDynamicStates = dynamic_states.data()};

} // namespace

Pipeline make_pipeline(const Device& device, const Descriptors& descriptors,
                       const gpu::PipelineDef& def, VkRenderPass pass) {
    gpu::require_fitting_spirv(def);
    Pipeline made{.layout = make_pipeline_layout(device, descriptors, def.texture_count),
                  .vertex_buffer_count = static_cast<std::uint32_t>(def.vertex_buffers.size()),
                  .uniform_size = def.uniform_size,
                  .texture_count = def.texture_count,
                  .parameter_size = def.parameter_size};

    const Owned<VkShaderModule> vertex = make_module(device, def.vertex);
    const Owned<VkShaderModule> fragment = make_module(device, def.fragment);
    const std::array stages{stage_of(VK_SHADER_STAGE_VERTEX_BIT, vertex.get()),
                            stage_of(VK_SHADER_STAGE_FRAGMENT_BIT, fragment.get())};
    const VertexInput input(def.vertex_buffers);
    const VkPipelineVertexInputStateCreateInfo input_state = input.state();
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = topology_of(def.topology)};
    const VkPipelineRasterizationStateCreateInfo raster = raster_state(def.cull);
    const VkPipelineMultisampleStateCreateInfo samples{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = sample_count(def.multisampled)};
    const VkPipelineDepthStencilStateCreateInfo depth = depth_state(def.depth);
    const VkPipelineColorBlendAttachmentState blend = blend_state(def.blend);
    const VkPipelineColorBlendStateCreateInfo blends{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = def.target_format == gpu::TextureFormat::Depth16 ? 0U : 1U,
        .pAttachments = &blend};
    const VkGraphicsPipelineCreateInfo info{.sType =
                                                VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .stageCount = stages.size(),
                                            .pStages = stages.data(),
                                            .pVertexInputState = &input_state,
                                            .pInputAssemblyState = &assembly,
                                            .pViewportState = &one_viewport,
                                            .pRasterizationState = &raster,
                                            .pMultisampleState = &samples,
                                            .pDepthStencilState = &depth,
                                            .pColorBlendState = &blends,
                                            .pDynamicState = &set_for_each_draw,
                                            .layout = made.layout.get(),
                                            .renderPass = pass};
    VkPipeline pipeline = nullptr;
    check(device.vk.CreateGraphicsPipelines(device.get(), nullptr, 1, &info, nullptr, &pipeline),
          "create a pipeline");
    made.pipeline = {pipeline, {device.get(), device.vk.DestroyPipeline}};
    return made;
}

} // namespace karat::vulkan
