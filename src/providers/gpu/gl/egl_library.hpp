// EGL, opened at run time so that a game starts on a machine without it, and its displays.
#pragma once

#include "providers/gpu/gl/factory.hpp"

#define EGL_NO_PLATFORM_SPECIFIC_TYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>

#define KARAT_EGL_FUNCTIONS(X)                                                                     \
    X(BindAPI)                                                                                     \
    X(ChooseConfig)                                                                                \
    X(CreateContext)                                                                               \
    X(CreateWindowSurface)                                                                         \
    X(DestroyContext)                                                                              \
    X(DestroySurface)                                                                              \
    X(GetConfigAttrib)                                                                             \
    X(GetCurrentContext)                                                                           \
    X(GetError)                                                                                    \
    X(GetProcAddress)                                                                              \
    X(Initialize)                                                                                  \
    X(MakeCurrent)                                                                                 \
    X(QueryString)                                                                                 \
    X(SwapBuffers)                                                                                 \
    X(SwapInterval)                                                                                \
    X(Terminate)

namespace karat::gl {

// NOLINTBEGIN(readability-identifier-naming, bugprone-macro-parentheses): EGL's own names.
struct Egl {
#define KARAT_EGL_DECLARE(name) decltype(&egl##name) name = nullptr;
    KARAT_EGL_FUNCTIONS(KARAT_EGL_DECLARE)
#undef KARAT_EGL_DECLARE
    PFNEGLGETPLATFORMDISPLAYEXTPROC GetPlatformDisplay = nullptr;
};
// NOLINTEND(readability-identifier-naming, bugprone-macro-parentheses)

/// Opens the library for good on first use. Throws if the machine has none.
const Egl& egl();

/// A function of a library that stays open. Throws if either is missing.
void* require_symbol(const char* library, const char* name);

[[noreturn]] void fail_no_driver(std::string_view cause);

/// Where a context for these options could be made, best first. Without a window, those are the
/// machine's GPUs and then its software drivers.
std::vector<EGLDisplay> candidate_displays(const GlOptions& options);

/// Keeps a display initialised. EGL has one for all the games in a process, and counts no users.
class DisplayUse {
public:
    /// Throws if no driver serves the display.
    DisplayUse(EGLDisplay display, bool has_window);
    DisplayUse(const DisplayUse&) = delete;
    DisplayUse& operator=(const DisplayUse&) = delete;
    ~DisplayUse();

    [[nodiscard]] EGLDisplay get() const { return display_; }

private:
    EGLDisplay display_;
    bool has_window_;
};

} // namespace karat::gl
