#include "providers/gpu/vulkan/pass_recorder.hpp"

#include "providers/gpu/common/clipping.hpp"

#include <utility>

namespace karat::vulkan {

PassRecorder::PassRecorder(Resources& resources, VkCommandBuffer commands, const PassTarget& target)
    : resources_(&resources), vk_(&resources.device.vk), commands_(commands), size_(target.size) {
    const auto unit = [](std::uint8_t channel) { return static_cast<float>(channel) / 255.0F; };
    const auto [r, g, b, a] = target.clear;
    const VkClearValue color{.color = {{unit(r), unit(g), unit(b), unit(a)}}};
    const VkClearValue farthest{.depthStencil = {.depth = 1}};
    const std::array clears{target.kind.has_color() ? color : farthest, farthest};
    const VkRenderPassBeginInfo info{.sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                     .renderPass = resources.passes[target.kind],
                                     .framebuffer = target.framebuffer,
                                     .renderArea = {.extent = extent_of(target.size)},
                                     .clearValueCount = clears.size(),
                                     .pClearValues = clears.data()};
    vk_->CmdBeginRenderPass(commands, &info, VK_SUBPASS_CONTENTS_INLINE);
}

void PassRecorder::draw(const Pipeline& pipeline, const gpu::Draw& call) {
    const std::optional<PixelRect> clip = gpu::visible_area(call, size_);
    if (!clip) {
        return;
    }
    bind_pipeline(pipeline);
    set_area(call.viewport, *clip);
    for (std::uint32_t slot = 0; slot < pipeline.vertex_buffer_count; ++slot) {
        bind_vertices(slot, call.vertex_buffers[slot]);
    }
    bind_block(0, call.uniforms, pipeline.uniform_size);
    if (pipeline.texture_count > 0) {
        bind_set(
            1, {resources_->textures_set(std::span(call.textures).first(pipeline.texture_count))});
    }
    bind_block(2, call.parameters, pipeline.parameter_size);
    if (call.indices.buffer == gpu::Buffer()) {
        vk_->CmdDraw(commands_, call.vertex_count, call.instance_count, 0, 0);
    } else {
        bind_indices(call.indices);
        vk_->CmdDrawIndexed(commands_, call.vertex_count, call.instance_count, 0, 0, 0);
    }
}

void PassRecorder::bind_pipeline(const Pipeline& pipeline) {
    const Pipeline* before = std::exchange(pipeline_, &pipeline);
    if (before == &pipeline) {
        return;
    }
    vk_->CmdBindPipeline(commands_, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline.pipeline.get());
    // Sets last only as far as the two layouts agree.
    if (before != nullptr && before->texture_count != pipeline.texture_count) {
        sets_[1] = sets_[2] = {};
    }
}

void PassRecorder::set_area(PixelRect viewport, PixelRect clip) {
    if (std::exchange(viewport_, viewport) != viewport) {
        // Upside down, since Vulkan's clip space has y down.
        const VkViewport flipped{.x = static_cast<float>(viewport.x),
                                 .y = static_cast<float>(viewport.y + viewport.height),
                                 .width = static_cast<float>(viewport.width),
                                 .height = static_cast<float>(-viewport.height),
                                 .maxDepth = 1};
        vk_->CmdSetViewport(commands_, 0, 1, &flipped);
    }
    if (std::exchange(clip_, clip) != clip) {
        const VkRect2D scissor{{clip.x, clip.y}, extent_of({clip.width, clip.height})};
        vk_->CmdSetScissor(commands_, 0, 1, &scissor);
    }
}

void PassRecorder::bind_vertices(std::uint32_t slot, gpu::BufferSlice slice) {
    const gpu::BufferSlice bound = std::exchange(vertex_buffers_[slot], slice);
    if (bound.buffer != slice.buffer || bound.offset != slice.offset) {
        VkBuffer buffer = resources_->buffers[slice.buffer].buffer.get();
        const VkDeviceSize offset = slice.offset;
        vk_->CmdBindVertexBuffers(commands_, slot, 1, &buffer, &offset);
    }
}

void PassRecorder::bind_indices(gpu::BufferSlice slice) {
    const gpu::BufferSlice bound = std::exchange(indices_, slice);
    if (bound.buffer != slice.buffer || bound.offset != slice.offset) {
        vk_->CmdBindIndexBuffer(commands_, resources_->buffers[slice.buffer].buffer.get(),
                                slice.offset, VK_INDEX_TYPE_UINT32);
    }
}

void PassRecorder::bind_block(std::uint32_t index, gpu::BufferSlice slice, std::uint32_t size) {
    if (size > 0) {
        bind_set(index, {resources_->block_set(slice.buffer, size),
                         static_cast<std::uint32_t>(slice.offset)});
    }
}

void PassRecorder::bind_set(std::uint32_t index, const BoundSet& wanted) {
    if (std::exchange(sets_[index], wanted) != wanted) {
        const std::uint32_t offset = wanted.offset.value_or(0);
        vk_->CmdBindDescriptorSets(commands_, VK_PIPELINE_BIND_POINT_GRAPHICS,
                                   pipeline_->layout.get(), index, 1, &wanted.set,
                                   wanted.offset ? 1 : 0, &offset);
    }
}

} // namespace karat::vulkan
