#include "render/frame_encoder.hpp"

#include "core/fail.hpp"
#include "image/pixels.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace karat {

FrameEncoder::FrameEncoder(GpuProvider& gpu) : gpu_(&gpu) {
    add_buffer();
}

void FrameEncoder::make_room(GrowingBuffer& buffer, std::size_t size) {
    constexpr std::size_t least_capacity = std::size_t{64} * 1024;
    if (size > buffer.capacity) {
        const auto limit = static_cast<std::size_t>(
            std::min<std::uint64_t>(gpu_->capabilities().max_buffer_size, SIZE_MAX / 2));
        const std::size_t capacity =
            std::max(size, std::min(std::max(size * 2, least_capacity), limit / 4 * 4));
        const gpu::Buffer larger = gpu_->create_buffer({buffer.usage, capacity});
        if (buffer.capacity > 0) {
            gpu_->destroy(buffer.buffer);
        }
        buffer.buffer = larger;
        buffer.capacity = capacity;
    }
    buffer.to_upload = size;
}

InstanceBuffer FrameEncoder::add_buffer() {
    instances_.push_back({gpu::BufferUsage::Vertex});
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
    for (GrowingBuffer& buffer : instances_) {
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

void FrameEncoder::begin_pass(gpu::Texture target, std::optional<Color> clear) {
    if (clear) {
        premultiply({&*clear, 1});
    }
    passes_.push_back({target, clear});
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
        if (last.pipeline == pipeline &&
            std::equal(textures.begin(), textures.end(), last.textures.begin()) &&
            last.scissor == scissor && last.parameters.offset == shading.parameter_offset &&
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
                      .vertex_count = 4,
                      .instance_count = batch.count,
                      .scissor = scissor});
    std::ranges::copy(textures, draws_.back().textures.begin());
    ++passes_.back().draw_count;
}

void FrameEncoder::submit(RenderStats& stats) {
    const auto upload = [&](GrowingBuffer& buffer) {
        if (const std::size_t size = std::exchange(buffer.to_upload, 0)) {
            gpu_->copy_to_buffer(buffer.staging_offset, {buffer.buffer, 0}, size);
        }
    };
    upload(uniforms_);
    upload(parameters_);
    std::ranges::for_each(instances_, upload);
    const gpu::Draw* next = draws_.data();
    for (const Pass& pass : passes_) {
        gpu_->render_pass({pass.target, pass.clear, {next, pass.draw_count}});
        next += pass.draw_count;
    }
    stats.passes = static_cast<std::int32_t>(passes_.size());
    stats.draw_calls = static_cast<std::int32_t>(draws_.size());
    for (const gpu::Draw& draw : draws_) {
        stats.instances += static_cast<std::int32_t>(draw.instance_count);
    }
    stats.bytes_uploaded += staging_.size();
}

} // namespace karat
