// Render passes and their framebuffers.
//
// Between commands, a texture is always ready to be sampled, and a depth buffer to be tested. Each
// pass and copy leaves them so, and nothing has to track layouts.
#pragma once

#include "providers/gpu/vulkan/device.hpp"

#include <map>
#include <span>

namespace karat::vulkan {

constexpr VkFormat texel_format = VK_FORMAT_R8G8B8A8_UNORM;
constexpr VkImageLayout texture_layout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
constexpr VkImageLayout depth_layout = VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL;

/// Everything that a pass does to a texture or a depth buffer.
constexpr VkPipelineStageFlags pass_stages =
    VK_PIPELINE_STAGE_VERTEX_SHADER_BIT | VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT |
    VK_PIPELINE_STAGE_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_LATE_FRAGMENT_TESTS_BIT |
    VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;
constexpr VkAccessFlags pass_writes =
    VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT | VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT;
constexpr VkAccessFlags pass_accesses = pass_writes | VK_ACCESS_SHADER_READ_BIT |
                                        VK_ACCESS_COLOR_ATTACHMENT_READ_BIT |
                                        VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_READ_BIT;

VkFormat format_of(gpu::TextureFormat format);

constexpr VkSampleCountFlagBits sample_count(bool multisampled) {
    static_assert(gpu::multisample_count == 4);
    return multisampled ? VK_SAMPLE_COUNT_4_BIT : VK_SAMPLE_COUNT_1_BIT;
}

/// Pipelines and framebuffers fit every kind with the same format, depth and samples.
struct PassKind {
    VkFormat format = texel_format; ///< Undefined for a pass that draws only depth, to a texture.
    bool has_depth = false;
    bool multisampled = false;
    bool clears = true;
    bool presents = false;
    bool covers_all = false;

    [[nodiscard]] bool has_color() const { return format != VK_FORMAT_UNDEFINED; }

    friend auto operator<=>(const PassKind&, const PassKind&) = default;
};

PassKind pass_kind(gpu::TextureFormat format, bool has_depth, bool multisampled);

class RenderPasses {
public:
    explicit RenderPasses(const Device& device) : device_(&device) {}

    VkRenderPass operator[](const PassKind& kind);
    /// `views` are those that the kind has of these: colour, depth, and the average of the samples.
    Owned<VkFramebuffer> make_framebuffer(const PassKind& kind, std::span<const VkImageView> views,
                                          VkExtent2D extent);

private:
    const Device* device_;
    std::map<PassKind, Owned<VkRenderPass>> passes_;
};

} // namespace karat::vulkan
