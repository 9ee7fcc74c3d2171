#include "render/movable_gpu.hpp"

#include "core/handle_pool.hpp"

#include <karat/error.hpp>

#include <algorithm>
#include <utility>

namespace karat {

namespace {

gpu::TextureFormat drawable_format(gpu::TextureFormat format, const GpuCapabilities& capabilities) {
    const bool is_lacking =
        format == gpu::TextureFormat::Rgba16Float && !capabilities.float_targets;
    return is_lacking ? gpu::TextureFormat::Rgba8 : format;
}

gpu::TextureDef fitted(gpu::TextureDef def, const GpuCapabilities& capabilities) {
    if (gpu::is_compressed(def.format) && !capabilities.block_compression) {
        return {.size = {1, 1}};
    }
    if (def.render_target) {
        def.format = drawable_format(def.format, capabilities);
    }
    return def;
}

gpu::PipelineDef fitted(gpu::PipelineDef def, const GpuCapabilities& capabilities) {
    def.target_format = drawable_format(def.target_format, capabilities);
    return def;
}

} // namespace

template <typename Handle, typename Def>
Handle MovableGpu::Table<Handle, Def>::add(Handle handle, Def def) {
    std::uint64_t id = handle.id;
    while (id == 0 || rows.contains(id)) {
        ++id;
    }
    rows.emplace(id, Row{handle, std::move(def)});
    return {id};
}

template <typename Handle, typename Def>
auto MovableGpu::Table<Handle, Def>::row(Handle handle) -> Row& {
    const auto found = rows.find(handle.id);
    if (found == rows.end()) {
        fail_stale_handle("GPU resource", handle.id);
    }
    return found->second;
}

MovableGpu::MovableGpu(std::unique_ptr<GpuProvider> provider)
    : provider_(std::move(provider)), capabilities_(provider_->capabilities()) {}

std::vector<MovableGpu::Refusal> MovableGpu::move_to(std::unique_ptr<GpuProvider> next) {
    std::vector<Refusal> refusals = make_all_on(std::move(next));
    capabilities_ = provider_->capabilities();
    return refusals;
}

void MovableGpu::park_on(std::unique_ptr<GpuProvider> stand_in) {
    make_all_on(std::move(stand_in));
}

std::vector<MovableGpu::Refusal> MovableGpu::make_all_on(std::unique_ptr<GpuProvider> next) {
    provider_ = std::move(next);
    has_moved_ = true;
    provider_->set_timing(is_timing_ || is_profiling_);
    for (auto& [id, buffer] : buffers_.rows) {
        buffer.handle = provider_->create_buffer(buffer.def);
    }
    for (auto& [id, texture] : textures_.rows) {
        texture.handle = provider_->create_texture(fitted(texture.def, provider_->capabilities()));
    }
    std::vector<Refusal> refusals;
    for (auto& [id, pipeline] : pipelines_.rows) {
        pipeline.handle = {};
        try {
            pipeline.handle =
                provider_->create_pipeline(fitted(pipeline.def.def, provider_->capabilities()));
        } catch (const Error& error) {
            refusals.push_back({{id}, error.info().message});
        }
    }
    return refusals;
}

std::shared_ptr<const MovableGpu::ShaderCode> MovableGpu::keep(const gpu::Shader& shader) const {
    for (const auto& [id, pipeline] : pipelines_.rows) {
        for (const auto* code : {&pipeline.def.vertex, &pipeline.def.fragment}) {
            if ((*code)->wgsl == shader.wgsl && std::ranges::equal((*code)->spirv, shader.spirv)) {
                return *code;
            }
        }
    }
    return std::make_shared<ShaderCode>(
        ShaderCode{{shader.spirv.begin(), shader.spirv.end()}, std::string(shader.wgsl)});
}

gpu::Buffer MovableGpu::create_buffer(const gpu::BufferDef& def) {
    return buffers_.add(provider_->create_buffer(def), def);
}

gpu::Texture MovableGpu::create_texture(const gpu::TextureDef& def) {
    return textures_.add(provider_->create_texture(def), def);
}

gpu::Pipeline MovableGpu::create_pipeline(const gpu::PipelineDef& def) {
    KeptPipeline kept{def, keep(def.vertex), keep(def.fragment)};
    kept.def.vertex = {kept.vertex->spirv, kept.vertex->wgsl};
    kept.def.fragment = {kept.fragment->spirv, kept.fragment->wgsl};
    return pipelines_.add(provider_->create_pipeline(def), std::move(kept));
}

void MovableGpu::destroy(gpu::Buffer buffer) {
    provider_->destroy(buffers_.current(buffer));
    buffers_.rows.erase(buffer.id);
}

void MovableGpu::destroy(gpu::Texture texture) {
    provider_->destroy(textures_.current(texture));
    textures_.rows.erase(texture.id);
}

void MovableGpu::destroy(gpu::Pipeline pipeline) {
    if (const gpu::Pipeline made = pipelines_.current(pipeline); made != gpu::Pipeline()) {
        provider_->destroy(made);
    }
    pipelines_.rows.erase(pipeline.id);
}

void MovableGpu::write_buffer(gpu::BufferSlice destination, std::span<const std::byte> bytes) {
    destination.buffer = buffers_.current(destination.buffer);
    provider_->write_buffer(destination, bytes);
}

void MovableGpu::write_texture(gpu::Texture texture, std::int32_t mip_level, PixelRect region,
                               std::span<const Color> texels) {
    provider_->write_texture(textures_.current(texture), mip_level, region, texels);
}

void MovableGpu::write_blocks(gpu::Texture texture, std::int32_t mip_level, PixelRect region,
                              std::span<const std::byte> blocks) {
    provider_->write_blocks(textures_.current(texture), mip_level, region, blocks);
}

void MovableGpu::set_sampling(gpu::Texture texture, Filter filter, Wrap wrap) {
    auto& [handle, def] = textures_.row(texture);
    provider_->set_sampling(handle, filter, wrap);
    def.filter = filter;
    def.wrap = wrap;
    def.wrap_v.reset();
}

void MovableGpu::read_texture(gpu::Texture texture, std::span<Color> texels) {
    provider_->read_texture(textures_.current(texture), texels);
}

std::span<std::byte> MovableGpu::begin_frame(std::size_t staging_size) {
    return provider_->begin_frame(staging_size);
}

void MovableGpu::copy_to_buffer(std::size_t staging_offset, gpu::BufferSlice destination,
                                std::size_t size) {
    destination.buffer = buffers_.current(destination.buffer);
    provider_->copy_to_buffer(staging_offset, destination, size);
}

void MovableGpu::render_pass(const gpu::Pass& pass) {
    if (!has_moved_) {
        provider_->render_pass(pass);
        return;
    }
    draws_.assign(pass.draws.begin(), pass.draws.end());
    for (gpu::Draw& draw : draws_) {
        draw.pipeline = pipelines_.current(draw.pipeline);
        draw.uniforms.buffer = buffers_.current(draw.uniforms.buffer);
        draw.parameters.buffer = buffers_.current(draw.parameters.buffer);
        draw.indices.buffer = buffers_.current(draw.indices.buffer);
        for (gpu::BufferSlice& slice : draw.vertex_buffers) {
            slice.buffer = buffers_.current(slice.buffer);
        }
        for (gpu::Texture& texture : draw.textures) {
            texture = textures_.current(texture);
        }
    }
    provider_->render_pass({textures_.current(pass.target), pass.clear, draws_, pass.label});
}

void MovableGpu::end_frame(const std::optional<gpu::Presentation>& presentation) {
    std::optional<gpu::Presentation> shown = presentation;
    if (shown) {
        shown->source = textures_.current(shown->source);
    }
    provider_->end_frame(shown);
}

void MovableGpu::set_timing(bool enabled) {
    provider_->set_timing(enabled || is_profiling_);
    is_timing_ = enabled;
}

void MovableGpu::set_profiling(bool enabled) {
    provider_->set_timing(is_timing_ || enabled);
    is_profiling_ = enabled;
}

gpu::Topology MovableGpu::topology_of(gpu::Pipeline pipeline) {
    return pipelines_.row(pipeline).def.def.topology;
}

} // namespace karat
