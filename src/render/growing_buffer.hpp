#pragma once

#include <karat/providers/gpu.hpp>

#include <algorithm>

namespace karat {

/// A GPU buffer that is made again, empty, whenever it is too small.
struct GrowingBuffer {
    gpu::BufferUsage usage = gpu::BufferUsage::Vertex;
    gpu::Buffer buffer;
    std::size_t capacity = 0;

    void make_room(GpuProvider& gpu, std::size_t size) {
        constexpr std::size_t least_capacity = std::size_t{64} * 1024;
        if (size <= capacity) {
            return;
        }
        const auto limit = static_cast<std::size_t>(
            std::min<std::uint64_t>(gpu.capabilities().max_buffer_size, SIZE_MAX / 2));
        const std::size_t wanted =
            std::max(size, std::min(std::max(size * 2, least_capacity), limit / 4 * 4));
        const gpu::Buffer larger = gpu.create_buffer({usage, wanted});
        if (capacity > 0) {
            gpu.destroy(buffer);
        }
        buffer = larger;
        capacity = wanted;
    }
};

} // namespace karat
