// What providers share in showing a picture in a window.
#pragma once

#include <karat/log.hpp>
#include <karat/providers/gpu.hpp>
#include <karat/providers/native_window.hpp>

namespace karat::gpu {

/// Throws if a handle that the window's system needs is null.
void require_handles(const NativeWindow& window);

/// The pipeline that copies a picture to the window.
PipelineDef present_pipeline();
/// Its one draw, less the pipeline. The viewport may overhang the window, up to `limit` pixels.
Draw present_draw(const Presentation& presentation, std::int32_t limit);

/// Says that the display lacks a vsync mode, but not again each time that the window is resized.
class VsyncFallback {
public:
    explicit VsyncFallback(Log& log) : log_(&log) {}
    void report(Vsync missing);

private:
    Log* log_;
    Vsync reported_ = Vsync::On;
};

} // namespace karat::gpu
