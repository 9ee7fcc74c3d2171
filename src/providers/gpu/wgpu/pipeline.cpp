#include "providers/gpu/wgpu/pipeline.hpp"

#include <karat/error.hpp>

#include "providers/gpu/common/blending.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>

namespace karat::wgpu {

namespace {

constexpr WGPUStringView entry_point{"main", WGPU_STRLEN};

WGPUVertexFormat vertex_format(gpu::VertexFormat format) {
    constexpr std::array formats{
        WGPUVertexFormat_Float32,   WGPUVertexFormat_Float32x2, WGPUVertexFormat_Float32x3,
        WGPUVertexFormat_Float32x4, WGPUVertexFormat_Unorm8x4,  WGPUVertexFormat_Uint32,
        WGPUVertexFormat_Snorm16x4, WGPUVertexFormat_Unorm16x4, WGPUVertexFormat_Uint16x4};
    return formats[static_cast<std::size_t>(format)];
}

WGPUPrimitiveState primitive_state(const gpu::PipelineDef& def) {
    constexpr std::array topologies{
        WGPUPrimitiveTopology_TriangleList, WGPUPrimitiveTopology_TriangleStrip,
        WGPUPrimitiveTopology_LineList, WGPUPrimitiveTopology_PointList};
    constexpr std::array culls{WGPUCullMode_None, WGPUCullMode_Back, WGPUCullMode_Front};
    return {.topology = topologies[static_cast<std::size_t>(def.topology)],
            .frontFace = WGPUFrontFace_CCW,
            .cullMode = culls[static_cast<std::size_t>(def.cull)]};
}

TextureSlots slots_of(const gpu::PipelineDef& def) {
    TextureSlots slots{.count = def.texture_count};
    std::ranges::copy(std::span(def.texture_uses).first(slots.count), slots.uses.begin());
    return slots;
}

WGPUBlendComponent blend_component(gpu::BlendSum sum) {
    constexpr std::array factors{WGPUBlendFactor_Zero, WGPUBlendFactor_One,
                                 WGPUBlendFactor_OneMinusSrc, WGPUBlendFactor_OneMinusSrcAlpha,
                                 WGPUBlendFactor_Dst};
    return {WGPUBlendOperation_Add, factors[static_cast<std::size_t>(sum.source)],
            factors[static_cast<std::size_t>(sum.destination)]};
}

std::optional<WGPUBlendState> blend_state(BlendMode mode) {
    if (const std::optional<gpu::Blending> blending = gpu::blending_of(mode)) {
        return {{blend_component(blending->color), blend_component(blending->alpha)}};
    }
    return std::nullopt;
}

WGPUDepthStencilState depth_state(const gpu::PipelineDef& def) {
    const gpu::Depth depth = def.depth;
    const bool is_only_depth = def.target_format == gpu::TextureFormat::Depth16;
    constexpr WGPUStencilFaceState no_stencil{WGPUCompareFunction_Always, WGPUStencilOperation_Keep,
                                              WGPUStencilOperation_Keep, WGPUStencilOperation_Keep};
    return {.format = is_only_depth ? format_of(def.target_format) : depth_format,
            .depthWriteEnabled =
                depth == gpu::Depth::TestAndWrite ? WGPUOptionalBool_True : WGPUOptionalBool_False,
            .depthCompare = depth == gpu::Depth::Ignore ? WGPUCompareFunction_Always
                                                        : WGPUCompareFunction_LessEqual,
            .stencilFront = no_stencil,
            .stencilBack = no_stencil};
}

/// wgpu gives a place only as text, in the form "LABEL:LINE:COLUMN".
std::int32_t line_in(std::string_view message) {
    constexpr std::string_view marker = "wgsl:";
    const std::size_t found = message.find(marker);
    std::int32_t line = 0;
    if (found != std::string_view::npos) {
        message.remove_prefix(found + marker.size());
        std::from_chars(std::to_address(message.begin()), std::to_address(message.end()), line);
    }
    return line;
}

Owned<WGPUShaderModule> compile_wgsl(Device& device, std::string_view text,
                                     std::string_view action) {
    const WGPUShaderSourceWGSL source{.chain = {.sType = WGPUSType_ShaderSourceWGSL},
                                      .code = {std::to_address(text.begin()), text.size()}};
    const WGPUShaderModuleDescriptor descriptor{.nextInChain = &source.chain,
                                                .label = {"wgsl", WGPU_STRLEN}};
    Owned<WGPUShaderModule> module = own(wgpuDeviceCreateShaderModule(device.get(), &descriptor));
    try {
        device.check(action);
    } catch (const Error& error) {
        ErrorInfo info = error.info();
        info.line = line_in(info.message);
        throw Error(std::move(info));
    }
    return module;
}

Owned<WGPUShaderModule> compile(Device& device, const gpu::Shader& shader,
                                std::string_view action) {
    if (shader.spirv.empty()) {
        return compile_wgsl(device, shader.wgsl, action);
    }
    // The caller's bytes need not be aligned.
    std::vector<std::uint32_t> words(shader.spirv.size() / sizeof(std::uint32_t));
    std::memcpy(words.data(), shader.spirv.data(), shader.spirv.size());
    const WGPUShaderSourceSPIRV source{.chain = {.sType = WGPUSType_ShaderSourceSPIRV},
                                       .codeSize = static_cast<std::uint32_t>(words.size()),
                                       .code = words.data()};
    const WGPUShaderModuleDescriptor descriptor{.nextInChain = &source.chain};
    Owned<WGPUShaderModule> module = own(wgpuDeviceCreateShaderModule(device.get(), &descriptor));
    device.check(action);
    return module;
}

Owned<WGPUPipelineLayout> create_layout(Device& device, Resources& resources,
                                        const gpu::PipelineDef& def) {
    const std::array sets{resources.uniform_layout(def.uniform_size),
                          resources.texture_layout(slots_of(def)),
                          resources.uniform_layout(def.parameter_size)};
    const std::size_t without_parameters = def.texture_count > 0 ? 2 : 1;
    const WGPUPipelineLayoutDescriptor descriptor{
        .bindGroupLayoutCount = def.parameter_size > 0 ? sets.size() : without_parameters,
        .bindGroupLayouts = sets.data()};
    return own(wgpuDeviceCreatePipelineLayout(device.get(), &descriptor));
}

} // namespace

Pipeline create_pipeline(Device& device, Resources& resources, const gpu::PipelineDef& def,
                         WGPUTextureFormat target_format) {
    const auto vertex = compile(device, def.vertex, "compile the vertex shader");
    const auto fragment = compile(device, def.fragment, "compile the fragment shader");
    const auto layout = create_layout(device, resources, def);

    std::array<std::vector<WGPUVertexAttribute>, gpu::max_vertex_buffers> attributes;
    std::array<WGPUVertexBufferLayout, gpu::max_vertex_buffers> buffers{};
    for (std::size_t slot = 0; slot < def.vertex_buffers.size(); ++slot) {
        const gpu::VertexLayout& buffer = def.vertex_buffers[slot];
        for (const gpu::VertexAttribute& attribute : buffer.attributes) {
            attributes[slot].push_back({.format = vertex_format(attribute.format),
                                        .offset = attribute.offset,
                                        .shaderLocation = attribute.location});
        }
        buffers[slot] = {.stepMode = buffer.per_instance ? WGPUVertexStepMode_Instance
                                                         : WGPUVertexStepMode_Vertex,
                         .arrayStride = buffer.stride,
                         .attributeCount = attributes[slot].size(),
                         .attributes = attributes[slot].data()};
    }

    const std::optional<WGPUBlendState> blend = blend_state(def.blend);
    const WGPUColorTargetState target{.format = target_format,
                                      .blend = blend ? &*blend : nullptr,
                                      .writeMask = WGPUColorWriteMask_All};
    const WGPUFragmentState fragment_state{
        .module = fragment.get(),
        .entryPoint = entry_point,
        .targetCount = def.target_format == gpu::TextureFormat::Depth16 ? 0U : 1U,
        .targets = &target};
    const WGPUDepthStencilState depth = depth_state(def);
    const WGPURenderPipelineDescriptor descriptor{
        .layout = layout.get(),
        .vertex = {.module = vertex.get(),
                   .entryPoint = entry_point,
                   .bufferCount = def.vertex_buffers.size(),
                   .buffers = buffers.data()},
        .primitive = primitive_state(def),
        .depthStencil = def.depth != gpu::Depth::None ? &depth : nullptr,
        .multisample = {.count = sample_count(def.multisampled), .mask = UINT32_MAX},
        .fragment = &fragment_state};
    Pipeline made{.pipeline = own(wgpuDeviceCreateRenderPipeline(device.get(), &descriptor)),
                  .vertex_buffer_count = static_cast<std::uint32_t>(def.vertex_buffers.size()),
                  .uniform_size = def.uniform_size,
                  .textures = slots_of(def),
                  .parameter_size = def.parameter_size};
    device.check("create a pipeline");
    return made;
}

} // namespace karat::wgpu
