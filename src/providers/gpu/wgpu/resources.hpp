// Buffers, textures and the bind groups that show them to shaders. Arguments are already valid.
#pragma once

#include "providers/gpu/common/handle_table.hpp"
#include "providers/gpu/common/texture_traits.hpp"
#include "providers/gpu/wgpu/device.hpp"

#include <map>
#include <vector>

namespace karat::wgpu {

constexpr WGPUTextureFormat texture_format = WGPUTextureFormat_RGBA8Unorm;
constexpr WGPUTextureFormat depth_format = WGPUTextureFormat_Depth24Plus;

WGPUTextureFormat format_of(gpu::TextureFormat format);

constexpr std::uint32_t sample_count(bool multisampled) {
    return multisampled ? gpu::multisample_count : 1;
}

/// What a pipeline asks of its textures. The uses past `count` are `Sampled`.
struct TextureSlots {
    std::uint32_t count = 0;
    std::array<gpu::TextureUse, gpu::max_textures> uses{};

    friend auto operator<=>(const TextureSlots&, const TextureSlots&) = default;
};

struct Buffer {
    Owned<WGPUBuffer> buffer;
    std::size_t size = 0;
    std::map<std::uint32_t, Owned<WGPUBindGroup>> groups_by_uniform_size;
};

struct Texture {
    Owned<WGPUTexture> texture;
    Owned<WGPUTextureView> view;
    Owned<WGPUTextureView> target_view; ///< The top level of a render target with colour.
    Owned<WGPUTextureView> samples_view;
    Owned<WGPUTextureView> depth_view;
    WGPUSampler sampler = nullptr;
    Owned<WGPUBindGroup> group; ///< For draws that sample this texture, and read no other.
    gpu::TextureDef def;
};

class Resources {
public:
    explicit Resources(Device& device) : device_(&device) {}

    void create(gpu::Buffer handle, const gpu::BufferDef& def);
    void create(gpu::Texture handle, const gpu::TextureDef& def);
    void destroy(gpu::Buffer handle);
    void destroy(gpu::Texture handle);

    Buffer& operator[](gpu::Buffer handle) { return buffers_[handle]; }
    Texture& operator[](gpu::Texture handle) { return textures_[handle]; }

    void write(gpu::BufferSlice destination, std::span<const std::byte> bytes);
    void write(gpu::Texture handle, std::int32_t mip_level, PixelRect region,
               std::span<const std::byte> bytes);
    void set_sampling(gpu::Texture handle, Filter filter, Wrap wrap);
    void read(gpu::Texture handle, std::span<Color> texels);

    // Each of these is made on first use, then kept. A size or count of 0 gives an empty one.
    WGPUBindGroupLayout uniform_layout(std::uint32_t size);
    WGPUBindGroupLayout texture_layout(const TextureSlots& slots);
    WGPUBindGroup uniform_group(gpu::Buffer handle, std::uint32_t size);
    WGPUBindGroup texture_group(const TextureSlots& slots, std::span<const gpu::Texture> handles);

private:
    using TextureIds = std::array<std::uint64_t, gpu::max_textures>;

    /// An image that only the passes to this target use.
    Owned<WGPUTextureView> create_attachment(const gpu::TextureDef& target,
                                             WGPUTextureFormat format);
    void clear_depth(WGPUTextureView view);
    Owned<WGPUBindGroup>& kept_group(const TextureSlots& slots,
                                     std::span<const gpu::Texture> handles);
    void forget_groups(gpu::Texture handle);
    WGPUSampler sampler(const gpu::Sampling& sampling);
    Owned<WGPUBindGroupLayout> create_layout(std::span<const WGPUBindGroupLayoutEntry> entries);
    Owned<WGPUBindGroup> create_group(WGPUBindGroupLayout layout,
                                      std::span<const WGPUBindGroupEntry> entries);

    Device* device_;
    std::map<gpu::Sampling, Owned<WGPUSampler>> samplers_;
    std::map<std::uint32_t, Owned<WGPUBindGroupLayout>> uniform_layouts_;
    std::map<TextureSlots, Owned<WGPUBindGroupLayout>> texture_layouts_;
    gpu::HandleTable<gpu::Buffer, Buffer> buffers_;
    gpu::HandleTable<gpu::Texture, Texture> textures_;
    Owned<WGPUBindGroup> no_uniforms_;
    std::map<std::pair<TextureIds, TextureSlots>, Owned<WGPUBindGroup>> texture_set_groups_;
};

} // namespace karat::wgpu
