// Records one render pass, and skips what is bound already.
#pragma once

#include "providers/gpu/vulkan/resources.hpp"

#include <optional>

namespace karat::vulkan {

struct PassTarget {
    PassKind kind;
    VkFramebuffer framebuffer = nullptr;
    Size size;
    Color clear; ///< If the kind clears.
};

class PassRecorder {
public:
    PassRecorder(Resources& resources, VkCommandBuffer commands, const PassTarget& target);
    PassRecorder(const PassRecorder&) = delete;
    PassRecorder& operator=(const PassRecorder&) = delete;
    ~PassRecorder() { vk_->CmdEndRenderPass(commands_); }

    void draw(const Pipeline& pipeline, const gpu::Draw& call);

private:
    struct BoundSet {
        VkDescriptorSet set = nullptr;
        std::optional<std::uint32_t> offset;

        friend bool operator==(const BoundSet&, const BoundSet&) = default;
    };

    void bind_pipeline(const Pipeline& pipeline);
    void set_area(PixelRect viewport, PixelRect clip);
    void bind_vertices(std::uint32_t slot, gpu::BufferSlice slice);
    void bind_indices(gpu::BufferSlice slice);
    void bind_block(std::uint32_t index, gpu::BufferSlice slice, std::uint32_t size);
    void bind_set(std::uint32_t index, const BoundSet& wanted);

    Resources* resources_;
    const DeviceApi* vk_;
    VkCommandBuffer commands_;
    Size size_;
    const Pipeline* pipeline_ = nullptr;
    PixelRect viewport_;
    PixelRect clip_;
    std::array<gpu::BufferSlice, gpu::max_vertex_buffers> vertex_buffers_{};
    gpu::BufferSlice indices_;
    std::array<BoundSet, 3> sets_{};
};

} // namespace karat::vulkan
