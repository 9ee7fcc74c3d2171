#pragma once

#include <karat/log.hpp>
#include <karat/providers/gpu.hpp>
#include <karat/providers/native_window.hpp>

#include <memory>

namespace karat {

/// Which OpenGL to ask a desktop driver for. A browser has only WebGL2.
enum class GlDialect : std::uint8_t {
    Automatic, ///< The first of the others that works.
    Core,      ///< OpenGL 3.3 core, or later.
    Es,        ///< OpenGL ES 3.0, or later.
};

struct GlOptions {
    PowerPreference power_preference = PowerPreference::HighPerformance;
    NativeWindow window; ///< Outlives the provider. Without one, it renders only to textures.
    GlDialect dialect = GlDialect::Automatic;
    /// Off, it does without every extension, as it would on the oldest drivers.
    bool extensions = true;
    /// Asks the driver for errors after each step of a frame, which is slow. A debug build does so
    /// anyway.
    bool check_errors = false;
};

/// Throws ErrorCode::Graphics when there is no usable driver, or while a canvas's context is lost.
/// `log` outlives the provider.
std::unique_ptr<GpuProvider> make_gl_provider(const GlOptions& options, Log& log);

} // namespace karat
