// Turns views and batches into a GPU provider's calls.
#pragma once

#include "render/instance.hpp"
#include "render/render_graph.hpp"
#include "render/shading.hpp"
#include "render/texture_upload.hpp"
#include "render/view.hpp"

#include <karat/graphics.hpp>

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace karat {

class FrameEncoder {
public:
    explicit FrameEncoder(GpuProvider& gpu);

    InstanceBuffer add_buffer();
    /// Says, before `begin_frame`, that this frame replaces a buffer's contents.
    void reserve(InstanceBuffer buffer, std::size_t instance_count);
    /// Starts the provider's frame. `parameters` holds the block of every Shading. Without
    /// `all_forms`, only premultiplied textures may be drawn.
    void begin_frame(std::size_t view_count, bool all_forms, std::span<const std::byte> parameters);
    /// Where the instances that were reserved must be written.
    [[nodiscard]] Instance* staging(InstanceBuffer buffer) const;
    void begin_pass(GraphPass pass);
    void begin_view(const View& view, float time);
    /// Joins the previous draw when it can.
    void draw(const DrawTextures& textures, TexelForm form, const Shading& shading,
              const Batch& batch);
    /// Issues the frame's copies, and lends the graph its draws.
    void submit(RenderGraph& graph, RenderStats& stats);

private:
    struct StagedBuffer : GrowingBuffer {
        std::size_t to_upload = 0;
        std::size_t staging_offset = 0;
    };
    struct Pass {
        GraphPass pass;
        std::size_t draw_count = 0;
    };

    void make_room(StagedBuffer& buffer, std::size_t size);

    GpuProvider* gpu_;
    StagedBuffer uniforms_{{gpu::BufferUsage::Uniform}};
    StagedBuffer parameters_{{gpu::BufferUsage::Uniform}};
    /// By InstanceBuffer.
    std::vector<StagedBuffer> instances_;

    std::span<std::byte> staging_;
    std::vector<Pass> passes_;
    std::vector<gpu::Draw> draws_;
    /// Each view has a uniform block for each TexelForm in use.
    std::uint32_t form_count_ = 1;
    std::size_t view_count_ = 0;
    PixelRect viewport_;
};

} // namespace karat
