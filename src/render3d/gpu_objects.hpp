#pragma once

#include "render3d/uniforms.hpp"

#include <karat/providers/gpu.hpp>

#include <span>
#include <utility>

namespace karat::render3d {

/// A buffer, texture or pipeline that is destroyed with this.
template <typename Handle>
class Owned {
public:
    Owned() = default;
    Owned(GpuProvider& gpu, Handle handle) : gpu_(&gpu), handle_(handle) {}
    Owned(Owned&& other) noexcept { *this = std::move(other); }
    Owned& operator=(Owned&& other) noexcept {
        std::swap(gpu_, other.gpu_);
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~Owned() {
        if (gpu_ != nullptr) {
            gpu_->destroy(handle_);
        }
    }

    explicit operator bool() const { return gpu_ != nullptr; }
    Handle operator*() const { return handle_; }

private:
    GpuProvider* gpu_ = nullptr;
    Handle handle_;
};

constexpr std::int32_t array_rows(std::size_t texels) {
    return static_cast<std::int32_t>((texels + array_width - 1) / array_width);
}

/// A texture that a vertex stage reads as an array of Vec4.
inline Owned<gpu::Texture> make_array_texture(GpuProvider& gpu, std::int32_t rows) {
    return {gpu, gpu.create_texture({.size = {array_width, rows},
                                     .filter = Filter::Nearest,
                                     .format = gpu::TextureFormat::Rgba32Float})};
}

/// `bytes` is whole rows.
inline void write_array(GpuProvider& gpu, gpu::Texture texture, std::int32_t first_row,
                        std::span<const std::byte> bytes) {
    gpu.write_blocks(texture, 0,
                     {0, first_row, array_width, array_rows(bytes.size() / sizeof(Vec4))}, bytes);
}

} // namespace karat::render3d
