#include "providers/gpu/gl/texture.hpp"

#include "core/fail.hpp"

#include <algorithm>

namespace karat::gl {

namespace {

constexpr Color nothing{0, 0, 0, 0};

GLenum internal_format(gpu::TextureFormat format) {
    constexpr auto formats = std::to_array<GLenum>({
        GL_RGBA8,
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

} // namespace

Texture::Texture(Device& device, const gpu::TextureDef& def)
    : device_(&device), def_(def), texture_(device, Kind::Texture) {
    allocate();
    set_sampling(def.filter, def.wrap);
    device.check("create a texture");
    // A browser does this itself, and only if the texture is read before it is written.
    for (std::int32_t level = 0; !is_webgl && level < def.mip_levels; ++level) {
        zero_level(level);
    }
    if (def.render_target) {
        make_target();
    }
}

void Texture::write(std::int32_t mip_level, PixelRect region, std::span<const std::byte> bytes) {
    const Api& gl = device_->gl;
    device_->state.select_texture(name());
    if (def_.format == gpu::TextureFormat::Rgba8) {
        gl.TexSubImage2D(GL_TEXTURE_2D, mip_level, region.x, region.y, region.width, region.height,
                         GL_RGBA, GL_UNSIGNED_BYTE, bytes.data());
    } else {
        gl.CompressedTexSubImage2D(GL_TEXTURE_2D, mip_level, region.x, region.y, region.width,
                                   region.height, internal_format(def_.format),
                                   static_cast<GLsizei>(bytes.size()), bytes.data());
    }
}

void Texture::set_sampling(Filter filter, Wrap wrap) {
    constexpr std::array<GLint, 3> wraps{GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT};
    const bool linear = filter == Filter::Linear;
    const GLint plain = linear ? GL_LINEAR : GL_NEAREST;
    const GLint mipmapped = linear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST;
    const Api& gl = device_->gl;
    device_->state.select_texture(name());
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, plain);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, def_.mip_levels > 1 ? mipmapped : plain);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wraps[static_cast<std::size_t>(wrap)]);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wraps[static_cast<std::size_t>(wrap)]);
}

void Texture::read(std::span<Color> texels) {
    const Object temporary = framebuffer_ ? Object() : attach(0);
    device_->state.bind_framebuffer((framebuffer_ ? framebuffer_ : temporary).name());
    device_->gl.ReadPixels(0, 0, def_.size.width, def_.size.height, GL_RGBA, GL_UNSIGNED_BYTE,
                           texels.data());
    device_->check("read a texture");
}

void Texture::begin_pass(std::optional<Color> clear) {
    device_->state.bind_framebuffer(framebuffer_.name());
    if (clear) {
        device_->state.clear(def_.size, *clear, def_.depth);
    }
}

Size Texture::level_size(std::int32_t mip_level) const {
    return {std::max(def_.size.width >> mip_level, 1), std::max(def_.size.height >> mip_level, 1)};
}

Object Texture::attach(std::int32_t mip_level) {
    Object framebuffer(*device_, Kind::Framebuffer);
    device_->state.bind_framebuffer(framebuffer.name());
    device_->gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name(),
                                     mip_level);
    return framebuffer;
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
        gl.TexImage2D(GL_TEXTURE_2D, level, static_cast<GLint>(format), width, height, 0, GL_RGBA,
                      GL_UNSIGNED_BYTE, nullptr);
    }
}

void Texture::zero_level(std::int32_t mip_level) {
    const Size size = level_size(mip_level);
    if (def_.format == gpu::TextureFormat::Rgba8) {
        const Object framebuffer = attach(mip_level);
        device_->state.clear(size, nothing, false);
    } else {
        const std::vector<std::byte> zeros(gpu::block_size(def_.format) *
                                           gpu::blocks_across(size.width) *
                                           gpu::blocks_across(size.height));
        write(mip_level, {0, 0, size.width, size.height}, zeros);
    }
}

void Texture::make_target() {
    const Api& gl = device_->gl;
    framebuffer_ = attach(0);
    if (def_.depth) {
        depth_ = Object(*device_, Kind::Renderbuffer);
        gl.BindRenderbuffer(GL_RENDERBUFFER, depth_.name());
        gl.RenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT32F, def_.size.width,
                               def_.size.height);
        gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                                   depth_.name());
        begin_pass(nothing);
    }
    device_->check("create a render target");
    if (gl.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        device_->require_not_lost();
        fail(ErrorCode::Graphics, fmt::format("OpenGL cannot draw to a texture of {} by {}",
                                              def_.size.width, def_.size.height));
    }
}

} // namespace karat::gl
