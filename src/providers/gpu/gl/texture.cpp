#include "providers/gpu/gl/texture.hpp"

#include "core/fail.hpp"
#include "providers/gpu/common/texture_traits.hpp"

#include <algorithm>

namespace karat::gl {

namespace {

constexpr Color nothing{0, 0, 0, 0};

GLenum internal_format(gpu::TextureFormat format) {
    constexpr auto formats = std::to_array<GLenum>({
        GL_RGBA8,
        GL_SRGB8_ALPHA8,
        GL_RGBA16F,
        GL_RGBA32F,
        GL_DEPTH_COMPONENT16,
        GL_COMPRESSED_RGBA_S3TC_DXT1_EXT,
        GL_COMPRESSED_RGBA_S3TC_DXT3_EXT,
        GL_COMPRESSED_RGBA_S3TC_DXT5_EXT,
        GL_COMPRESSED_RED_RGTC1_EXT,
        GL_COMPRESSED_SIGNED_RED_RGTC1_EXT,
        GL_COMPRESSED_RED_GREEN_RGTC2_EXT,
        GL_COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT,
        GL_COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT,
        GL_COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT,
        GL_COMPRESSED_RGBA_BPTC_UNORM_EXT,
    });
    return formats[static_cast<std::size_t>(format)];
}

GLenum channel_type(gpu::TextureFormat format) {
    switch (format) {
    case gpu::TextureFormat::Rgba16Float:
        return GL_HALF_FLOAT;
    case gpu::TextureFormat::Rgba32Float:
        return GL_FLOAT;
    case gpu::TextureFormat::Depth16:
        return GL_UNSIGNED_SHORT;
    default:
        return GL_UNSIGNED_BYTE;
    }
}

GLint wrap_mode(Wrap wrap) {
    constexpr std::array<GLint, 3> modes{GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT};
    return modes[static_cast<std::size_t>(wrap)];
}

} // namespace

Texture::Texture(Device& device, const gpu::TextureDef& def)
    : device_(&device), def_(def), texture_(device, Kind::Texture) {
    allocate();
    apply_sampling();
    device.check("create a texture");
    // A browser does this itself, and only if the texture is read before it is written.
    for (std::int32_t level = 0; !is_webgl && gpu::has_color(def) && level < def.mip_levels;
         ++level) {
        zero_level(level);
    }
    if (def.render_target) {
        make_target();
    }
}

void Texture::write(std::int32_t mip_level, PixelRect region, const std::byte* rows) {
    const Api& gl = device_->gl;
    const auto [x, y, width, height] = region;
    device_->state.select_texture(name());
    if (gpu::is_compressed(def_.format)) {
        const auto size = static_cast<GLsizei>(gpu::packed_size(def_.format, {width, height}));
        gl.CompressedTexSubImage2D(GL_TEXTURE_2D, mip_level, x, y, width, height,
                                   internal_format(def_.format), size, rows);
    } else {
        gl.TexSubImage2D(GL_TEXTURE_2D, mip_level, x, y, width, height, GL_RGBA,
                         channel_type(def_.format), rows);
    }
}

void Texture::set_sampling(Filter filter, Wrap wrap) {
    gpu::change_sampling(def_, filter, wrap);
    apply_sampling();
}

void Texture::read(std::span<Color> texels) {
    const Object temporary = framebuffer_ ? Object() : attach(0);
    device_->state.bind_framebuffer((framebuffer_ ? framebuffer_ : temporary).name());
    device_->gl.ReadPixels(0, 0, def_.size.width, def_.size.height, GL_RGBA, GL_UNSIGNED_BYTE,
                           texels.data());
    device_->check("read a texture");
}

void Texture::begin_pass(const gpu::Pass& pass) {
    State& state = device_->state;
    state.bind_framebuffer((def_.multisampled ? samples_framebuffer_ : framebuffer_).name());
    if (pass.clear && !pass.covers_all && gpu::has_color(def_)) {
        state.clear_color(def_.size, *pass.clear);
    }
    if (pass.clear && gpu::has_depth(def_)) {
        state.clear_depth(def_.size);
    }
}

void Texture::end_pass() {
    if (def_.multisampled) {
        device_->state.resolve(samples_framebuffer_.name(), framebuffer_.name(), def_.size);
    }
}

Size Texture::level_size(std::int32_t mip_level) const {
    return {std::max(def_.size.width >> mip_level, 1), std::max(def_.size.height >> mip_level, 1)};
}

Object Texture::attach(std::int32_t mip_level) {
    Object framebuffer(*device_, Kind::Framebuffer);
    device_->state.bind_framebuffer(framebuffer.name());
    const Api& gl = device_->gl;
    const GLenum attachment = gpu::has_color(def_) ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT;
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, name(), mip_level);
    if (!gpu::has_color(def_)) {
        // Without these, OpenGL 3.3 calls it incomplete.
        constexpr GLenum none = GL_NONE;
        gl.DrawBuffers(1, &none);
        gl.ReadBuffer(none);
    }
    return framebuffer;
}

