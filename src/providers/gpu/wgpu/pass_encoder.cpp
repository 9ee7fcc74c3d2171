#include "providers/gpu/wgpu/pass_encoder.hpp"

#include <utility>

namespace karat::wgpu {

PassEncoder::PassEncoder(Resources& resources, WGPUCommandEncoder encoder, const PassTarget& target,
                         const gpu::Pass& pass,
                         const std::optional<WGPURenderPassTimestampWrites>& timestamps)
    : resources_(&resources), target_(target) {
    const Color color = pass.clear.value_or(Color{});
    const bool multisampled = target.samples != nullptr;
    const WGPULoadOp load = pass.clear ? WGPULoadOp_Clear : WGPULoadOp_Load;
    const WGPUStoreOp store = multisampled ? WGPUStoreOp_Discard : WGPUStoreOp_Store;
    // WebGPU cannot leave a target undefined, and clears one that it loads after a discard.
    const WGPURenderPassColorAttachment attachment{
        .view = multisampled ? target.samples : target.color,
        .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
        .resolveTarget = multisampled ? target.color : nullptr,
        .loadOp = pass.covers_all ? WGPULoadOp_Load : load,
        .storeOp = pass.covers_all ? WGPUStoreOp_Store : store,
        .clearValue = {color.r / 255.0, color.g / 255.0, color.b / 255.0, color.a / 255.0}};
    const WGPURenderPassDepthStencilAttachment depth_attachment{
        .view = target.depth, .depthLoadOp = load, .depthStoreOp = store, .depthClearValue = 1};
    const WGPURenderPassDescriptor descriptor{
        .colorAttachmentCount = target.color != nullptr ? 1U : 0U,
        .colorAttachments = &attachment,
        .depthStencilAttachment = target.depth != nullptr ? &depth_attachment : nullptr,
        .timestampWrites = timestamps ? &*timestamps : nullptr};
    pass_ = own(wgpuCommandEncoderBeginRenderPass(encoder, &descriptor));
}

PassEncoder::~PassEncoder() {
    // On OpenGL, wgpu averages the samples only inside the last scissor.
    if (target_.samples != nullptr && scissor_) {
        wgpuRenderPassEncoderSetScissorRect(pass_.get(), 0, 0, target_.size.width,
                                            target_.size.height);
    }
    wgpuRenderPassEncoderEnd(pass_.get());
}

void PassEncoder::draw(const Pipeline& pipeline, const gpu::Draw& draw) {
    if (draw.vertex_count == 0 || draw.instance_count == 0 || draw.viewport.width <= 0 ||
        draw.viewport.height <= 0) {
        return;
    }
    if (std::exchange(pipeline_, pipeline.pipeline.get()) != pipeline.pipeline.get()) {
        wgpuRenderPassEncoderSetPipeline(pass_.get(), pipeline_);
    }
    set_viewport(draw.viewport);
    set_scissor(draw);
    for (std::uint32_t slot = 0; slot < pipeline.vertex_buffer_count; ++slot) {
        set_vertex_buffer(slot, draw.vertex_buffers[slot]);
    }
    set_uniforms(draw.uniforms, pipeline.uniform_size);
    // A set before one that is used must be bound, even if it is empty.
    if (pipeline.textures.count > 0 || pipeline.parameter_size > 0) {
        set_textures(pipeline.textures, draw);
    }
    if (pipeline.parameter_size > 0) {
        const auto offset = static_cast<std::uint32_t>(draw.parameters.offset);
        wgpuRenderPassEncoderSetBindGroup(
            pass_.get(), 2,
            resources_->uniform_group(draw.parameters.buffer, pipeline.parameter_size), 1, &offset);
    }
    if (draw.indices.buffer == gpu::Buffer()) {
        wgpuRenderPassEncoderDraw(pass_.get(), draw.vertex_count, draw.instance_count, 0, 0);
    } else {
        set_index_buffer(draw.indices);
        wgpuRenderPassEncoderDrawIndexed(pass_.get(), draw.vertex_count, draw.instance_count, 0, 0,
                                         0);
    }
}

void PassEncoder::set_viewport(PixelRect viewport) {
    if (std::exchange(viewport_, viewport) != viewport) {
        wgpuRenderPassEncoderSetViewport(
            pass_.get(), static_cast<float>(viewport.x), static_cast<float>(viewport.y),
            static_cast<float>(viewport.width), static_cast<float>(viewport.height), 0, 1);
    }
}

void PassEncoder::set_scissor(const gpu::Draw& draw) {
    // Once one is set, it can only be replaced. The viewport cuts off nothing more.
    const PixelRect wanted = draw.scissor.value_or(draw.viewport);
    if ((draw.scissor || scissor_) && std::exchange(scissor_, wanted) != wanted) {
        wgpuRenderPassEncoderSetScissorRect(pass_.get(), wanted.x, wanted.y, wanted.width,
                                            wanted.height);
    }
}

void PassEncoder::set_vertex_buffer(std::uint32_t slot, gpu::BufferSlice slice) {
    const gpu::BufferSlice bound = std::exchange(vertex_buffers_[slot], slice);
    if (bound.buffer != slice.buffer || bound.offset != slice.offset) {
        const Buffer& buffer = (*resources_)[slice.buffer];
        wgpuRenderPassEncoderSetVertexBuffer(pass_.get(), slot, buffer.buffer.get(), slice.offset,
                                             buffer.size - slice.offset);
    }
}

void PassEncoder::set_index_buffer(gpu::BufferSlice slice) {
    const gpu::BufferSlice bound = std::exchange(indices_, slice);
    if (bound.buffer != slice.buffer || bound.offset != slice.offset) {
        const Buffer& buffer = (*resources_)[slice.buffer];
        wgpuRenderPassEncoderSetIndexBuffer(pass_.get(), buffer.buffer.get(),
                                            WGPUIndexFormat_Uint32, slice.offset,
                                            buffer.size - slice.offset);
    }
}

void PassEncoder::set_uniforms(gpu::BufferSlice slice, std::uint32_t size) {
    WGPUBindGroup group = resources_->uniform_group(slice.buffer, size);
    const auto offset = static_cast<std::uint32_t>(slice.offset);
    if (group != uniforms_ || offset != uniform_offset_) {
        wgpuRenderPassEncoderSetBindGroup(pass_.get(), 0, group, size > 0 ? 1 : 0, &offset);
        uniforms_ = group;
        uniform_offset_ = offset;
    }
}

void PassEncoder::set_textures(const TextureSlots& slots, const gpu::Draw& draw) {
    WGPUBindGroup group =
        resources_->texture_group(slots, std::span(draw.textures).first(slots.count));
    if (std::exchange(textures_, group) != group) {
        wgpuRenderPassEncoderSetBindGroup(pass_.get(), 1, group, 0, nullptr);
    }
}

} // namespace karat::wgpu
