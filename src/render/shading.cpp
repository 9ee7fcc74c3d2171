#include "render/shading.hpp"

#include "render/instance.hpp"
#include "render/view.hpp"

#include <algorithm>

namespace karat {

namespace embedded {
std::span<const std::byte> quad_vert();
} // namespace embedded

namespace {

gpu::PipelineDef quad_pipeline(const QuadShader& shader, BlendMode blend) {
    using gpu::VertexFormat;
    const gpu::VertexLayout instances{
        .stride = sizeof(Instance),
        .per_instance = true,
        .attributes = {{0, VertexFormat::Float4, offsetof(Instance, top_edge)},
                       {1, VertexFormat::Float4, offsetof(Instance, source)},
                       {2, VertexFormat::Float2, offsetof(Instance, corner)},
                       {3, VertexFormat::Unorm8x4, offsetof(Instance, color)},
                       {4, VertexFormat::Uint32, offsetof(Instance, kind)}}};
    return {.vertex = {embedded::quad_vert()},
            .fragment = shader.fragment,
            .vertex_buffers = {instances},
            .topology = gpu::Topology::TriangleStrip,
            .blend = blend,
            .uniform_size = sizeof(ViewUniforms),
            .texture_count = 1 + shader.texture_count,
            .parameter_size = shader.parameter_size};
}

} // namespace

QuadPipelines::Owned::Owned(GpuProvider& provider, const gpu::PipelineDef& def)
    : gpu(&provider), handle(provider.create_pipeline(def)) {}

QuadPipelines::Owned::~Owned() {
    gpu->destroy(handle);
}

QuadPipelines::QuadPipelines(GpuProvider& gpu, const QuadShader& shader) {
    for (int index = 0; index <= static_cast<int>(BlendMode::Replace); ++index) {
        const auto blend = static_cast<BlendMode>(index);
        if (shader.only_blend.value_or(blend) == blend) {
            pipelines_.push_back(std::make_unique<Owned>(gpu, quad_pipeline(shader, blend)));
        }
    }
}

bool QuadPipelines::has(gpu::Pipeline pipeline) const {
    return std::ranges::count(pipelines_, pipeline, &Owned::handle) > 0;
}

} // namespace karat
