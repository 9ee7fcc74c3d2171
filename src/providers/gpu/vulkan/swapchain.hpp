// Shows a texture in the window.
#pragma once

#include "providers/gpu/common/presenting.hpp"
#include "providers/gpu/vulkan/resources.hpp"

#include <optional>

namespace karat::vulkan {

class Swapchain {
public:
    Swapchain(Resources& resources, Log& log);

    void present(const gpu::Presentation& presentation);

private:
    struct Settings {
        Size size;
        Vsync vsync = Vsync::On;

        friend bool operator==(const Settings&, const Settings&) = default;
    };

    struct Image {
        Owned<VkImageView> view;
        Owned<VkFramebuffer> framebuffer;
        /// One for each image, since only acquiring it again proves that the wait is over.
        Owned<VkSemaphore> drawn;
    };

    /// The index of the image to draw in. Nothing while the window has no area.
    std::optional<std::uint32_t> acquire(const Settings& wanted);
    /// Returns false if the window has no area.
    bool rebuild(const Settings& wanted);
    [[nodiscard]] VkSurfaceFormatKHR choose_format() const;
    VkPresentModeKHR choose_mode(Vsync vsync);
    void adopt_images(VkFormat format);

    Resources* resources_;
    const Device* device_;
    gpu::VsyncFallback vsync_fallback_;
    /// Its own, so that the frame is already with the GPU while this waits for an image.
    CommandRing ring_;
    std::array<Owned<VkSemaphore>, frames_in_flight> acquired_;
    Owned<VkSwapchainKHR> swapchain_;
    std::vector<Image> images_;
    /// Empty when it has to be built again.
    std::optional<Settings> settings_;
    Size size_;
    PassKind kind_{.format = VK_FORMAT_UNDEFINED, .presents = true};
    Pipeline blit_;
};

} // namespace karat::vulkan
