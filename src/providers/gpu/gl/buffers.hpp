// Buffers, and the ways that a frame's bytes reach them. Arguments are already valid.
#pragma once

#include "providers/gpu/gl/device.hpp"

namespace karat::gl {

/// A driver counts a uniform block in whole vectors.
constexpr std::size_t padded_size(std::size_t size) {
    constexpr std::size_t vector_size = 16;
    return (size + vector_size - 1) / vector_size * vector_size;
}

Object create_buffer(Device& device, const gpu::BufferDef& def);

/// Stages in ordinary memory, which the driver copies. It is for browsers.
class HeapStaging {
public:
    explicit HeapStaging(Device& device) : device_(&device) {}

    std::span<std::byte> begin_frame(std::size_t size);
    void copy(std::size_t staging_offset, GLuint buffer, std::size_t offset, std::size_t size);
    void end_frame() {}

private:
    struct alignas(16) Block {
        std::array<std::byte, 16> bytes;
    };

    Device* device_;
    std::vector<Block> blocks_;
};

/// Stages in three buffers that the GPU copies from, each used again once its frame has finished.
/// They stay mapped if the driver allows.
class MappedStaging {
public:
    explicit MappedStaging(Device& device) : device_(&device) {}

    std::span<std::byte> begin_frame(std::size_t size);
    void copy(std::size_t staging_offset, GLuint buffer, std::size_t offset, std::size_t size);
    void end_frame();

private:
    struct Slot {
        Object buffer;
        std::size_t capacity = 0;
        std::byte* memory = nullptr; ///< Null while it is not mapped.
        GLsync fence = nullptr;      ///< The last ones go with the context.
    };

    [[nodiscard]] bool is_persistent() const { return device_->gl.BufferStorage != nullptr; }
    void wait_for(Slot& slot);
    void grow(Slot& slot, std::size_t size);
    void map(Slot& slot);
    void unmap(Slot& slot);

    Device* device_;
    std::array<Slot, 3> slots_;
    std::size_t current_ = 0;
};

using Staging = std::conditional_t<is_webgl, HeapStaging, MappedStaging>;

} // namespace karat::gl
