// Turns what one camera sees into passes: its shadow maps, and then its picture.
#pragma once

#include "render3d/culler.hpp"
#include "render3d/shadows.hpp"

namespace karat::render3d {

struct CameraView {
    Lens lens;
    Size size;
    std::uint32_t layers = 0;
    Environment3D environment;
    Color start;
};

class ViewDrawer {
public:
    ViewDrawer(Resources& resources, const Objects& objects, Jobs& jobs);

    void begin_frame(float alpha) { lights_.gather(alpha); }
    GraphTarget draw(const CameraView& view);

private:
    enum class Purpose : std::uint8_t { Picture, Cascade, SpotShadow };
    /// One primitive of one object, or else a batch of billboards.
    struct Sorted {
        float depth;
        /// Breaks ties, so that they never flicker.
        std::uint32_t slot;
        const Kind* kind;
        std::uint32_t part;
        std::uint32_t level;
    };
    struct MeshDraw {
        const Kind& kind;
        const GpuPrimitive& primitive;
        std::uint32_t level;
        gpu::BufferSlice instances;
        std::uint32_t count;
    };

    const SkyAsset& set_up(const CameraView& view);
    std::optional<GraphTarget> draw_shadows(const CameraView& view);
    /// Makes `base_` what every mesh of a view shares.
    void begin_view(PixelRect viewport, std::span<const std::byte> uniforms);
    void draw_mesh(const MeshDraw& mesh, Purpose purpose);
    /// Draws what the culler found, but for what has to be sorted, which it lists.
    void draw_groups(const Lens& lens, Purpose purpose);
    void list_sorted(const Lens& lens, const Culler::Group& group, std::uint32_t part);
    void list_billboards(const CameraView& view);
    void draw_sorted();
    void draw_billboards(const BillboardBatch& batch, gpu::BufferSlice all);

    Resources* resources_;
    RenderGraph* graph_;
    const Objects* objects_;
    Culler culler_;
    LightList lights_;
    ShadowPlan shadows_;
    SceneUniforms uniforms_;
    gpu::Draw base_;
    std::optional<GraphRead> atlas_;
    gpu::BufferSlice palette_;
    // These are kept between views for their memory.
    std::vector<Sorted> sorted_;
    std::vector<std::uint32_t> sorted_texels_;
    std::vector<Billboard> billboards_;
    std::vector<BillboardBatch> batches_;
};

} // namespace karat::render3d
