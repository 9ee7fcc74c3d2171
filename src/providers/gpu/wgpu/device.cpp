#include "providers/gpu/wgpu/device.hpp"

#include "core/fail.hpp"
#include "providers/gpu/common/driver.hpp"
#include "providers/gpu/common/presenting.hpp"
#include "providers/gpu/common/software_driver.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace karat::wgpu {

namespace {

struct Backend {
    std::string_view name;
    WGPUInstanceBackend flags;
};

Backend describe(GpuBackend backend) {
    require_enum(backend, GpuBackend::OpenGL, "GPU back end");
    const auto backends = std::to_array<Backend>({
        {"Vulkan, Metal or Direct3D 12", WGPUInstanceBackend_Primary},
        {"Vulkan", WGPUInstanceBackend_Vulkan},
        {"Metal", WGPUInstanceBackend_Metal},
        {"Direct3D 12", WGPUInstanceBackend_DX12},
        {"OpenGL", WGPUInstanceBackend_GL},
    });
    return backends[static_cast<std::size_t>(backend)];
}

GpuBackend backend_of(WGPUBackendType type) {
    switch (type) {
    case WGPUBackendType_Vulkan:
        return GpuBackend::Vulkan;
    case WGPUBackendType_Metal:
        return GpuBackend::Metal;
    case WGPUBackendType_D3D12:
        return GpuBackend::Direct3D12;
    default:
        return GpuBackend::OpenGL;
    }
}

[[noreturn]] void fail_no_driver(std::string message) {
    fail(ErrorCode::Graphics, std::move(message),
         "install a Vulkan driver for your GPU (mesa-vulkan-drivers on Debian and Ubuntu), choose "
         "another back end, or set KARAT_RENDERER=null to run without pictures");
}

/// The answer to a request, which wgpu-native gives before the request returns.
template <typename Object>
struct Answer {
    Owned<Object> object;
    std::string message;

    template <typename Status>
    static void receive(Status /*status*/, Object object, WGPUStringView message, void* self,
                        void* /*unused*/) {
        *static_cast<Answer*>(self) = {own(object), std::string(to_view(message))};
    }
};

void keep_first(void* slot, WGPUStringView message) {
    auto& kept = *static_cast<std::optional<std::string>*>(slot);
    if (!kept) {
        const std::string_view text = to_view(message);
        kept = text.substr(0, text.find_last_not_of('\n') + 1);
    }
}

/// Null if the back end has no adapter on this machine.
Owned<WGPUInstance> find_drivers(const Backend& backend) {
    const WGPUInstanceExtras extras{
        .chain = {.sType = static_cast<WGPUSType>(WGPUSType_InstanceExtras)},
        .backends = backend.flags};
    const WGPUInstanceDescriptor descriptor{.nextInChain = &extras.chain};
    Owned<WGPUInstance> instance = own(wgpuCreateInstance(&descriptor));
    if (wgpuInstanceEnumerateAdapters(instance.get(), nullptr, nullptr) == 0) {
        instance.reset();
    }
    return instance;
}

/// NVIDIA's driver can be unloaded and loaded again only a few dozen times in one process.
void keep_driver_loaded(WGPUInstance instance) {
    // Volatile, so that the pointer is stored where a leak checker finds it.
    [[maybe_unused]] static auto* const volatile kept = (wgpuInstanceAddRef(instance), instance);
}

} // namespace

Owned<WGPUSurface> create_surface(WGPUInstance instance, const NativeWindow& window) {
    gpu::require_handles(window);
    const auto create = [instance](const auto& source) {
        const WGPUSurfaceDescriptor descriptor{.nextInChain = &source.chain};
        return own(wgpuInstanceCreateSurface(instance, &descriptor));
    };
    switch (window.system) {
#ifdef _WIN32
    case NativeWindow::System::Win32:
        return create(WGPUSurfaceSourceWindowsHWND{
            {.sType = WGPUSType_SurfaceSourceWindowsHWND}, window.display, window.surface});
#elif defined(__APPLE__)
    case NativeWindow::System::Metal:
        return create(WGPUSurfaceSourceMetalLayer{{.sType = WGPUSType_SurfaceSourceMetalLayer},
                                                  window.surface});
#else
    case NativeWindow::System::X11:
        return create(WGPUSurfaceSourceXlibWindow{
            {.sType = WGPUSType_SurfaceSourceXlibWindow}, window.display, window.x11_window});
    case NativeWindow::System::Wayland:
        return create(WGPUSurfaceSourceWaylandSurface{
            {.sType = WGPUSType_SurfaceSourceWaylandSurface}, window.display, window.surface});
#endif
    default:
        fail(ErrorCode::Unsupported, "wgpu cannot draw to this kind of window on this platform");
    }
}

