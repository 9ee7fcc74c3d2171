// Shows a texture in the window.
#pragma once

#include "providers/gpu/common/presenting.hpp"
#include "providers/gpu/gl/device.hpp"

namespace karat::gl {

class Presenter {
public:
    Presenter(Device& device, Log& log);

    void present(GLuint texture, const gpu::Presentation& presentation);

private:
    Device* device_;
    gpu::VsyncFallback vsync_fallback_;
    Object program_;
    GLint destination_location_;
};

} // namespace karat::gl
