#include "render3d/pipelines.hpp"

#include "core/hash.hpp"
#include "materials/shader.hpp"
#include "render/billboards.hpp"
#include "render/post_chain.hpp"

#include <algorithm>

namespace karat::embedded {
std::span<const std::byte> plain_vert();
std::span<const std::byte> outline_vert();
std::span<const std::byte> rigid_vert();
std::span<const std::byte> deformed_vert();
std::span<const std::byte> palette_vert();
std::span<const std::byte> palette_frag();
std::span<const std::byte> plain_frag();
std::span<const std::byte> opaque_frag();
std::span<const std::byte> masked_frag();
std::span<const std::byte> shadow_frag();
std::span<const std::byte> masked_shadow_frag();
std::span<const std::byte> post_vert();
std::span<const std::byte> sky_frag();
std::span<const std::byte> billboard_vert();
std::span<const std::byte> billboard_frag();
} // namespace karat::embedded

namespace karat::render3d {

static_assert(FirstMapSlot + model::map_count == surface_texture_count);

namespace {

using gpu::VertexFormat;

std::vector<gpu::VertexLayout> mesh_layouts() {
    using model::Vertex;
    return {{.stride = sizeof(Vertex),
             .attributes = {{0, VertexFormat::Float3, offsetof(Vertex, position)},
                            {1, VertexFormat::Snorm16x4, offsetof(Vertex, normal)},
                            {2, VertexFormat::Snorm16x4, offsetof(Vertex, tangent)},
                            {3, VertexFormat::Float4, offsetof(Vertex, uv)},
                            {4, VertexFormat::Unorm16x4, offsetof(Vertex, color)}}},
            {.stride = sizeof(std::uint32_t),
             .per_instance = true,
             .attributes = {{5, VertexFormat::Uint32, 0}}}};
}

void deform(gpu::PipelineDef& def) {
    using model::SkinVertex;
    def.vertex = {embedded::deformed_vert()};
    def.vertex_buffers.push_back(
        {.stride = sizeof(SkinVertex),
         .attributes = {{6, VertexFormat::Uint16x4, offsetof(SkinVertex, joints)},
                        {7, VertexFormat::Unorm16x4, offsetof(SkinVertex, weights)}}});
}

gpu::PipelineDef surface_def(std::span<const std::byte> fragment,
                             std::span<const std::byte> vertex = embedded::rigid_vert()) {
    using enum gpu::TextureUse;
    return {.vertex = {vertex},
            .fragment = {fragment},
            .vertex_buffers = mesh_layouts(),
            .uniform_size = sizeof(SceneUniforms),
            .texture_count = surface_texture_count,
            .parameter_size = sizeof(MaterialValues),
            .texture_uses = {Fetched, Fetched, Sampled, Compared}};
}

gpu::PipelineDef palette_def() {
    gpu::PipelineDef def = surface_def(embedded::palette_frag(), embedded::palette_vert());
    def.parameter_size = sizeof(PalettePage);
    return def;
}

gpu::PipelineDef shadow_def(bool is_masked) {
    gpu::PipelineDef def = is_masked
                               ? surface_def(embedded::masked_shadow_frag())
                               : surface_def(embedded::shadow_frag(), embedded::outline_vert());
    def.uniform_size = sizeof(ViewUniforms3D);
    def.target_format = gpu::TextureFormat::Depth16;
    if (!is_masked) {
        def.texture_count = MorphSlot + 1;
        def.parameter_size = 0;
    }
    return def;
}

gpu::PipelineDef sky_def() {
    return {.vertex = {embedded::post_vert()},
            .fragment = {embedded::sky_frag()},
            .uniform_size = sizeof(SceneUniforms),
            .texture_count = 1};
}

gpu::PipelineDef billboard_def() {
    const gpu::VertexLayout instances{
        .stride = sizeof(Billboard),
        .per_instance = true,
        .attributes = {{0, VertexFormat::Float3, offsetof(Billboard, centre)},
                       {1, VertexFormat::Float3, offsetof(Billboard, right)},
                       {2, VertexFormat::Float3, offsetof(Billboard, up)},
                       {3, VertexFormat::Unorm8x4, offsetof(Billboard, color)}}};
    return {.vertex = {embedded::billboard_vert()},
            .fragment = {embedded::billboard_frag()},
            .vertex_buffers = {instances},
            .uniform_size = sizeof(SceneUniforms),
            .texture_count = 1,
            .parameter_size = sizeof(BillboardValues)};
}

} // namespace

PipelineSet::PipelineSet(PipelineSettings& settings, gpu::PipelineDef base)
    : settings_(&settings), base_(std::move(base)) {}

Owned<gpu::Pipeline> PipelineSet::make(PipelineKey key) {
    GpuProvider& gpu = *settings_->gpu;
    gpu::PipelineDef def = base_;
    if (key.deformed) {
        deform(def);
    }
    if (def.target_format != gpu::TextureFormat::Depth16) {
        def.target_format = light_format(gpu);
        def.multisampled = settings_->multisampled;
    }
    def.topology = key.topology;
    def.cull = key.cull;
    def.blend = key.blend;
    def.depth = key.depth;
    ++settings_->made;
    return {gpu, gpu.create_pipeline(def)};
}

gpu::Pipeline PipelineSet::get(PipelineKey key) {
    const auto found = std::ranges::find(made_, key, [](const auto& each) { return each.first; });
    return found != made_.end() ? *found->second : *made_.emplace_back(key, make(key)).second;
}

void PipelineSet::remake() {
    for (auto& [key, pipeline] : made_) {
        pipeline = make(key);
    }
}

void PipelineSet::keep_fragment() {
    fragment_.assign(base_.fragment.spirv.begin(), base_.fragment.spirv.end());
    base_.fragment.spirv = fragment_;
}

Pipelines::Pipelines(GpuProvider& gpu)
    : settings{&gpu}, plain(settings, surface_def(embedded::plain_frag(), embedded::plain_vert())),
      palette(settings, palette_def()), opaque(settings, surface_def(embedded::opaque_frag())),
      masked(settings, surface_def(embedded::masked_frag())), shadow(settings, shadow_def(false)),
      masked_shadow(settings, shadow_def(true)), sky(settings, sky_def()),
      billboard(settings, billboard_def()) {}

std::shared_ptr<PipelineSet> Pipelines::for_shader(const Shader& shader) {
    std::erase_if(custom_, [](const auto& cached) { return cached.second.expired(); });
    const std::span code = std::as_bytes(std::span(shader.spirv));
    std::weak_ptr<PipelineSet>& cached = custom_[hash_bytes(code)];
    std::shared_ptr<PipelineSet> set = cached.lock();
    if (!set) {
        gpu::PipelineDef def = surface_def(code);
        def.texture_count += shader.texture_count;
        def.parameter_size = shader.parameter_size;
        cached = set = std::make_shared<PipelineSet>(settings, std::move(def));
        set->keep_fragment();
    }
    return set;
}

void Pipelines::set_multisampled(bool multisampled) {
    if (std::exchange(settings.multisampled, multisampled) == multisampled) {
        return;
    }
    for (PipelineSet* set : {&plain, &palette, &opaque, &masked, &sky, &billboard}) {
        set->remake();
    }
    for (const auto& [hash, cached] : custom_) {
        if (const std::shared_ptr<PipelineSet> set = cached.lock()) {
            set->remake();
        }
    }
}

} // namespace karat::render3d
