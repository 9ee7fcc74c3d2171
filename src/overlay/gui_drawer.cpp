#include "overlay/gui_drawer.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace karat::embedded {
std::span<const std::byte> overlay_vert();
std::span<const std::byte> overlay_frag();
} // namespace karat::embedded

namespace karat::overlay {

namespace {

struct GuiUniforms {
    Vec2 size;
    std::uint32_t unfiltered = 0;
    std::uint32_t padding = 0;
};

void destroy_texture(GpuProvider& gpu, gpu::Texture& texture) {
    if (texture != gpu::Texture()) {
        gpu.destroy(std::exchange(texture, {}));
    }
}

PixelRect scissor_of(const ImVec4& clip, Size size) {
    const auto within = [](float place, std::int32_t most) {
        return static_cast<std::int32_t>(std::clamp(place, 0.0F, static_cast<float>(most)));
    };
    const std::int32_t x = within(clip.x, size.width);
    const std::int32_t y = within(clip.y, size.height);
    return {x, y, within(clip.z, size.width) - x, within(clip.w, size.height) - y};
}

} // namespace

void GuiDrawer::set_font(ImFontAtlas& atlas) {
    unsigned char* coverage = nullptr;
    atlas.GetTexDataAsAlpha8(&coverage, &font_image_.width, &font_image_.height);
    font_image_.pixels.resize(static_cast<std::size_t>(font_image_.width) * font_image_.height);
    for (Color& texel : font_image_.pixels) {
        const std::uint8_t alpha = *coverage++;
        texel = {alpha, alpha, alpha, alpha};
    }
    destroy_texture(*gpu_, font_);
}

void GuiDrawer::set_frame(const ImDrawData& data, const GuiCanvas& canvas) {
    data_ = &data;
    canvas_ = canvas;
}

void GuiDrawer::free_picture() {
    destroy_texture(*gpu_, picture_);
    picture_size_ = {};
    has_drawn_ = false;
}

void GuiDrawer::restore() {
    destroy_texture(*gpu_, font_);
    has_drawn_ = false;
}

void GuiDrawer::make_resources() {
    if (pipeline_ == gpu::Pipeline()) {
        const gpu::VertexLayout vertex{
            .stride = sizeof(ImDrawVert),
            .attributes = {{0, gpu::VertexFormat::Float2, offsetof(ImDrawVert, pos)},
                           {1, gpu::VertexFormat::Float2, offsetof(ImDrawVert, uv)},
                           {2, gpu::VertexFormat::Unorm8x4, offsetof(ImDrawVert, col)}}};
        pipeline_ = gpu_->create_pipeline({.vertex = {embedded::overlay_vert()},
                                           .fragment = {embedded::overlay_frag()},
                                           .vertex_buffers = {vertex},
                                           .uniform_size = sizeof(GuiUniforms),
                                           .texture_count = 1});
    }
    if (font_ == gpu::Texture()) {
        const auto& [width, height, texels] = font_image_;
        font_ = gpu_->create_texture({.size = {width, height}});
        gpu_->write_texture(font_, 0, {0, 0, width, height}, texels);
    }
    if (picture_size_ != canvas_.size) {
        free_picture();
        picture_ = gpu_->create_texture({.size = canvas_.size, .render_target = true});
        picture_size_ = canvas_.size;
    }
}

gpu::Draw GuiDrawer::draw_of(gpu::Texture texture, bool unfiltered) {
    const GuiUniforms uniforms{{data_->DisplaySize.x, data_->DisplaySize.y}, unfiltered ? 1U : 0U};
    return {.pipeline = pipeline_,
            .viewport = {0, 0, picture_size_.width, picture_size_.height},
            .uniforms = graph_.add_uniforms(std::as_bytes(std::span(&uniforms, 1))),
            .textures = {texture}};
}

void GuiDrawer::add_game(gpu::Texture screen) {
    const auto corner = [area = canvas_.game.destination](std::int32_t u, std::int32_t v) {
        return ImDrawVert{{static_cast<float>(area.x + (u * area.width)),
                           static_cast<float>(area.y + (v * area.height))},
                          {static_cast<float>(u), static_cast<float>(v)},
                          IM_COL32_WHITE};
    };
    const std::array corners{corner(0, 0), corner(1, 0), corner(0, 1),
                             corner(0, 1), corner(1, 0), corner(1, 1)};
    gpu::Draw draw = draw_of(screen, true);
    draw.vertex_buffers[0] = graph_.add_vertices(std::as_bytes(std::span(corners)));
    draw.vertex_count = corners.size();
    graph_.add_draw(draw);
}

void GuiDrawer::add_panels() {
    if (data_->TotalIdxCount == 0) {
        return;
    }
    index_buffer_.make_room(*gpu_, data_->TotalIdxCount * sizeof(ImDrawIdx));
    indices_.clear();
    gpu::Draw draw = draw_of(font_, false);
    for (const ImDrawList* list : data_->CmdLists) {
        draw.vertex_buffers[0] = graph_.add_vertices(
            std::as_bytes(std::span(list->VtxBuffer.begin(), list->VtxBuffer.end())));
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const PixelRect scissor = scissor_of(command.ClipRect, picture_size_);
            draw.scissor = scissor;
            draw.vertex_count = command.ElemCount;
            draw.indices = {index_buffer_.buffer,
                            (indices_.size() + command.IdxOffset) * sizeof(ImDrawIdx)};
            if (command.ElemCount > 0 && scissor.width > 0 && scissor.height > 0) {
                graph_.add_draw(draw);
            }
        }
        indices_.insert(indices_.end(), list->IdxBuffer.begin(), list->IdxBuffer.end());
    }
    gpu_->write_buffer({index_buffer_.buffer, 0}, std::as_bytes(std::span(indices_)));
}

void GuiDrawer::prepare(gpu::Presentation& shown) {
    make_resources();
    graph_.reset();
    graph_.add_pass(pass_name, graph_.import(picture_, picture_size_), Color{0, 0, 0, 255});
    add_game(shown.source);
    add_panels();
    graph_.compile();
    shown.source = picture_;
    shown.destination = {0, 0, shown.window.width, shown.window.height};
}

void GuiDrawer::draw() {
    RenderStats uncounted;
    graph_.execute(uncounted);
    has_drawn_ = true;
}

Image GuiDrawer::screenshot() {
    return has_drawn_ ? renderer_->textures.read(picture_, picture_size_)
                      : renderer_->game_picture();
}

} // namespace karat::overlay
