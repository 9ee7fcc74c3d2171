// Opens a GPU and turns its failures into errors.
//
// wgpu reports most failures through a callback and hands back an invalid object, but aborts when
// such an object is submitted, polled or mapped. So every such step here comes after `check`.
#pragma once

#include "providers/gpu/wgpu/factory.hpp"
#include "providers/gpu/wgpu/objects.hpp"

#include <optional>
#include <string>

namespace karat::wgpu {

class Device {
public:
    explicit Device(const WgpuOptions& options);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() = default;

    [[nodiscard]] WGPUInstance instance() const { return instance_.get(); }
    [[nodiscard]] WGPUAdapter adapter() const { return adapter_.get(); }
    [[nodiscard]] WGPUDevice get() const { return device_.get(); }
    [[nodiscard]] WGPUQueue queue() const { return queue_.get(); }
    [[nodiscard]] const GpuCapabilities& capabilities() const { return capabilities_; }
    /// Whether a timestamp can be written outside a pass.
    [[nodiscard]] bool times_copies() const { return times_copies_; }

    /// Throws the first failure since the last check. A lost device fails every check.
    void check(std::string_view action);

    Owned<WGPUBuffer> create_buffer(WGPUBufferUsage usage, std::uint64_t size);
    Owned<WGPUCommandEncoder> begin_commands();
    WGPUSubmissionIndex submit(Owned<WGPUCommandEncoder> encoder);

    /// The buffer is mapped after a `wait` for the last submission that used it.
    void request_map(WGPUBuffer buffer, WGPUMapMode mode);
    /// As `request_map`, for reading without a wait. It returns a number for `is_readable`.
    std::uint64_t request_read(WGPUBuffer buffer);
    [[nodiscard]] bool is_readable(std::uint64_t request);
    /// Without a submission, waits for all of them.
    void wait(std::optional<WGPUSubmissionIndex> submission = std::nullopt);

private:
    /// Written by wgpu's callbacks, which must not throw.
    struct Failures {
        std::optional<std::string> error;
        std::optional<std::string> loss;
    };

    void open_adapter(const WgpuOptions& options);
    void open_device();

    // These two are first, because releasing the others can still call back.
    Failures failures_;
    std::uint64_t reads_ready_ = 0;
    std::uint64_t reads_requested_ = 0;
    Owned<WGPUInstance> instance_;
    Owned<WGPUAdapter> adapter_;
    Owned<WGPUDevice> device_;
    Owned<WGPUQueue> queue_;
    GpuCapabilities capabilities_;
    bool times_copies_ = false;
};

/// Aborts unless the instance has an adapter.
Owned<WGPUSurface> create_surface(WGPUInstance instance, const NativeWindow& window);

} // namespace karat::wgpu
