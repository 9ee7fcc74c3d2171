// Records one render pass, telling wgpu only what changed since the previous draw.
#pragma once

#include "providers/gpu/wgpu/pipeline.hpp"

namespace karat::wgpu {

/// The views that it lacks are null.
struct PassTarget {
    WGPUTextureView color = nullptr;
    WGPUTextureView depth = nullptr;
    WGPUTextureView samples = nullptr; ///< Drawn to in place of `color`, which gets their average.
    Size size;
};

class PassEncoder {
public:
    PassEncoder(Resources& resources, WGPUCommandEncoder encoder, const PassTarget& target,
                const gpu::Pass& pass,
                const std::optional<WGPURenderPassTimestampWrites>& timestamps = std::nullopt);
    PassEncoder(const PassEncoder&) = delete;
    PassEncoder& operator=(const PassEncoder&) = delete;
    ~PassEncoder();

    void draw(const Pipeline& pipeline, const gpu::Draw& draw);

private:
    void set_viewport(PixelRect viewport);
    void set_scissor(const gpu::Draw& draw);
    void set_vertex_buffer(std::uint32_t slot, gpu::BufferSlice slice);
    void set_index_buffer(gpu::BufferSlice slice);
    void set_uniforms(gpu::BufferSlice slice, std::uint32_t size);
    void set_textures(const TextureSlots& slots, const gpu::Draw& draw);

    Resources* resources_;
    Owned<WGPURenderPassEncoder> pass_;
    PassTarget target_;
    WGPURenderPipeline pipeline_ = nullptr;
    PixelRect viewport_;
    std::optional<PixelRect> scissor_;
    std::array<gpu::BufferSlice, gpu::max_vertex_buffers> vertex_buffers_{};
    gpu::BufferSlice indices_;
    WGPUBindGroup uniforms_ = nullptr;
    std::uint32_t uniform_offset_ = 0;
    WGPUBindGroup textures_ = nullptr;
};

} // namespace karat::wgpu
