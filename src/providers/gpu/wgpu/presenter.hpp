// Shows a finished picture in the window.
#pragma once

#include "providers/gpu/common/presenting.hpp"
#include "providers/gpu/wgpu/pipeline.hpp"

namespace karat::wgpu {

class Presenter {
public:
    Presenter(Device& device, Resources& resources, const NativeWindow& window, Log& log);

    /// Skips the frame while the window cannot take one.
    void present(const gpu::Presentation& presentation);

private:
    struct Configuration {
        Size size;
        Vsync vsync = Vsync::On;

        friend bool operator==(Configuration, Configuration) = default;
    };

    void configure(Configuration configuration);
    Owned<WGPUTexture> acquire(Configuration configuration);

    Device* device_;
    Resources* resources_;
    NativeWindow window_;
    gpu::VsyncFallback vsync_fallback_;
    Owned<WGPUSurface> surface_;
    std::optional<Configuration> configured_;
    WGPUTextureFormat format_ = WGPUTextureFormat_Undefined;
    Pipeline blit_;
};

} // namespace karat::wgpu
