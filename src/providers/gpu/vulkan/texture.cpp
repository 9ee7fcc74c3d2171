#include "providers/gpu/vulkan/texture.hpp"

#include <algorithm>
#include <cstring>

namespace karat::vulkan {

namespace {

constexpr VkImageSubresourceRange all_colors{VK_IMAGE_ASPECT_COLOR_BIT, 0, VK_REMAINING_MIP_LEVELS,
                                             0, 1};
constexpr VkImageSubresourceRange all_depths{VK_IMAGE_ASPECT_DEPTH_BIT, 0, 1, 0, 1};

VkFormat format_of(gpu::TextureFormat format) {
    constexpr std::array formats{texel_format,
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
    const VkImageUsageFlags usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
                                    VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    image_ = make_image(device, format, def.size, def.mip_levels,
                        def.render_target ? usage | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT : usage);
    view_ =
        make_view(device, image_.get(), format, VK_IMAGE_ASPECT_COLOR_BIT, VK_REMAINING_MIP_LEVELS);
    if (def.render_target) {
        make_target(passes, format);
    }
    // Last, so that no command names an image that a failure has destroyed.
    clear();
}

void Texture::write(std::int32_t mip_level, PixelRect region, std::span<const std::byte> bytes) {
    HostBuffer upload = make_upload_buffer(*device_, bytes.size());
    std::ranges::copy(bytes, upload.bytes.begin());
    change_use(*device_, ring_->commands(), image_.get(), in_passes, copied_to);
    copy_from(upload.buffer.get(), mip_level, region);
    change_use(*device_, ring_->commands(), image_.get(), copied_to, in_passes);
    ring_->retire(std::move(upload));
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

void Texture::make_target(RenderPasses& passes, VkFormat format) {
    target_view_ = make_view(*device_, image_.get(), format, VK_IMAGE_ASPECT_COLOR_BIT, 1);
    if (def.depth) {
        depth_ = make_image(*device_, device_->depth_format, def.size, 1,
                            VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT |
                                VK_IMAGE_USAGE_TRANSFER_DST_BIT);
        depth_view_ =
            make_view(*device_, depth_.get(), device_->depth_format, VK_IMAGE_ASPECT_DEPTH_BIT, 1);
    }
    const std::array views{target_view_.get(), depth_view_.get()};
    framebuffer_ = passes.make_framebuffer({.has_depth = def.depth}, views, extent_of(def.size));
}

void Texture::clear() {
    // Compressed images cannot be cleared, only copied to.
    HostBuffer zeros;
    if (def.format != gpu::TextureFormat::Rgba8) {
        zeros = make_upload_buffer(*device_, gpu::block_size(def.format) *
                                                 gpu::blocks_across(def.size.width) *
                                                 gpu::blocks_across(def.size.height));
        std::ranges::fill(zeros.bytes, std::byte{0});
    }
    VkCommandBuffer commands = ring_->commands();
    change_use(*device_, commands, image_.get(), unused, copied_to);
    if (zeros.buffer) {
        for (std::int32_t level = 0; level < def.mip_levels; ++level) {
            copy_from(zeros.buffer.get(), level,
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

    if (depth_) {
        constexpr VkClearDepthStencilValue farthest{.depth = 1};
        change_use(*device_, commands, depth_.get(), unused, copied_to, all_depths);
        device_->vk.CmdClearDepthStencilImage(commands, depth_.get(), copied_to.layout, &farthest,
                                              1, &all_depths);
        change_use(*device_, commands, depth_.get(), copied_to, as_depth, all_depths);
    }
}

void Texture::copy_from(VkBuffer source, std::int32_t mip_level, PixelRect region) {
    const VkBufferImageCopy copy = packed_rows(mip_level, region);
    device_->vk.CmdCopyBufferToImage(ring_->commands(), source, image_.get(), copied_to.layout, 1,
                                     &copy);
}

} // namespace karat::vulkan
