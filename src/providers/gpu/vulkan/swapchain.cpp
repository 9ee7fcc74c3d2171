#include "providers/gpu/vulkan/swapchain.hpp"

#include "core/fail.hpp"
#include "providers/gpu/vulkan/pass_recorder.hpp"

#include <algorithm>

namespace karat::vulkan {

namespace {

Owned<VkSemaphore> make_semaphore(const Device& device) {
    return device.make(device.vk.CreateSemaphore, device.vk.DestroySemaphore,
                       VkSemaphoreCreateInfo{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO},
                       "create a semaphore");
}

/// X11 dictates it, and Wayland leaves it to us.
VkExtent2D choose_extent(const VkSurfaceCapabilitiesKHR& offered, Size window) {
    if (offered.currentExtent.width != UINT32_MAX) {
        return offered.currentExtent;
    }
    const auto [width, height] = extent_of(window);
    return {std::clamp(width, offered.minImageExtent.width, offered.maxImageExtent.width),
            std::clamp(height, offered.minImageExtent.height, offered.maxImageExtent.height)};
}

/// Three let a mailbox be drawn to while one image is shown and one waits.
std::uint32_t choose_image_count(const VkSurfaceCapabilitiesKHR& offered) {
    const std::uint32_t wanted = std::max(offered.minImageCount, 3U);
    return offered.maxImageCount > 0 ? std::min(wanted, offered.maxImageCount) : wanted;
}

} // namespace

Swapchain::Swapchain(Resources& resources, Log& log)
    : resources_(&resources), device_(&resources.device), vsync_fallback_(log),
      ring_(resources.device) {
    for (Owned<VkSemaphore>& semaphore : acquired_) {
        semaphore = make_semaphore(*device_);
    }
}

void Swapchain::present(const gpu::Presentation& presentation) {
    if (presentation.window.width <= 0 || presentation.window.height <= 0) {
        return;
    }
    // Started first: that waits until this turn's semaphore is free again.
    VkCommandBuffer commands = ring_.commands();
    const std::optional<std::uint32_t> index = acquire({presentation.window, presentation.vsync});
    if (!index) {
        return;
    }
    const Image& image = images_[*index];
    PassRecorder(*resources_, commands, {kind_, image.framebuffer.get(), size_, rgb(0x000000)})
        .draw(blit_, gpu::present_draw(presentation, device_->capabilities.max_texture_size / 2));
    VkSemaphore drawn = image.drawn.get();
    ring_.submit(acquired_[ring_.turn()].get(), drawn);

    VkSwapchainKHR swapchain = swapchain_.get();
    const VkPresentInfoKHR info{.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                                .waitSemaphoreCount = 1,
                                .pWaitSemaphores = &drawn,
                                .swapchainCount = 1,
                                .pSwapchains = &swapchain,
                                .pImageIndices = &*index};
    const VkResult result = device_->vk.QueuePresentKHR(device_->present_queue, &info);
    if (result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR) {
        settings_.reset();
    } else {
        check(result, "show a frame");
    }
}

std::optional<std::uint32_t> Swapchain::acquire(const Settings& wanted) {
    // A window that is covered may never give an image, and the game must go on.
    constexpr std::uint64_t patience_nanoseconds = 1'000'000'000;
    // A second try, so that a window being resized does not go a frame without its picture.
    for (int attempt = 0; attempt < 2 && (settings_ == wanted || rebuild(wanted)); ++attempt) {
        std::uint32_t index = 0;
        const VkResult result =
            device_->vk.AcquireNextImageKHR(device_->get(), swapchain_.get(), patience_nanoseconds,
                                            acquired_[ring_.turn()].get(), nullptr, &index);
        if (result != VK_ERROR_OUT_OF_DATE_KHR) {
            check(result, "get a picture to draw the window in");
            const bool has_image = result == VK_SUCCESS || result == VK_SUBOPTIMAL_KHR;
            return has_image ? std::optional(index) : std::nullopt;
        }
        settings_.reset();
    }
    return std::nullopt;
}

bool Swapchain::rebuild(const Settings& wanted) {
    settings_.reset();
    VkSurfaceKHR surface = device_->instance.surface();
    VkSurfaceCapabilitiesKHR offered{};
    check(device_->instance.vk.GetPhysicalDeviceSurfaceCapabilitiesKHR(device_->physical, surface,
                                                                       &offered),
          "ask about the window");
    const VkExtent2D extent = choose_extent(offered, wanted.size);
    if (extent.width == 0 || extent.height == 0) {
        return false;
    }
    const VkSurfaceFormatKHR format = choose_format();
    const std::array families{device_->families.graphics, device_->families.present};
    const bool is_shared = families[0] != families[1];
    const bool can_be_opaque =
        (offered.supportedCompositeAlpha & VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR) != 0;

    check(device_->vk.DeviceWaitIdle(device_->get()), "finish its work");
    images_.clear();
    // It is of no more use, even if making the next one fails.
    const Owned<VkSwapchainKHR> earlier = std::move(swapchain_);
    const VkSwapchainCreateInfoKHR info{
        .sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
        .surface = surface,
        .minImageCount = choose_image_count(offered),
        .imageFormat = format.format,
        .imageColorSpace = format.colorSpace,
        .imageExtent = extent,
        .imageArrayLayers = 1,
        .imageUsage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
        .imageSharingMode = is_shared ? VK_SHARING_MODE_CONCURRENT : VK_SHARING_MODE_EXCLUSIVE,
        .queueFamilyIndexCount = is_shared ? 2U : 0U,
        .pQueueFamilyIndices = families.data(),
        .preTransform = offered.currentTransform,
        .compositeAlpha =
            can_be_opaque ? VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR : VK_COMPOSITE_ALPHA_INHERIT_BIT_KHR,
        .presentMode = choose_mode(wanted.vsync),
        .clipped = VK_TRUE,
        .oldSwapchain = earlier.get()};
    swapchain_ = device_->make(device_->vk.CreateSwapchainKHR, device_->vk.DestroySwapchainKHR,
                               info, "draw to the window");
    size_ = {static_cast<std::int32_t>(extent.width), static_cast<std::int32_t>(extent.height)};
    adopt_images(format.format);
    settings_ = wanted;
    return true;
}

VkSurfaceFormatKHR Swapchain::choose_format() const {
    // Pictures already hold sRGB values, which an sRGB format would encode a second time.
    for (const VkSurfaceFormatKHR& offered : list<VkSurfaceFormatKHR>(
             "ask about the window", device_->instance.vk.GetPhysicalDeviceSurfaceFormatsKHR,
             device_->physical, device_->instance.surface())) {
        if (offered.format == VK_FORMAT_B8G8R8A8_UNORM || offered.format == texel_format) {
            return offered;
        }
    }
    fail(ErrorCode::Graphics,
         fmt::format("{} cannot show pictures in the window", device_->capabilities.device),
         "try another GPU or renderer");
}

VkPresentModeKHR Swapchain::choose_mode(Vsync vsync) {
    constexpr std::array modes{VK_PRESENT_MODE_FIFO_KHR, VK_PRESENT_MODE_IMMEDIATE_KHR,
                               VK_PRESENT_MODE_FIFO_RELAXED_KHR, VK_PRESENT_MODE_MAILBOX_KHR};
    const VkPresentModeKHR wanted = modes[static_cast<std::size_t>(vsync)];
    const auto offered = list<VkPresentModeKHR>(
        "ask about the window", device_->instance.vk.GetPhysicalDeviceSurfacePresentModesKHR,
        device_->physical, device_->instance.surface());
    if (std::ranges::count(offered, wanted) > 0) {
        return wanted;
    }
    vsync_fallback_.report(vsync);
    return VK_PRESENT_MODE_FIFO_KHR;
}

void Swapchain::adopt_images(VkFormat format) {
    if (format != kind_.format) {
        const PassKind kind{.format = format, .presents = true};
        blit_ = make_pipeline(*device_, resources_->descriptors, gpu::present_pipeline(),
                              resources_->passes[kind]);
        kind_ = kind;
    }
    for (VkImage image :
         list<VkImage>("list the window's pictures", device_->vk.GetSwapchainImagesKHR,
                       device_->get(), swapchain_.get())) {
        Image& made = images_.emplace_back();
        made.view = make_view(*device_, image, format, VK_IMAGE_ASPECT_COLOR_BIT, 1);
        const std::array views{made.view.get()};
        made.framebuffer = resources_->passes.make_framebuffer(kind_, views, extent_of(size_));
        made.drawn = make_semaphore(*device_);
    }
}

} // namespace karat::vulkan
