#include "render/frame_encoder.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace karat {

FrameEncoder::FrameEncoder(GpuProvider& gpu) : gpu_(&gpu) {
    add_buffer();
}

void FrameEncoder::make_room(StagedBuffer& buffer, std::size_t size) {
    buffer.make_room(*gpu_, size);
    buffer.to_upload = size;
}

InstanceBuffer FrameEncoder::add_buffer() {
    instances_.emplace_back();
    return static_cast<InstanceBuffer>(instances_.size() - 1);
}

void FrameEncoder::reserve(InstanceBuffer buffer, std::size_t instance_count) {
    make_room(instances_[static_cast<std::size_t>(buffer)], instance_count * sizeof(Instance));
}

void FrameEncoder::begin_frame(std::size_t view_count, bool all_forms,
                               std::span<const std::byte> parameters) {
    form_count_ = all_forms ? texel_form_count : 1;
    make_room(uniforms_, view_count * form_count_ * gpu::uniform_alignment);
    make_room(parameters_, parameters.size());
    passes_.clear();
    draws_.clear();
    view_count_ = 0;
    parameters_.staging_offset = uniforms_.to_upload;
    std::size_t size = uniforms_.to_upload + parameters_.to_upload;
    for (StagedBuffer& buffer : instances_) {
        buffer.staging_offset = size;
        size += buffer.to_upload;
    }
    staging_ = gpu_->begin_frame(size);
    std::ranges::copy(parameters, staging_.subspan(parameters_.staging_offset).begin());
}

Instance* FrameEncoder::staging(InstanceBuffer buffer) const {
    const std::size_t offset = instances_[static_cast<std::size_t>(buffer)].staging_offset;
    return reinterpret_cast<Instance*>(staging_.data() + offset);
}

void FrameEncoder::begin_pass(GraphPass pass) {
    passes_.push_back({pass});
}

void FrameEncoder::begin_view(const View& view, float time) {
    ViewUniforms uniforms = view.uniforms();
    uniforms.time = time;
    for (; uniforms.texel_form < form_count_; ++uniforms.texel_form) {
        const std::size_t block = (view_count_ * form_count_) + uniforms.texel_form;
        std::memcpy(&staging_[block * gpu::uniform_alignment], &uniforms, sizeof uniforms);
    }
    ++view_count_;
    viewport_ = view.viewport;
}

void FrameEncoder::draw(const DrawTextures& textures, TexelForm form, const Shading& shading,
                        const Batch& batch) {
    const gpu::Buffer buffer = instances_[static_cast<std::size_t>(batch.buffer)].buffer;
    const gpu::Pipeline pipeline = (*shading.pipelines)[batch.material.blend];
    const std::size_t block = ((view_count_ - 1) * form_count_) + static_cast<std::size_t>(form);
    const std::size_t uniform_offset = block * gpu::uniform_alignment;
    const std::size_t offset = batch.first * sizeof(Instance);
    const auto scissor = batch.clip.width > 0 ? std::optional(batch.clip) : std::nullopt;
    if (!draws_.empty()) {
        gpu::Draw& last = draws_.back();
        if (last.pipeline == pipeline && last.textures == textures && last.scissor == scissor &&
            last.parameters.offset == shading.parameter_offset &&
            last.uniforms.offset == uniform_offset && last.vertex_buffers[0].buffer == buffer &&
            last.vertex_buffers[0].offset + (last.instance_count * sizeof(Instance)) == offset) {
            last.instance_count += batch.count;
            return;
        }
    }
    draws_.push_back({.pipeline = pipeline,
                      .viewport = viewport_,
                      .vertex_buffers = {gpu::BufferSlice{buffer, offset}},
                      .uniforms = {uniforms_.buffer, uniform_offset},
                      .parameters = {parameters_.buffer, shading.parameter_offset},
                      .textures = textures,
                      .vertex_count = 4,
                      .instance_count = batch.count,
                      .scissor = scissor});
    ++passes_.back().draw_count;
}

void FrameEncoder::submit(RenderGraph& graph, RenderStats& stats) {
    const auto upload = [&](StagedBuffer& buffer) {
        if (const std::size_t size = std::exchange(buffer.to_upload, 0)) {
            gpu_->copy_to_buffer(buffer.staging_offset, {buffer.buffer, 0}, size);
        }
    };
    upload(uniforms_);
    upload(parameters_);
    std::ranges::for_each(instances_, upload);
    const gpu::Draw* next = draws_.data();
    for (const Pass& pass : passes_) {
        graph.lend_draws(pass.pass, {next, pass.draw_count});
        next += pass.draw_count;
    }
    for (const gpu::Draw& draw : draws_) {
        stats.instances += static_cast<std::int32_t>(draw.instance_count);
    }
    stats.bytes_uploaded += staging_.size();
}

} // namespace karat
