#include "providers/gpu/vulkan/descriptors.hpp"

namespace karat::vulkan {

namespace {

constexpr VkShaderStageFlags both_stages =
    VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;

/// A texture's image comes before its sampler.
VkDescriptorType type_at(std::uint32_t binding) {
    return binding % 2 == 0 ? VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE : VK_DESCRIPTOR_TYPE_SAMPLER;
}

VkSamplerAddressMode address_mode(Wrap wrap) {
    constexpr std::array modes{VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
                               VK_SAMPLER_ADDRESS_MODE_REPEAT,
                               VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT};
    return modes[static_cast<std::size_t>(wrap)];
}

Owned<VkDescriptorSetLayout> make_layout(const Device& device,
                                         std::span<const VkDescriptorSetLayoutBinding> bindings) {
    const VkDescriptorSetLayoutCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
        .bindingCount = static_cast<std::uint32_t>(bindings.size()),
        .pBindings = bindings.data()};
    return device.make(device.vk.CreateDescriptorSetLayout, device.vk.DestroyDescriptorSetLayout,
                       info, "lay out a shader's inputs");
}

} // namespace

Descriptors::Descriptors(const Device& device) : device_(&device) {
    const VkDescriptorSetLayoutBinding block{0, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, 1,
                                             both_stages};
    block_layout_ = make_layout(device, {&block, 1});

    std::array<VkDescriptorSetLayoutBinding, 2 * gpu::max_textures> bindings{};
    for (std::uint32_t binding = 0; binding < bindings.size(); ++binding) {
        bindings[binding] = {binding, type_at(binding), 1, both_stages};
    }
    for (std::size_t count = 0; count < textures_layouts_.size(); ++count) {
        textures_layouts_[count] = make_layout(device, std::span(bindings).first(2 * count));
    }
}

VkSampler Descriptors::sampler(const gpu::Sampling& sampling) {
    Owned<VkSampler>& kept = samplers_[sampling];
    if (!kept) {
        const bool linear = sampling.linear;
        const float anisotropy = sampling.anisotropic ? device_->anisotropy : 1;
        const VkSamplerCreateInfo info{.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                       .magFilter = linear ? VK_FILTER_LINEAR : VK_FILTER_NEAREST,
                                       .minFilter = linear ? VK_FILTER_LINEAR : VK_FILTER_NEAREST,
                                       .mipmapMode = linear ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                                            : VK_SAMPLER_MIPMAP_MODE_NEAREST,
                                       .addressModeU = address_mode(sampling.wrap_u),
                                       .addressModeV = address_mode(sampling.wrap_v),
                                       .anisotropyEnable = anisotropy > 1 ? VK_TRUE : VK_FALSE,
                                       .maxAnisotropy = anisotropy,
                                       .compareEnable = sampling.compares ? VK_TRUE : VK_FALSE,
                                       .compareOp = VK_COMPARE_OP_LESS_OR_EQUAL,
                                       .maxLod = VK_LOD_CLAMP_NONE};
        kept = device_->make(device_->vk.CreateSampler, device_->vk.DestroySampler, info,
                             "create a sampler");
    }
    return kept.get();
}

OwnedSet Descriptors::make_block_set(VkBuffer buffer, std::uint32_t size) {
    OwnedSet set = allocate(block_layout());
    const VkDescriptorBufferInfo block{buffer, 0, size};
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = set.get(),
                                     .descriptorCount = 1,
                                     .descriptorType = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC,
                                     .pBufferInfo = &block};
    device_->vk.UpdateDescriptorSets(device_->get(), 1, &write, 0, nullptr);
    return set;
}

OwnedSet Descriptors::make_textures_set(std::span<const VkDescriptorImageInfo> textures) {
    OwnedSet set = allocate(textures_layout(textures.size()));
    std::array<VkWriteDescriptorSet, 2 * gpu::max_textures> writes{};
    const auto count = static_cast<std::uint32_t>(2 * textures.size());
    for (std::uint32_t binding = 0; binding < count; ++binding) {
        writes[binding] = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                           .dstSet = set.get(),
                           .dstBinding = binding,
                           .descriptorCount = 1,
                           .descriptorType = type_at(binding),
                           .pImageInfo = &textures[binding / 2]};
    }
    device_->vk.UpdateDescriptorSets(device_->get(), count, writes.data(), 0, nullptr);
    return set;
}

OwnedSet Descriptors::allocate(VkDescriptorSetLayout layout) {
    // Each pool in turn, since sets may have gone back to any, and then a new one.
    const std::size_t count = pools_.size();
    for (std::size_t tried = 0;; ++tried) {
        if (tried == count) {
            add_pool();
            latest_pool_ = count;
        }
        const VkDescriptorSetAllocateInfo info{.sType =
                                                   VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                               .descriptorPool = pools_[latest_pool_].get(),
                                               .descriptorSetCount = 1,
                                               .pSetLayouts = &layout};
        VkDescriptorSet set = nullptr;
        const VkResult result = device_->vk.AllocateDescriptorSets(device_->get(), &info, &set);
        const bool is_full =
            result == VK_ERROR_OUT_OF_POOL_MEMORY || result == VK_ERROR_FRAGMENTED_POOL;
        if (!is_full || tried == count) {
            check(result, "bind a shader's inputs");
            return {set, {device_, info.descriptorPool}};
        }
        latest_pool_ = (latest_pool_ + 1) % count;
    }
}

void Descriptors::add_pool() {
    constexpr std::uint32_t sets = 256;
    constexpr auto sizes = std::to_array<VkDescriptorPoolSize>({
        {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, sets},
        {VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, sets * gpu::max_textures},
        {VK_DESCRIPTOR_TYPE_SAMPLER, sets * gpu::max_textures},
    });
    const VkDescriptorPoolCreateInfo info{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                          .flags =
                                              VK_DESCRIPTOR_POOL_CREATE_FREE_DESCRIPTOR_SET_BIT,
                                          .maxSets = sets,
                                          .poolSizeCount = sizes.size(),
                                          .pPoolSizes = sizes.data()};
    pools_.push_back(device_->make(device_->vk.CreateDescriptorPool,
                                   device_->vk.DestroyDescriptorPool, info,
                                   "create a descriptor pool"));
}

} // namespace karat::vulkan