Object Texture::add_renderbuffer(GLenum attachment, GLenum format) {
    const Api& gl = device_->gl;
    Object buffer(*device_, Kind::Renderbuffer);
    gl.BindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    gl.RenderbufferStorageMultisample(GL_RENDERBUFFER,
                                      def_.multisampled ? gpu::multisample_count : 0, format,
                                      def_.size.width, def_.size.height);
    gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    return buffer;
}

void Texture::allocate() {
    const Api& gl = device_->gl;
    const GLenum format = internal_format(def_.format);
    device_->state.select_texture(name());
    if (gl.TexStorage2D != nullptr) {
        gl.TexStorage2D(GL_TEXTURE_2D, def_.mip_levels, format, def_.size.width, def_.size.height);
        return;
    }
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, def_.mip_levels - 1);
    for (std::int32_t level = 0; level < def_.mip_levels; ++level) {
        const auto [width, height] = level_size(level);
        gl.TexImage2D(GL_TEXTURE_2D, level, static_cast<GLint>(format), width, height, 0,
                      gpu::has_color(def_) ? GL_RGBA : GL_DEPTH_COMPONENT,
                      channel_type(def_.format), nullptr);
    }
}

void Texture::apply_sampling() {
    const gpu::Sampling sampling = gpu::sampling_of(def_);
    const GLint plain = sampling.linear ? GL_LINEAR : GL_NEAREST;
    const GLint mipmapped = sampling.linear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST;
    const Api& gl = device_->gl;
    device_->state.select_texture(name());
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, plain);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, def_.mip_levels > 1 ? mipmapped : plain);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap_mode(sampling.wrap_u));
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap_mode(sampling.wrap_v));
    if (def_.anisotropic && gl.anisotropy > 1) {
        gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT,
                         sampling.anisotropic ? gl.anisotropy : 1);
    }
    if (sampling.compares) {
        gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
    }
}

void Texture::zero_level(std::int32_t mip_level) {
    const Size size = level_size(mip_level);
    if (def_.format == gpu::TextureFormat::Rgba8 || def_.render_target) {
        const Object framebuffer = attach(mip_level);
        device_->state.clear_color(size, nothing);
    } else {
        const std::vector<std::byte> zeros(
            static_cast<std::size_t>(gpu::packed_size(def_.format, size)));
        write(mip_level, {0, 0, size.width, size.height}, zeros.data());
    }
}

void Texture::make_target() {
    framebuffer_ = attach(0);
    if (def_.multisampled) {
        require_complete();
        samples_framebuffer_ = Object(*device_, Kind::Framebuffer);
        device_->state.bind_framebuffer(samples_framebuffer_.name());
        samples_ = add_renderbuffer(GL_COLOR_ATTACHMENT0, internal_format(def_.format));
    }
    if (def_.depth) {
        depth_ = add_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    }
    require_complete();
    if (gpu::has_depth(def_)) {
        begin_pass({.clear = nothing});
    }
}

void Texture::require_complete() {
    device_->check("create a render target");
    if (device_->gl.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        device_->require_not_lost();
        fail(ErrorCode::Graphics, fmt::format("OpenGL cannot draw to a texture of {} by {}",
                                              def_.size.width, def_.size.height));
    }
}

} // namespace karat::gl
