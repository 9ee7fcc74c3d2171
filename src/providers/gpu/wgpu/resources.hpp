// Buffers, textures and the bind groups that show them to shaders. Arguments are already valid.
#pragma once

#include "core/handle_pool.hpp"
#include "providers/gpu/wgpu/device.hpp"

#include <map>
#include <vector>

namespace karat::wgpu {

constexpr WGPUTextureFormat texture_format = WGPUTextureFormat_RGBA8Unorm;

/// Values under handles that the validator issued and has checked.
template <typename Handle, typename Value>
class HandleTable {
public:
    Handle put(Handle handle, Value value) {
        if (handle_index(handle.id) >= values_.size()) {
            values_.resize(handle_index(handle.id) + 1);
        }
        (*this)[handle] = std::move(value);
        return handle;
    }
    Value& operator[](Handle handle) { return values_[handle_index(handle.id)]; }

private:
    std::vector<Value> values_;
};

struct Buffer {
    Owned<WGPUBuffer> buffer;
    std::size_t size = 0;
    std::map<std::uint32_t, Owned<WGPUBindGroup>> groups_by_uniform_size;
};

struct Texture {
    Owned<WGPUTexture> texture;
    Owned<WGPUTextureView> view;
    Owned<WGPUTextureView> target_view; ///< The top level of a render target.
    WGPUSampler sampler = nullptr;
    Owned<WGPUBindGroup> group; ///< For draws that read only this texture.
    Size size;
};

class Resources {
public:
    explicit Resources(Device& device) : device_(&device) {}

    Buffer create(const gpu::BufferDef& def);
    Texture create(const gpu::TextureDef& def);
    gpu::Buffer put(gpu::Buffer handle, Buffer buffer);
    gpu::Texture put(gpu::Texture handle, Texture texture);
    void destroy(gpu::Buffer handle);
    void destroy(gpu::Texture handle);

    Buffer& operator[](gpu::Buffer handle) { return buffers_[handle]; }
    Texture& operator[](gpu::Texture handle) { return textures_[handle]; }

    /// `bytes` holds `rows` rows of texels or blocks.
    void write(gpu::Texture handle, std::int32_t mip_level, PixelRect region,
               std::span<const std::byte> bytes, std::int32_t rows);
    void set_sampling(gpu::Texture handle, Filter filter, Wrap wrap);
    void read(gpu::Texture handle, std::span<Color> texels);

    // Each of these is made on first use, then kept. A size or count of 0 gives an empty one.
    WGPUBindGroupLayout uniform_layout(std::uint32_t size);
    WGPUBindGroupLayout texture_layout(std::size_t count);
    WGPUBindGroup uniform_group(gpu::Buffer handle, std::uint32_t size);
    WGPUBindGroup texture_group(std::span<const gpu::Texture> handles);

private:
    using TextureIds = std::array<std::uint64_t, gpu::max_textures>;

    void forget_groups(gpu::Texture handle);
    WGPUSampler sampler(Filter filter, Wrap wrap);
    Owned<WGPUBindGroupLayout> create_layout(std::span<const WGPUBindGroupLayoutEntry> entries);
    Owned<WGPUBindGroup> create_group(WGPUBindGroupLayout layout,
                                      std::span<const WGPUBindGroupEntry> entries);

    Device* device_;
    std::map<std::pair<Filter, Wrap>, Owned<WGPUSampler>> samplers_;
    std::map<std::uint32_t, Owned<WGPUBindGroupLayout>> uniform_layouts_;
    std::array<Owned<WGPUBindGroupLayout>, gpu::max_textures + 1> texture_layouts_;
    HandleTable<gpu::Buffer, Buffer> buffers_;
    HandleTable<gpu::Texture, Texture> textures_;
    Owned<WGPUBindGroup> no_uniforms_;
    std::map<TextureIds, Owned<WGPUBindGroup>> texture_set_groups_;
};

} // namespace karat::wgpu
