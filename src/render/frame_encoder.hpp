// Turns views and batches into a GPU provider's calls.
#pragma once

#include "render/instance.hpp"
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

    /// Starts the provider's frame, and returns the staging memory for the instances.
    std::span<Instance> begin_frame(std::size_t view_count, std::size_t instance_count);
    void begin_pass(gpu::Texture target, std::optional<Color> clear);
    void begin_view(const View& view);
    /// Joins the previous draw when it can. `first` counts from the frame's first instance.
    void draw(gpu::Texture texture, BlendMode blend, std::uint32_t first, std::uint32_t count);
    /// Issues the frame's copies and passes. The caller ends the provider's frame.
    void submit(RenderStats& stats);

private:
    struct GrowingBuffer {
        gpu::BufferUsage usage;
        gpu::Buffer buffer;
        std::size_t capacity = 0;
        std::size_t used = 0;
    };
    struct Pass {
        gpu::Texture target;
        std::optional<Color> clear;
        std::size_t draw_count = 0;
    };

    void reserve(GrowingBuffer& buffer, std::size_t size);

    GpuProvider* gpu_;
    /// By blend mode.
    std::array<gpu::Pipeline, static_cast<std::size_t>(BlendMode::Replace) + 1> pipelines_;
    GrowingBuffer uniforms_{gpu::BufferUsage::Uniform};
    GrowingBuffer instances_{gpu::BufferUsage::Vertex};

    std::span<std::byte> staging_;
    std::vector<Pass> passes_;
    std::vector<gpu::Draw> draws_;
    std::size_t view_count_ = 0;
    PixelRect viewport_;
};

} // namespace karat
