// A texture, and the framebuffer of one that is drawn to. Arguments are already valid.
//
// Row 0 is the top of the picture. OpenGL calls it the bottom, but that shows only in the window.
#pragma once

#include "providers/gpu/gl/device.hpp"

namespace karat::gl {

class Texture {
public:
    Texture() = default;
    Texture(Device& device, const gpu::TextureDef& def);

    [[nodiscard]] GLuint name() const { return texture_.name(); }
    [[nodiscard]] Size size() const { return def_.size; }
    [[nodiscard]] gpu::TextureFormat format() const { return def_.format; }

    /// `rows` are tightly packed. With a pixel unpack buffer bound, it is an offset into that.
    void write(std::int32_t mip_level, PixelRect region, const std::byte* rows);
    void set_sampling(Filter filter, Wrap wrap);
    void read(std::span<Color> texels);
    /// Makes it what is drawn to.
    void begin_pass(const gpu::Pass& pass);
    void end_pass();

private:
    [[nodiscard]] Size level_size(std::int32_t mip_level) const;
    /// A new framebuffer, which is left bound.
    [[nodiscard]] Object attach(std::int32_t mip_level);
    /// A new renderbuffer, attached to the bound framebuffer.
    [[nodiscard]] Object add_renderbuffer(GLenum attachment, GLenum format);
    void allocate();
    void apply_sampling();
    void zero_level(std::int32_t mip_level);
    void make_target();
    void require_complete();

    Device* device_ = nullptr;
    gpu::TextureDef def_;
    Object texture_;
    Object depth_;
    Object framebuffer_;
    // A multisampled target is drawn to these, and then averaged into `framebuffer_`.
    Object samples_;
    Object samples_framebuffer_;
};

} // namespace karat::gl
