// The layouts of descriptor sets, the pools that sets come from, and samplers.
#pragma once

#include "providers/gpu/common/texture_traits.hpp"
#include "providers/gpu/vulkan/device.hpp"

#include <array>
#include <map>
#include <span>

namespace karat::vulkan {

struct SetFreer {
    const Device* device = nullptr;
    VkDescriptorPool pool = nullptr;

    void operator()(VkDescriptorSet set) const {
        // It cannot fail.
        std::ignore = device->vk.FreeDescriptorSets(device->get(), pool, 1, &set);
    }
};

/// Goes back to its pool, which outlives it.
using OwnedSet = std::unique_ptr<VkDescriptorSet_T, SetFreer>;

class Descriptors {
public:
    explicit Descriptors(const Device& device);

    /// One uniform block, whose offset is given when it is bound.
    [[nodiscard]] VkDescriptorSetLayout block_layout() const { return block_layout_.get(); }
    [[nodiscard]] VkDescriptorSetLayout textures_layout(std::size_t count) const {
        return textures_layouts_[count].get();
    }
    VkSampler sampler(const gpu::Sampling& sampling);

    OwnedSet make_block_set(VkBuffer buffer, std::uint32_t size);
    /// Each has a view and a sampler.
    OwnedSet make_textures_set(std::span<const VkDescriptorImageInfo> textures);

private:
    OwnedSet allocate(VkDescriptorSetLayout layout);
    void add_pool();

    const Device* device_;
    Owned<VkDescriptorSetLayout> block_layout_;
    std::array<Owned<VkDescriptorSetLayout>, gpu::max_textures + 1> textures_layouts_;
    std::map<gpu::Sampling, Owned<VkSampler>> samplers_;
    std::vector<Owned<VkDescriptorPool>> pools_;
    std::size_t latest_pool_ = 0;
};

} // namespace karat::vulkan
