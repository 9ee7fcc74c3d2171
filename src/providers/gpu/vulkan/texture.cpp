#include "providers/gpu/vulkan/texture.hpp"

#include "providers/gpu/common/texture_traits.hpp"

#include <algorithm>
#include <cstring>

namespace karat::vulkan {

namespace {

constexpr VkImageSubresourceRange all_colors{VK_IMAGE_ASPECT_COLOR_BIT, 0, VK_REMAINING_MIP_LEVELS,
                                             0, 1};
constexpr VkImageSubresourceRange all_depths{VK_IMAGE_ASPECT_DEPTH_BIT, 0, 1, 0, 1};

/// What an image is being used for.
struct Use {
    VkImageLayout layout;
    VkPipelineStageFlags stages;
    VkAccessFlags accesses;
};

constexpr Use unused{VK_IMAGE_LAYOUT_UNDEFINED, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, 0};
constexpr Use in_passes{texture_layout, pass_stages, pass_accesses};
constexpr Use as_depth{depth_layout, pass_stages, pass_accesses};
constexpr Use copied_to{VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, VK_PIPELINE_STAGE_TRANSFER_BIT,
                        VK_ACCESS_TRANSFER_WRITE_BIT};
constexpr Use copied_from{VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, VK_PIPELINE_STAGE_TRANSFER_BIT,
                          VK_ACCESS_TRANSFER_READ_BIT};

void change_use(const Device& device, VkCommandBuffer commands, VkImage image, const Use& from,
                const Use& to, const VkImageSubresourceRange& range = all_colors) {
    const VkImageMemoryBarrier barrier{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                       .srcAccessMask = from.accesses,
                                       .dstAccessMask = to.accesses,
                                       .oldLayout = from.layout,
                                       .newLayout = to.layout,
                                       .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                       .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                       .image = image,
                                       .subresourceRange = range};
    device.vk.CmdPipelineBarrier(commands, from.stages, to.stages, 0, 0, nullptr, 0, nullptr, 1,
                                 &barrier);
}

/// Fills a new image with 1, and leaves it ready for `use`.
void clear_depth(const Device& device, VkCommandBuffer commands, VkImage image, const Use& use) {
    constexpr VkClearDepthStencilValue farthest{.depth = 1};
    change_use(device, commands, image, unused, copied_to, all_depths);
    device.vk.CmdClearDepthStencilImage(commands, image, copied_to.layout, &farthest, 1,
                                        &all_depths);
    change_use(device, commands, image, copied_to, use, all_depths);
}

VkBufferImageCopy packed_rows(std::int32_t mip_level, PixelRect region) {
    const auto [width, height] = extent_of({region.width, region.height});
    return {.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, static_cast<std::uint32_t>(mip_level),
                                 0, 1},
            .imageOffset = {region.x, region.y, 0},
            .imageExtent = {width, height, 1}};
}

} // namespace

Texture::Texture(const Device& device, CommandRing& ring, RenderPasses& passes,
                 const gpu::TextureDef& definition)
    : def(definition), device_(&device), ring_(&ring) {
    const VkFormat format = format_of(def.format);
    const bool has_color = gpu::has_color(def);
    VkImageUsageFlags usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
                              VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    if (def.render_target) {
        usage |= has_color ? VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT
                           : VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
    }
    image_ = make_image(device, format, def.size, def.mip_levels, usage);
    view_ = make_view(device, image_.get(), format,
                      has_color ? VK_IMAGE_ASPECT_COLOR_BIT : VK_IMAGE_ASPECT_DEPTH_BIT,
                      VK_REMAINING_MIP_LEVELS);
    if (def.render_target) {
        make_target(passes);
    }
    // Last, so that no command names an image that a failure has destroyed.
    if (has_color) {
        clear_color();
    } else {
        clear_depth(device, ring.commands(), image_.get(), in_passes);
    }
    if (def.depth && !def.multisampled) {
        clear_depth(device, ring.commands(), depth_.image.get(), as_depth);
    }
}

