// Writes between frames to what the GPU may still be reading. Arguments are already valid.
//
// A driver may wait for the GPU before it writes from the caller's memory. So the bytes go to a
// buffer that gets new storage each time, and the GPU copies from that in its turn. A browser
// queues every write itself.
#pragma once

#include "providers/gpu/gl/texture.hpp"

namespace karat::gl {

class Uploads {
public:
    explicit Uploads(Device& device) : device_(&device) {}

    void write(GLuint buffer, std::size_t offset, std::span<const std::byte> bytes);
    void write(Texture& texture, std::int32_t mip_level, PixelRect region,
               std::span<const std::byte> bytes);

private:
    /// Leaves the bytes in a buffer that is bound to `target`.
    void stage(GLenum target, std::span<const std::byte> bytes);

    Device* device_;
    Object source_;
};

} // namespace karat::gl
