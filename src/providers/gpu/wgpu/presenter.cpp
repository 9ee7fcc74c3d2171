#include "providers/gpu/wgpu/presenter.hpp"

#include "core/fail.hpp"
#include "providers/gpu/wgpu/pass_encoder.hpp"

#include <algorithm>

namespace karat::wgpu {

namespace {

struct SurfaceSupport {
    WGPUTextureFormat format = WGPUTextureFormat_Undefined;
    bool has_present_mode = false;
};

SurfaceSupport query_support(WGPUSurface surface, WGPUAdapter adapter, WGPUPresentMode mode) {
    WGPUSurfaceCapabilities offered{};
    wgpuSurfaceGetCapabilities(surface, adapter, &offered);
    SurfaceSupport support;
    // Pictures already hold sRGB values, which an sRGB format would encode a second time.
    for (const WGPUTextureFormat format : std::span(offered.formats, offered.formatCount)) {
        if (format == WGPUTextureFormat_BGRA8Unorm || format == WGPUTextureFormat_RGBA8Unorm) {
            support.format = format;
            break;
        }
    }
    support.has_present_mode =
        std::ranges::count(std::span(offered.presentModes, offered.presentModeCount), mode) > 0;
    wgpuSurfaceCapabilitiesFreeMembers(offered);
    return support;
}

WGPUPresentMode present_mode(Vsync vsync) {
    constexpr std::array modes{WGPUPresentMode_Fifo, WGPUPresentMode_Immediate,
                               WGPUPresentMode_FifoRelaxed, WGPUPresentMode_Mailbox};
    return modes[static_cast<std::size_t>(vsync)];
}

} // namespace

Presenter::Presenter(Device& device, Resources& resources, const NativeWindow& window, Log& log)
    : device_(&device), resources_(&resources), window_(window), vsync_fallback_(log) {}

void Presenter::present(const gpu::Presentation& presentation) {
    const std::int32_t limit = device_->capabilities().max_texture_size;
    const Size size{std::min(presentation.window.width, limit),
                    std::min(presentation.window.height, limit)};
    if (size.width <= 0 || size.height <= 0) {
        return;
    }
    Owned<WGPUCommandEncoder> encoder = device_->begin_commands();
    const Owned<WGPUTexture> image = acquire({size, presentation.vsync});
    if (!image) {
        return;
    }
    const Owned<WGPUTextureView> view = own(wgpuTextureCreateView(image.get(), nullptr));
    PassEncoder(*resources_, encoder.get(), {.color = view.get(), .size = size},
                {.clear = rgb(0x000000)})
        .draw(blit_, gpu::present_draw(presentation, limit));
    device_->submit(std::move(encoder));
    wgpuSurfacePresent(surface_.get());
}

void Presenter::configure(Configuration configuration) {
    configured_.reset();
    if (!surface_) {
        surface_ = create_surface(device_->instance(), window_);
    }
    // Asked every time, because wgpu aborts on a configuration that the window no longer takes.
    const WGPUPresentMode mode = present_mode(configuration.vsync);
    const SurfaceSupport support = query_support(surface_.get(), device_->adapter(), mode);
    if (support.format == WGPUTextureFormat_Undefined) {
        fail(ErrorCode::Graphics,
             fmt::format("{} cannot show pictures in the window", device_->capabilities().device),
             "the window may have been destroyed; if not, try another GPU or back end");
    }
    if (!support.has_present_mode) {
        vsync_fallback_.report(configuration.vsync);
    }
    if (support.format != format_) {
        blit_ = create_pipeline(*device_, *resources_, gpu::present_pipeline(), support.format);
        format_ = support.format;
    }
    const WGPUSurfaceConfiguration descriptor{
        .device = device_->get(),
        .format = format_,
        .usage = WGPUTextureUsage_RenderAttachment,
        .width = static_cast<std::uint32_t>(configuration.size.width),
        .height = static_cast<std::uint32_t>(configuration.size.height),
        .alphaMode = WGPUCompositeAlphaMode_Auto,
        .presentMode = support.has_present_mode ? mode : WGPUPresentMode_Fifo};
    device_->wait();
    wgpuSurfaceConfigure(surface_.get(), &descriptor);
    configured_ = configuration;
}

Owned<WGPUTexture> Presenter::acquire(Configuration configuration) {
    // A second try, so that a window being resized does not go a frame without its picture.
    for (int attempt = 0; attempt < 2; ++attempt) {
        if (configured_ != configuration) {
            configure(configuration);
        }
        WGPUSurfaceTexture next{};
        wgpuSurfaceGetCurrentTexture(surface_.get(), &next);
        Owned<WGPUTexture> image = own(next.texture);
        switch (next.status) {
        case WGPUSurfaceGetCurrentTextureStatus_SuccessOptimal:
        case WGPUSurfaceGetCurrentTextureStatus_SuccessSuboptimal:
            return image;
        case WGPUSurfaceGetCurrentTextureStatus_Timeout:
            return nullptr;
        case WGPUSurfaceGetCurrentTextureStatus_Lost:
            surface_.reset();
            [[fallthrough]];
        case WGPUSurfaceGetCurrentTextureStatus_Outdated:
            configured_.reset();
            break;
        default:
            configured_.reset();
            fail(ErrorCode::Graphics, "the graphics driver gave no picture to draw the window in");
        }
    }
    return nullptr;
}

} // namespace karat::wgpu
