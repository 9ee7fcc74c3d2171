#include "providers/gpu/vulkan/render_passes.hpp"

#include <array>

namespace karat::vulkan {

namespace {

constexpr VkImageLayout color_layout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;

VkAttachmentDescription attachment(VkFormat format, const PassKind& kind, VkImageLayout resting) {
    return {.format = format,
            .samples = sample_count(kind.multisampled),
            .loadOp = kind.clears ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD,
            .storeOp =
                kind.multisampled ? VK_ATTACHMENT_STORE_OP_DONT_CARE : VK_ATTACHMENT_STORE_OP_STORE,
            .stencilLoadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
            .stencilStoreOp = VK_ATTACHMENT_STORE_OP_DONT_CARE,
            .initialLayout = kind.clears ? VK_IMAGE_LAYOUT_UNDEFINED : resting,
            .finalLayout = resting};
}

std::vector<VkAttachmentDescription> attachments_of(const Device& device, const PassKind& kind) {
    if (!kind.has_color()) {
        return {attachment(VK_FORMAT_D16_UNORM, kind, texture_layout)};
    }
    const VkImageLayout resting = kind.presents ? VK_IMAGE_LAYOUT_PRESENT_SRC_KHR : texture_layout;
    std::vector attachments{
        attachment(kind.format, kind, kind.multisampled ? color_layout : resting)};
    if (kind.covers_all) {
        attachments.back().loadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE;
    }
    if (kind.has_depth) {
        attachments.push_back(attachment(device.depth_format, kind, depth_layout));
    }
    if (kind.multisampled) {
        attachments.push_back(attachment(kind.format, {}, resting));
        attachments.back().loadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE;
    }
    return attachments;
}

Owned<VkRenderPass> make_render_pass(const Device& device, const PassKind& kind) {
    const std::vector<VkAttachmentDescription> attachments = attachments_of(device, kind);
    const auto count = static_cast<std::uint32_t>(attachments.size());
    const std::uint32_t color_count = kind.has_color() ? 1 : 0;
    const VkAttachmentReference color{0, color_layout};
    const VkAttachmentReference depth{color_count, depth_layout};
    const VkAttachmentReference average{count - 1, color_layout};
    const VkSubpassDescription subpass{
        .pipelineBindPoint = VK_PIPELINE_BIND_POINT_GRAPHICS,
        .colorAttachmentCount = color_count,
        .pColorAttachments = &color,
        .pResolveAttachments = kind.multisampled ? &average : nullptr,
        .pDepthStencilAttachment = kind.has_depth ? &depth : nullptr};
    const auto dependencies = std::to_array<VkSubpassDependency>({
        {VK_SUBPASS_EXTERNAL, 0, pass_stages, pass_stages, pass_writes, pass_accesses},
        {0, VK_SUBPASS_EXTERNAL, pass_stages, pass_stages, pass_writes, pass_accesses},
    });
    const VkRenderPassCreateInfo info{.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                      .attachmentCount = count,
                                      .pAttachments = attachments.data(),
                                      .subpassCount = 1,
                                      .pSubpasses = &subpass,
                                      .dependencyCount = dependencies.size(),
                                      .pDependencies = dependencies.data()};
    return device.make(device.vk.CreateRenderPass, device.vk.DestroyRenderPass, info,
                       "create a render pass");
}

} // namespace

VkFormat format_of(gpu::TextureFormat format) {
    const std::array formats{texel_format,
                             VK_FORMAT_R8G8B8A8_SRGB,
                             VK_FORMAT_R16G16B16A16_SFLOAT,
                             VK_FORMAT_R32G32B32A32_SFLOAT,
                             VK_FORMAT_D16_UNORM,
                             VK_FORMAT_BC1_RGBA_UNORM_BLOCK,
                             VK_FORMAT_BC2_UNORM_BLOCK,
                             VK_FORMAT_BC3_UNORM_BLOCK,
                             VK_FORMAT_BC4_UNORM_BLOCK,
                             VK_FORMAT_BC4_SNORM_BLOCK,
                             VK_FORMAT_BC5_UNORM_BLOCK,
                             VK_FORMAT_BC5_SNORM_BLOCK,
                             VK_FORMAT_BC6H_UFLOAT_BLOCK,
                             VK_FORMAT_BC6H_SFLOAT_BLOCK,
                             VK_FORMAT_BC7_UNORM_BLOCK};
    return formats[static_cast<std::size_t>(format)];
}

PassKind pass_kind(gpu::TextureFormat format, bool has_depth, bool multisampled) {
    if (format == gpu::TextureFormat::Depth16) {
        return {.format = VK_FORMAT_UNDEFINED, .has_depth = true};
    }
    return {format_of(format), has_depth, multisampled};
}

VkRenderPass RenderPasses::operator[](const PassKind& kind) {
    Owned<VkRenderPass>& pass = passes_[kind];
    if (!pass) {
        pass = make_render_pass(*device_, kind);
    }
    return pass.get();
}

Owned<VkFramebuffer> RenderPasses::make_framebuffer(const PassKind& kind,
                                                    std::span<const VkImageView> views,
                                                    VkExtent2D extent) {
    const VkFramebufferCreateInfo info{.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                                       .renderPass = (*this)[kind],
                                       .attachmentCount = static_cast<std::uint32_t>(views.size()),
                                       .pAttachments = views.data(),
                                       .width = extent.width,
                                       .height = extent.height,
                                       .layers = 1};
    return device_->make(device_->vk.CreateFramebuffer, device_->vk.DestroyFramebuffer, info,
                         "create a framebuffer");
}

} // namespace karat::vulkan
