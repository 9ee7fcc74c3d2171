// Draws the game's picture and ImGui's triangles to a texture of the canvas's size. It has a graph
// of its own, which keeps it out of the game's figures.
#pragma once

#include "overlay/gui_canvas.hpp"
#include "render/renderer.hpp"

#include <imgui.h>

namespace karat::overlay {

class GuiDrawer final : public OverlayDrawer {
public:
    /// Names its pass among the GPU's times.
    static constexpr std::string_view pass_name = "overlay";

    explicit GuiDrawer(Renderer& renderer) : renderer_(&renderer), gpu_(&renderer.gpu) {}

    void set_font(ImFontAtlas& atlas);
    /// `data` stays valid until the next call.
    void set_frame(const ImDrawData& data, const GuiCanvas& canvas);
    void free_picture();

    void prepare(gpu::Presentation& shown) override;
    void draw() override;
    [[nodiscard]] Image screenshot() override;
    void restore() override;

private:
    void make_resources();
    [[nodiscard]] gpu::Draw draw_of(gpu::Texture texture, bool unfiltered);
    void add_game(gpu::Texture screen);
    void add_panels();

    Renderer* renderer_;
    MovableGpu* gpu_;
    RenderGraph graph_{*gpu_};
    const ImDrawData* data_ = nullptr;
    GuiCanvas canvas_;
    gpu::Pipeline pipeline_;
    GrowingBuffer index_buffer_{gpu::BufferUsage::Index};
    std::vector<ImDrawIdx> indices_;
    Image font_image_;
    /// Null while it has to be made.
    gpu::Texture font_;
    gpu::Texture picture_;
    Size picture_size_;
    bool has_drawn_ = false;
};

} // namespace karat::overlay