Device::Device(const WgpuOptions& options) {
    open_adapter(options);
    open_device();
}

void Device::open_adapter(const WgpuOptions& options) {
    require_enum(options.power_preference, PowerPreference::LowPower, "power preference");
    const Backend backend = describe(options.backend);
    instance_ = find_drivers(backend);
    if (!instance_ && gpu::offer_software_vulkan()) {
        instance_ = find_drivers(backend);
    }
    if (!instance_) {
        fail_no_driver(fmt::format("no usable graphics driver was found for {}", backend.name));
    }

    Owned<WGPUSurface> surface;
    if (options.window.system != NativeWindow::System::None) {
        surface = create_surface(instance(), options.window);
    }
    const WGPURequestAdapterOptions request{
        .featureLevel = WGPUFeatureLevel_Core,
        .powerPreference = options.power_preference == PowerPreference::LowPower
                               ? WGPUPowerPreference_LowPower
                               : WGPUPowerPreference_HighPerformance,
        .compatibleSurface = surface.get()};
    Answer<WGPUAdapter> answer;
    wgpuInstanceRequestAdapter(instance(), &request,
                               {.mode = WGPUCallbackMode_AllowSpontaneous,
                                .callback = Answer<WGPUAdapter>::receive,
                                .userdata1 = &answer});
    if (!answer.object) {
        fail_no_driver(fmt::format("no graphics driver for {} can draw to the window: {}",
                                   backend.name, answer.message));
    }
    adapter_ = std::move(answer.object);

    WGPUAdapterInfo info{};
    wgpuAdapterGetInfo(adapter(), &info);
    capabilities_ = {.provider = "wgpu",
                     .backend = std::string(describe(backend_of(info.backendType)).name),
                     .device = std::string(to_view(info.device)),
                     .renders = true,
                     .software = info.adapterType == WGPUAdapterType_CPU};
    if (info.backendType == WGPUBackendType_Vulkan) {
        keep_driver_loaded(instance());
    }
    wgpuAdapterInfoFreeMembers(info);
}

void Device::open_device() {
    WGPULimits limits{};
    wgpuAdapterGetLimits(adapter(), &limits);
    std::vector<WGPUFeatureName> features;
    const auto take = [&](WGPUFeatureName feature) {
        const bool is_offered = wgpuAdapterHasFeature(adapter(), feature) != 0;
        if (is_offered) {
            features.push_back(feature);
        }
        return is_offered;
    };
    capabilities_.wgsl = true;
    capabilities_.float_targets = true;
    capabilities_.block_compression = take(WGPUFeatureName_TextureCompressionBC);
    capabilities_.timestamps = take(WGPUFeatureName_TimestampQuery);
    times_copies_ =
        take(static_cast<WGPUFeatureName>(WGPUNativeFeature_TimestampQueryInsideEncoders));
    const WGPUDeviceDescriptor descriptor{
        .requiredFeatureCount = features.size(),
        .requiredFeatures = features.data(),
        .requiredLimits = &limits,
        .deviceLostCallbackInfo = {.mode = WGPUCallbackMode_AllowSpontaneous,
                                   .callback = [](const WGPUDevice*, WGPUDeviceLostReason,
                                                  WGPUStringView message, void* slot,
                                                  void*) { keep_first(slot, message); },
                                   .userdata1 = &failures_.loss},
        .uncapturedErrorCallbackInfo = {.callback = [](const WGPUDevice*, WGPUErrorType,
                                                       WGPUStringView message, void* slot,
                                                       void*) { keep_first(slot, message); },
                                        .userdata1 = &failures_.error}};
    Answer<WGPUDevice> answer;
    wgpuAdapterRequestDevice(adapter(), &descriptor,
                             {.mode = WGPUCallbackMode_AllowSpontaneous,
                              .callback = Answer<WGPUDevice>::receive,
                              .userdata1 = &answer});
    if (!answer.object) {
        fail_no_driver(fmt::format("the graphics driver could not open {}: {}",
                                   capabilities_.device, answer.message));
    }
    device_ = std::move(answer.object);
    queue_ = own(wgpuDeviceGetQueue(get()));

    // Some drivers state no limit, and wgpu's allocator overflows on sizes near that.
    constexpr std::uint64_t largest_buffer = std::uint64_t{1} << 32U;
    constexpr std::uint64_t room_to_align = 256;
    capabilities_.max_texture_size = static_cast<std::int32_t>(limits.maxTextureDimension2D);
    capabilities_.max_buffer_size =
        (std::min(limits.maxBufferSize, largest_buffer) / room_to_align - 1) * room_to_align;
}

