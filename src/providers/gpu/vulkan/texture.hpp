// A texture, and the framebuffer of one that is drawn to. Arguments are already valid.
#pragma once

#include "providers/gpu/vulkan/descriptors.hpp"
#include "providers/gpu/vulkan/render_passes.hpp"
#include "providers/gpu/vulkan/uploads.hpp"

namespace karat::vulkan {

class Texture {
public:
    Texture() = default;
    /// Records the commands that clear it.
    Texture(const Device& device, CommandRing& ring, RenderPasses& passes,
            const gpu::TextureDef& definition);

    [[nodiscard]] VkImageView view() const { return view_.get(); }
    [[nodiscard]] VkFramebuffer framebuffer() const { return framebuffer_.get(); }
    /// That of a pass that clears it.
    [[nodiscard]] PassKind kind() const { return kind_; }

    void write(std::int32_t mip_level, PixelRect region, CopySource rows);
    /// Waits for the GPU.
    void read(std::span<Color> texels);

    gpu::TextureDef def;
    OwnedSet set; ///< For draws that read only this texture.

private:
    /// An image that only passes use.
    struct Attachment {
        OwnedImage image;
        Owned<VkImageView> view;
    };

    [[nodiscard]] Attachment make_attachment(VkFormat format, VkImageUsageFlags usage,
                                             VkImageAspectFlags aspect) const;
    void make_target(RenderPasses& passes);
    void clear_color();
    void copy_from(CopySource source, std::int32_t mip_level, PixelRect region);

    const Device* device_ = nullptr;
    CommandRing* ring_ = nullptr;
    OwnedImage image_;
    Owned<VkImageView> view_;
    Owned<VkImageView> target_view_;
    Attachment samples_;
    Attachment depth_;
    PassKind kind_;
    Owned<VkFramebuffer> framebuffer_;
};

} // namespace karat::vulkan
