// A texture, and the framebuffer of one that is drawn to. Arguments are already valid.
#pragma once

#include "providers/gpu/vulkan/command_ring.hpp"
#include "providers/gpu/vulkan/memory.hpp"
#include "providers/gpu/vulkan/render_passes.hpp"

namespace karat::vulkan {

class Texture {
public:
    Texture() = default;
    /// Records the commands that clear it.
    Texture(const Device& device, CommandRing& ring, RenderPasses& passes,
            const gpu::TextureDef& definition);

    [[nodiscard]] VkImageView view() const { return view_.get(); }
    [[nodiscard]] VkFramebuffer framebuffer() const { return framebuffer_.get(); }

    void write(std::int32_t mip_level, PixelRect region, std::span<const std::byte> bytes);
    /// Waits for the GPU.
    void read(std::span<Color> texels);

    gpu::TextureDef def;

private:
    void make_target(RenderPasses& passes, VkFormat format);
    void clear();
    void copy_from(VkBuffer source, std::int32_t mip_level, PixelRect region);

    const Device* device_ = nullptr;
    CommandRing* ring_ = nullptr;
    OwnedImage image_;
    Owned<VkImageView> view_;
    Owned<VkImageView> target_view_;
    OwnedImage depth_;
    Owned<VkImageView> depth_view_;
    Owned<VkFramebuffer> framebuffer_;
};

} // namespace karat::vulkan