void Device::check(std::string_view action) {
    if (failures_.loss) [[unlikely]] {
        throw gpu::DeviceLost(
            fmt::format("cannot {}, because the GPU was lost: {}", action, *failures_.loss));
    }
    if (failures_.error) [[unlikely]] {
        std::string message = fmt::format("the GPU could not {}: {}", action, *failures_.error);
        failures_.error.reset();
        fail(ErrorCode::Graphics, std::move(message));
    }
}

Owned<WGPUBuffer> Device::create_buffer(WGPUBufferUsage usage, std::uint64_t size) {
    const WGPUBufferDescriptor descriptor{.usage = usage, .size = size};
    Owned<WGPUBuffer> buffer = own(wgpuDeviceCreateBuffer(get(), &descriptor));
    check("create a buffer");
    return buffer;
}

Owned<WGPUCommandEncoder> Device::begin_commands() {
    Owned<WGPUCommandEncoder> encoder = own(wgpuDeviceCreateCommandEncoder(get(), nullptr));
    check("start its commands");
    return encoder;
}

WGPUSubmissionIndex Device::submit(Owned<WGPUCommandEncoder> encoder) {
    const Owned<WGPUCommandBuffer> commands = own(wgpuCommandEncoderFinish(encoder.get(), nullptr));
    check("record its commands");
    WGPUCommandBuffer list = commands.get();
    return wgpuQueueSubmitForIndex(queue(), 1, &list);
}

void Device::request_map(WGPUBuffer buffer, WGPUMapMode mode) {
    // A failure counts as a loss, so that nothing goes on to touch the unmapped buffer.
    const auto on_mapped = [](WGPUMapAsyncStatus status, WGPUStringView message, void* slot,
                              void*) {
        if (status != WGPUMapAsyncStatus_Success) {
            keep_first(slot, message);
        }
    };
    wgpuBufferMapAsync(buffer, mode, 0, wgpuBufferGetSize(buffer),
                       {.mode = WGPUCallbackMode_AllowSpontaneous,
                        .callback = on_mapped,
                        .userdata1 = &failures_.loss});
}

std::uint64_t Device::request_read(WGPUBuffer buffer) {
    // Requests are answered in the order of their submissions, so a count tells which are.
    const auto on_mapped = [](WGPUMapAsyncStatus status, WGPUStringView message, void* loss,
                              void* count) {
        if (status == WGPUMapAsyncStatus_Success) {
            ++*static_cast<std::uint64_t*>(count);
        } else {
            keep_first(loss, message);
        }
    };
    wgpuBufferMapAsync(buffer, WGPUMapMode_Read, 0, wgpuBufferGetSize(buffer),
                       {.mode = WGPUCallbackMode_AllowSpontaneous,
                        .callback = on_mapped,
                        .userdata1 = &failures_.loss,
                        .userdata2 = &reads_ready_});
    return ++reads_requested_;
}

bool Device::is_readable(std::uint64_t request) {
    check("finish its work");
    if (reads_ready_ < request) {
        wgpuDevicePoll(get(), 0, nullptr);
        check("finish its work");
    }
    return reads_ready_ >= request;
}

void Device::wait(std::optional<WGPUSubmissionIndex> submission) {
    check("finish its work");
    wgpuDevicePoll(get(), 1, submission ? &*submission : nullptr);
    check("finish its work");
}

} // namespace karat::wgpu
