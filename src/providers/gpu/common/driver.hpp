// The part of a GPU provider that differs between graphics APIs. `make_provider` adds the rest: it
// checks every call, issues the handles, and carries on without the driver once its device is lost.
#pragma once

#include <karat/error.hpp>
#include <karat/log.hpp>
#include <karat/providers/gpu.hpp>

#include <memory>

namespace karat::gpu {

/// A driver throws this from any call, and is then given no more calls but its destructor.
class DeviceLost : public Error {
public:
    explicit DeviceLost(std::string message)
        : Error({.code = ErrorCode::Graphics, .message = std::move(message)}) {}
};

/// As GpuProvider, but every call is valid and in order, and no copy or write is empty.
class Driver {
public:
    Driver() = default;
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    virtual ~Driver() = default;

    [[nodiscard]] virtual const GpuCapabilities& capabilities() const = 0;

    virtual void create(Buffer handle, const BufferDef& def) = 0;
    virtual void create(Texture handle, const TextureDef& def) = 0;
    virtual void create(Pipeline handle, const PipelineDef& def) = 0;
    virtual void destroy(Buffer buffer) = 0;
    virtual void destroy(Texture texture) = 0;
    virtual void destroy(Pipeline pipeline) = 0;

    virtual void write(BufferSlice destination, std::span<const std::byte> bytes) = 0;
    /// `bytes` holds tightly packed rows of texels or blocks.
    virtual void write(Texture texture, std::int32_t mip_level, PixelRect region,
                       std::span<const std::byte> bytes) = 0;
    virtual void set_sampling(Texture texture, Filter filter, Wrap wrap) = 0;
    virtual void read(Texture texture, std::span<Color> texels) = 0;

    virtual std::span<std::byte> begin_frame(std::size_t staging_size) = 0;
    virtual void copy(std::size_t staging_offset, BufferSlice destination, std::size_t size) = 0;
    virtual void render_pass(const Pass& pass) = 0;
    virtual void end_frame() = 0;
    /// Comes straight after `end_frame`, so that the GPU draws while this waits for the display.
    virtual void present(const Presentation& presentation) = 0;
    virtual void wait_idle() = 0;

    /// Comes only if the driver has `timestamps`.
    virtual void set_timing(bool enabled) = 0;
    virtual FrameTimes frame_times() = 0;
};

/// `log` is told why a device was lost. It outlives the provider, or is null.
std::unique_ptr<GpuProvider> make_provider(std::unique_ptr<Driver> driver, Log* log);

} // namespace karat::gpu
