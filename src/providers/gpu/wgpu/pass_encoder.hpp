// Records one render pass, telling wgpu only what changed since the previous draw.
#pragma once

#include "providers/gpu/wgpu/pipeline.hpp"

namespace karat::wgpu {

class PassEncoder {
public:
    /// `depth` may be null.
    PassEncoder(Resources& resources, WGPUCommandEncoder encoder, WGPUTextureView target,
                WGPUTextureView depth, std::optional<Color> clear);
    PassEncoder(const PassEncoder&) = delete;
    PassEncoder& operator=(const PassEncoder&) = delete;
    ~PassEncoder();

    void draw(const Pipeline& pipeline, const gpu::Draw& draw);

private:
    void set_viewport(PixelRect viewport);
    void set_scissor(const gpu::Draw& draw);
    void set_vertex_buffer(std::uint32_t slot, gpu::BufferSlice slice);
    void set_uniforms(gpu::BufferSlice slice, std::uint32_t size);
    void set_textures(std::span<const gpu::Texture> textures);

    Resources* resources_;
    Owned<WGPURenderPassEncoder> pass_;
    WGPURenderPipeline pipeline_ = nullptr;
    PixelRect viewport_;
    std::optional<PixelRect> scissor_;
    std::array<gpu::BufferSlice, gpu::max_vertex_buffers> vertex_buffers_{};
    WGPUBindGroup uniforms_ = nullptr;
    std::uint32_t uniform_offset_ = 0;
    WGPUBindGroup textures_ = nullptr;
};

} // namespace karat::wgpu
