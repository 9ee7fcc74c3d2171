// A frame's passes, declared in order before the frame begins. A target that passes hand to each
// other is only a name until `compile` sees how long it is needed, and lends it a pooled texture.
#pragma once

#include "render/growing_buffer.hpp"
#include "render/movable_gpu.hpp"

#include <karat/graphics.hpp>

#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

namespace karat {

enum class GraphTarget : std::uint32_t {};
enum class GraphPass : std::uint32_t {};

struct GraphTargetDef {
    Size size;
    gpu::TextureFormat format = gpu::TextureFormat::Rgba8;
    bool depth = false;
    bool multisampled = false;

    friend bool operator==(const GraphTargetDef&, const GraphTargetDef&) = default;
};

/// A target that a draw reads as one of its textures.
struct GraphRead {
    std::uint32_t slot = 0;
    GraphTarget target{};
};

constexpr Color transparent{0, 0, 0, 0};

class RenderGraph {
public:
    explicit RenderGraph(MovableGpu& gpu) : gpu_(&gpu) {}

    void reset();
    /// It holds anything until a pass clears it.
    GraphTarget create(const GraphTargetDef& def);
    GraphTarget import(gpu::Texture texture, Size size);
    [[nodiscard]] Size size(GraphTarget target) const;

    /// `label` is a literal, and `clear` is stored as it is.
    GraphPass add_pass(std::string_view label, GraphTarget target, std::optional<Color> clear);
    /// Promises that the latest pass replaces every pixel's colour, which saves clearing them.
    void cover_all() { passes_.back().pass.covers_all = true; }
    /// Adds to the latest pass. A slice with a null buffer is one from the two functions below.
    void add_draw(const gpu::Draw& draw, std::span<const GraphRead> reads = {});
    gpu::BufferSlice add_uniforms(std::span<const std::byte> bytes);
    gpu::BufferSlice add_vertices(std::span<const std::byte> bytes);

    /// Finds the textures and fills the buffers, so it comes before the provider's frame.
    void compile();
    /// Gives a pass draws that were made during the frame, and that read none of these targets.
    void lend_draws(GraphPass pass, std::span<const gpu::Draw> draws);
    void execute(RenderStats& stats);

private:
    struct Target {
        GraphTargetDef def;
        gpu::Texture texture;
        std::size_t last_use = 0;
    };
    struct Pass {
        gpu::Pass pass;
        GraphTarget target;
        std::size_t first_draw = 0;
        std::size_t draw_count = 0;
    };
    struct Binding {
        std::size_t draw;
        GraphRead read;
    };
    struct Pooled {
        GraphTargetDef def;
        gpu::Texture texture;
        /// The first pass of this frame in which it is free.
        std::size_t free_from = 0;
        std::uint32_t idle_frames = 0;
    };
    struct Stream {
        GrowingBuffer buffer;
        std::vector<std::byte> bytes;

        gpu::BufferSlice add(std::span<const std::byte> more, std::size_t alignment);
        void upload(GpuProvider& gpu);
    };

    Target& at(GraphTarget target) { return targets_[static_cast<std::size_t>(target)]; }
    void lend_texture(Target& target, std::size_t first_use);
    void trim_pool();

    MovableGpu* gpu_;
    std::vector<Target> targets_;
    std::vector<Pass> passes_;
    std::vector<gpu::Draw> draws_;
    std::vector<Binding> bindings_;
    std::vector<Pooled> pool_;
    Stream uniforms_{{gpu::BufferUsage::Uniform}};
    Stream vertices_{{gpu::BufferUsage::Vertex}};
};

} // namespace karat
