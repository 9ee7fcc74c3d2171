#include "providers/gpu/gl/buffers.hpp"

#include "core/fail.hpp"

#include <algorithm>

namespace karat::gl {

namespace {

constexpr GLbitfield persistent_access =
    GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT_EXT | GL_MAP_COHERENT_BIT_EXT;
/// The fence has done the synchronising.
constexpr GLbitfield frame_access = GL_MAP_WRITE_BIT | GL_MAP_UNSYNCHRONIZED_BIT;

/// With room to spare, so that a growing scene does not allocate in every frame.
std::size_t capacity_for(std::size_t size) {
    constexpr std::size_t least = std::size_t{64} << 10U;
    return padded_size(std::max(size + (size / 2), least));
}

} // namespace

Object create_buffer(Device& device, const gpu::BufferDef& def) {
    const Api& gl = device.gl;
    Object buffer(device, Kind::Buffer);
    const auto size = static_cast<GLsizeiptr>(padded_size(def.size));
    if (def.usage == gpu::BufferUsage::Index) {
        // In WebGL2 the first binding settles whether it holds indices. Either kind takes copies.
        device.state.bind_index_buffer(buffer.name());
    }
    gl.BindBuffer(GL_COPY_WRITE_BUFFER, buffer.name());
    if (gl.BufferStorage != nullptr) {
        // Only the GPU writes it, so it can stay in the GPU's own memory.
        gl.BufferStorage(GL_COPY_WRITE_BUFFER, size, nullptr, 0);
    } else {
        gl.BufferData(GL_COPY_WRITE_BUFFER, size, nullptr,
                      is_webgl ? GL_DYNAMIC_DRAW : GL_DYNAMIC_COPY);
    }
    device.check("create a buffer");
    return buffer;
}

std::span<std::byte> HeapStaging::begin_frame(std::size_t size) {
    if (size > blocks_.size() * sizeof(Block)) {
        blocks_ = std::vector<Block>(); // Freed first, since a page's memory never shrinks.
        blocks_.resize(capacity_for(size) / sizeof(Block));
    }
    return std::as_writable_bytes(std::span(blocks_)).first(size);
}

void HeapStaging::copy(std::size_t staging_offset, GLuint buffer, std::size_t offset,
                       std::size_t size) {
    device_->gl.BindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    device_->gl.BufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(offset),
                              static_cast<GLsizeiptr>(size),
                              &std::as_bytes(std::span(blocks_))[staging_offset]);
}

std::span<std::byte> MappedStaging::begin_frame(std::size_t size) {
    current_ = (current_ + 1) % slots_.size();
    Slot& slot = slots_[current_];
    wait_for(slot);
    if (size > slot.capacity || !slot.buffer) {
        grow(slot, size);
    }
    if (slot.memory == nullptr) {
        map(slot);
    }
    return {slot.memory, size};
}

void MappedStaging::copy(std::size_t staging_offset, GLuint buffer, std::size_t offset,
                         std::size_t size) {
    const Api& gl = device_->gl;
    Slot& slot = slots_[current_];
    unmap(slot);
    gl.BindBuffer(GL_COPY_READ_BUFFER, slot.buffer.name());
    gl.BindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    gl.CopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER,
                         static_cast<GLintptr>(staging_offset), static_cast<GLintptr>(offset),
                         static_cast<GLsizeiptr>(size));
}

void MappedStaging::end_frame() {
    Slot& slot = slots_[current_];
    unmap(slot);
    slot.fence = device_->gl.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
}

void MappedStaging::wait_for(Slot& slot) {
    constexpr GLuint64 second = 1'000'000'000;
    const Api& gl = device_->gl;
    if (GLsync fence = std::exchange(slot.fence, nullptr)) {
        while (gl.ClientWaitSync(fence, 0, second) == GL_TIMEOUT_EXPIRED) {
            device_->require_not_lost();
        }
        gl.DeleteSync(fence);
    }
}

void MappedStaging::grow(Slot& slot, std::size_t size) {
    const Api& gl = device_->gl;
    slot = {};
    Object buffer(*device_, Kind::Buffer);
    const std::size_t capacity = capacity_for(size);
    gl.BindBuffer(GL_COPY_READ_BUFFER, buffer.name());
    if (is_persistent()) {
        gl.BufferStorage(GL_COPY_READ_BUFFER, static_cast<GLsizeiptr>(capacity), nullptr,
                         persistent_access | GL_CLIENT_STORAGE_BIT_EXT);
    } else {
        gl.BufferData(GL_COPY_READ_BUFFER, static_cast<GLsizeiptr>(capacity), nullptr,
                      GL_STREAM_DRAW);
    }
    device_->check("create a staging area");
    slot = {std::move(buffer), capacity};
}

void MappedStaging::map(Slot& slot) {
    const Api& gl = device_->gl;
    gl.BindBuffer(GL_COPY_READ_BUFFER, slot.buffer.name());
    slot.memory = static_cast<std::byte*>(
        gl.MapBufferRange(GL_COPY_READ_BUFFER, 0, static_cast<GLsizeiptr>(slot.capacity),
                          is_persistent() ? persistent_access : frame_access));
    if (slot.memory == nullptr) {
        device_->check("map a staging area");
        fail(ErrorCode::Graphics, "OpenGL cannot map a staging area");
    }
}

void MappedStaging::unmap(Slot& slot) {
    if (!is_persistent() && std::exchange(slot.memory, nullptr) != nullptr) {
        device_->gl.BindBuffer(GL_COPY_READ_BUFFER, slot.buffer.name());
        device_->gl.UnmapBuffer(GL_COPY_READ_BUFFER);
    }
}

} // namespace karat::gl
