#include "providers/gpu/gl/uploads.hpp"

#include "providers/gpu/common/texture_traits.hpp"

namespace karat::gl {

void Uploads::write(GLuint buffer, std::size_t offset, std::span<const std::byte> bytes) {
    const Api& gl = device_->gl;
    const auto size = static_cast<GLsizeiptr>(bytes.size());
    gl.BindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    if (is_webgl) {
        gl.BufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(offset), size, bytes.data());
    } else {
        stage(GL_COPY_READ_BUFFER, bytes);
        gl.CopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0,
                             static_cast<GLintptr>(offset), size);
    }
}

void Uploads::write(Texture& texture, std::int32_t mip_level, PixelRect region,
                    std::span<const std::byte> bytes) {
    // Small pictures are seldom written twice, so they are spared the extra copy. Without it, a
    // large one holds NVIDIA's driver up for longer than a frame.
    constexpr std::size_t large = std::size_t{1} << 20U;
    const bool has_floats = gpu::is_float(texture.format());
    const bool is_aligned = reinterpret_cast<std::uintptr_t>(bytes.data()) % alignof(float) == 0;
    if ((has_floats || bytes.size() >= large) && !is_webgl) {
        stage(GL_PIXEL_UNPACK_BUFFER, bytes);
        texture.write(mip_level, region, nullptr);
        device_->gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    } else if (has_floats && !is_aligned) {
        // A browser reads them through an array of floats.
        const std::vector<std::byte> aligned(bytes.begin(), bytes.end());
        texture.write(mip_level, region, aligned.data());
    } else {
        texture.write(mip_level, region, bytes.data());
    }
}

void Uploads::stage(GLenum target, std::span<const std::byte> bytes) {
    if (!source_) {
        source_ = Object(*device_, Kind::Buffer);
    }
    device_->gl.BindBuffer(target, source_.name());
    device_->gl.BufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(),
                           GL_STREAM_DRAW);
}

} // namespace karat::gl
