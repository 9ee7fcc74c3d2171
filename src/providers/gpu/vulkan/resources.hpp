// What the provider's handles stand for, and the descriptor sets that have been made of them.
#pragma once

#include "providers/gpu/common/handle_table.hpp"
#include "providers/gpu/vulkan/pipeline.hpp"
#include "providers/gpu/vulkan/texture.hpp"

namespace karat::vulkan {

struct Buffer {
    OwnedBuffer buffer;
    std::map<std::uint32_t, OwnedSet> sets_by_block_size;
};

class Resources {
public:
    explicit Resources(const Device& opened) : device(opened) {}

    /// Each set is made on its first use, and kept.
    VkDescriptorSet block_set(gpu::Buffer handle, std::uint32_t size);
    VkDescriptorSet textures_set(std::span<const gpu::Texture> handles);
    /// For when a texture goes, or gets another sampler.
    void retire_sets_with(gpu::Texture handle);

    const Device& device;
    Descriptors descriptors{device};
    RenderPasses passes{device};
    /// After the pools, to which its retired sets go back.
    CommandRing ring{device};
    gpu::HandleTable<gpu::Buffer, Buffer> buffers;
    gpu::HandleTable<gpu::Texture, Texture> textures;
    gpu::HandleTable<gpu::Pipeline, Pipeline> pipelines;

private:
    using TextureIds = std::array<std::uint64_t, gpu::max_textures>;

    OwnedSet& kept_set(std::span<const gpu::Texture> handles);

    std::map<TextureIds, OwnedSet> textures_sets_;
};

} // namespace karat::vulkan
