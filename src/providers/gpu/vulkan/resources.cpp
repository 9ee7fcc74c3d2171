#include "providers/gpu/vulkan/resources.hpp"

#include <algorithm>

namespace karat::vulkan {

VkDescriptorSet Resources::block_set(gpu::Buffer handle, std::uint32_t size) {
    Buffer& buffer = buffers[handle];
    OwnedSet& set = buffer.sets_by_block_size[size];
    if (!set) {
        set = descriptors.make_block_set(buffer.buffer.get(), size);
    }
    return set.get();
}

OwnedSet& Resources::kept_set(std::span<const gpu::Texture> handles) {
    if (handles.size() == 1) {
        return textures[handles.front()].set;
    }
    TextureIds ids{};
    std::ranges::transform(handles, ids.begin(), &gpu::Texture::id);
    return textures_sets_[ids];
}

VkDescriptorSet Resources::textures_set(std::span<const gpu::Texture> handles) {
    OwnedSet& set = kept_set(handles);
    if (!set) {
        std::array<VkDescriptorImageInfo, gpu::max_textures> images{};
        std::ranges::transform(handles, images.begin(), [this](gpu::Texture handle) {
            const Texture& texture = textures[handle];
            return VkDescriptorImageInfo{descriptors.sampler(gpu::sampling_of(texture.def)),
                                         texture.view(), texture_layout};
        });
        set = descriptors.make_textures_set(std::span(images).first(handles.size()));
    }
    return set.get();
}

void Resources::retire_sets_with(gpu::Texture handle) {
    if (OwnedSet& set = textures[handle].set) {
        ring.retire(std::move(set));
    }
    for (auto entry = textures_sets_.begin(); entry != textures_sets_.end();) {
        if (std::ranges::count(entry->first, handle.id) > 0) {
            ring.retire(std::move(entry->second));
            entry = textures_sets_.erase(entry);
        } else {
            ++entry;
        }
    }
}

} // namespace karat::vulkan
