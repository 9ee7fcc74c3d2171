#include "providers/gpu/vulkan/render_passes.hpp"

#include <array>

namespace karat::vulkan {

namespace {

VkAttachmentDescription attachment(VkFormat format, bool clears, VkImageLayout resting) {
    return {.format = format,
            .samples = VK_SAMPLE_COUNT_1_BIT,
            .loadOp = clears ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD,
            .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
            .stencilLoadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
            .stencilStoreOp = VK_ATTACHMENT_STORE_OP_DONT_CARE,
            .initialLayout = clears ? VK_IMAGE_LAYOUT_UNDEFINED : resting,
            .finalLayout = resting};
}

Owned<VkRenderPass> make_render_pass(const Device& device, const PassKind& kind) {
    const std::array attachments{
        attachment(kind.format, kind.clears,
                   kind.presents ? VK_IMAGE_LAYOUT_PRESENT_SRC_KHR : texture_layout),
        attachment(device.depth_format, kind.clears, depth_layout)};
    const VkAttachmentReference color{0, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
    const VkAttachmentReference depth{1, depth_layout};
    const VkSubpassDescription subpass{.pipelineBindPoint = VK_PIPELINE_BIND_POINT_GRAPHICS,
                                       .colorAttachmentCount = 1,
                                       .pColorAttachments = &color,
                                       .pDepthStencilAttachment =
                                           kind.has_depth ? &depth : nullptr};
    const auto dependencies = std::to_array<VkSubpassDependency>({
        {VK_SUBPASS_EXTERNAL, 0, pass_stages, pass_stages, pass_writes, pass_accesses},
        {0, VK_SUBPASS_EXTERNAL, pass_stages, pass_stages, pass_writes, pass_accesses},
    });
    const VkRenderPassCreateInfo info{.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                      .attachmentCount = kind.has_depth ? 2U : 1U,
                                      .pAttachments = attachments.data(),
                                      .subpassCount = 1,
                                      .pSubpasses = &subpass,
                                      .dependencyCount = dependencies.size(),
                                      .pDependencies = dependencies.data()};
    return device.make(device.vk.CreateRenderPass, device.vk.DestroyRenderPass, info,
                       "create a render pass");
}

} // namespace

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
                                       .attachmentCount = kind.has_depth ? 2U : 1U,
                                       .pAttachments = views.data(),
                                       .width = extent.width,
                                       .height = extent.height,
                                       .layers = 1};
    return device_->make(device_->vk.CreateFramebuffer, device_->vk.DestroyFramebuffer, info,
                         "create a framebuffer");
}

} // namespace karat::vulkan