void Texture::write(std::int32_t mip_level, PixelRect region, CopySource rows) {
    change_use(*device_, ring_->commands(), image_.get(), in_passes, copied_to);
    copy_from(rows, mip_level, region);
    change_use(*device_, ring_->commands(), image_.get(), copied_to, in_passes);
}

void Texture::read(std::span<Color> texels) {
    const HostBuffer readback = make_readback_buffer(*device_, texels.size_bytes());
    VkCommandBuffer commands = ring_->commands();
    change_use(*device_, commands, image_.get(), in_passes, copied_from);
    const VkBufferImageCopy copy = packed_rows(0, {0, 0, def.size.width, def.size.height});
    device_->vk.CmdCopyImageToBuffer(commands, image_.get(), copied_from.layout,
                                     readback.buffer.get(), 1, &copy);
    change_use(*device_, commands, image_.get(), copied_from, in_passes);
    const VkMemoryBarrier to_host{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                                  .srcAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                                  .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
    device_->vk.CmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT,
                                   VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &to_host, 0, nullptr, 0,
                                   nullptr);
    ring_->finish();
    std::ranges::copy(readback.bytes, std::as_writable_bytes(texels).begin());
}

Texture::Attachment Texture::make_attachment(VkFormat format, VkImageUsageFlags usage,
                                             VkImageAspectFlags aspect) const {
    // Samples do not outlast their pass, and anything else has to be cleared once.
    usage |= def.multisampled ? VK_IMAGE_USAGE_TRANSIENT_ATTACHMENT_BIT
                              : VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    Attachment made{
        make_image(*device_, format, def.size, 1, usage, sample_count(def.multisampled))};
    made.view = make_view(*device_, made.image.get(), format, aspect, 1);
    return made;
}

void Texture::make_target(RenderPasses& passes) {
    kind_ = pass_kind(def.format, def.depth, def.multisampled);
    if (kind_.has_color()) {
        target_view_ =
            make_view(*device_, image_.get(), kind_.format, VK_IMAGE_ASPECT_COLOR_BIT, 1);
    }
    if (def.multisampled) {
        samples_ = make_attachment(kind_.format, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
                                   VK_IMAGE_ASPECT_COLOR_BIT);
    }
    if (def.depth) {
        depth_ = make_attachment(device_->depth_format, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT,
                                 VK_IMAGE_ASPECT_DEPTH_BIT);
    }
    VkImageView own = kind_.has_color() ? target_view_.get() : view_.get();
    std::vector<VkImageView> views{def.multisampled ? samples_.view.get() : own};
    if (def.depth) {
        views.push_back(depth_.view.get());
    }
    if (def.multisampled) {
        views.push_back(own);
    }
    framebuffer_ = passes.make_framebuffer(kind_, views, extent_of(def.size));
}

void Texture::clear_color() {
    // Compressed images cannot be cleared, only copied to.
    HostBuffer zeros;
    if (gpu::is_compressed(def.format)) {
        zeros = make_upload_buffer(*device_, gpu::packed_size(def.format, def.size));
        std::ranges::fill(zeros.bytes, std::byte{0});
    }
    VkCommandBuffer commands = ring_->commands();
    change_use(*device_, commands, image_.get(), unused, copied_to);
    if (zeros.buffer) {
        for (std::int32_t level = 0; level < def.mip_levels; ++level) {
            copy_from({zeros.buffer.get()}, level,
                      {0, 0, std::max(def.size.width >> level, 1),
                       std::max(def.size.height >> level, 1)});
        }
        ring_->retire(std::move(zeros));
    } else {
        constexpr VkClearColorValue nothing{};
        device_->vk.CmdClearColorImage(commands, image_.get(), copied_to.layout, &nothing, 1,
                                       &all_colors);
    }
    change_use(*device_, commands, image_.get(), copied_to, in_passes);
}

void Texture::copy_from(CopySource source, std::int32_t mip_level, PixelRect region) {
    VkBufferImageCopy copy = packed_rows(mip_level, region);
    copy.bufferOffset = source.offset;
    device_->vk.CmdCopyBufferToImage(ring_->commands(), source.buffer, image_.get(),
                                     copied_to.layout, 1, &copy);
}

} // namespace karat::vulkan
