#include "app/provider_choice.hpp"

#include "core/fail.hpp"
#include "providers/audio/null/factory.hpp"
#include "providers/gpu/null/factory.hpp"
#include "providers/input/headless/factory.hpp"
#include "providers/window/headless/factory.hpp"

#ifdef KARAT_WITH_SDL3
#include "providers/input/sdl3/factory.hpp"
#include "providers/window/sdl3/factory.hpp"
#endif
#ifdef KARAT_WITH_SOUND_DEVICES
#include "providers/audio/miniaudio/factory.hpp"
#endif
#ifdef KARAT_WITH_WGPU
#include "providers/gpu/wgpu/factory.hpp"
#endif

namespace karat {

namespace {

#ifdef KARAT_WITH_SDL3
constexpr WindowKind best_window = WindowKind::Sdl3;
#else
constexpr WindowKind best_window = WindowKind::Headless;
#endif
#ifdef KARAT_WITH_WGPU
constexpr RendererKind best_renderer = RendererKind::Wgpu;
#else
constexpr RendererKind best_renderer = RendererKind::Null;
#endif
#ifdef KARAT_WITH_SOUND_DEVICES
constexpr AudioKind best_audio = AudioKind::Miniaudio;
#else
constexpr AudioKind best_audio = AudioKind::Null;
#endif

[[noreturn]] void fail_left_out(std::string_view provider, std::string_view option) {
    fail(ErrorCode::Unsupported, fmt::format("this build has no {} provider", provider),
         fmt::format("choose another, or build Karat with {} on", option));
}

} // namespace

GameConfig settle_providers(GameConfig config) {
    require_enum(config.window, WindowKind::Sdl3, "window provider");
    require_enum(config.renderer, RendererKind::Wgpu, "renderer");
    require_enum(config.gpu_backend, GpuBackend::OpenGL, "GPU back end");
    require_enum(config.power_preference, PowerPreference::LowPower, "power preference");
    require_enum(config.audio, AudioKind::Miniaudio, "audio provider");
    if (config.window == WindowKind::Automatic) {
        config.window = best_window;
    }
    if (config.renderer == RendererKind::Automatic) {
        config.renderer = best_renderer;
    }
    if (config.audio == AudioKind::Automatic) {
        config.audio = config.window == WindowKind::Headless ? AudioKind::Null : best_audio;
    }
    return config;
}

std::unique_ptr<WindowProvider> make_window_provider(WindowKind kind) {
#ifdef KARAT_WITH_SDL3
    if (kind == WindowKind::Sdl3) {
        return make_sdl3_window();
    }
#endif
    if (kind != WindowKind::Headless) {
        fail_left_out("SDL3", "KARAT_WITH_SDL3");
    }
    return make_headless_window();
}

std::unique_ptr<InputProvider> make_input_provider([[maybe_unused]] WindowKind kind,
                                                   [[maybe_unused]] WindowProvider& window) {
#ifdef KARAT_WITH_SDL3
    if (kind == WindowKind::Sdl3) {
        return make_sdl3_input(window);
    }
#endif
    return make_headless_input();
}

std::unique_ptr<GpuProvider> make_gpu_provider(const GameConfig& config,
                                               [[maybe_unused]] const NativeWindow& window,
                                               [[maybe_unused]] Log& log) {
#ifdef KARAT_WITH_WGPU
    if (config.renderer == RendererKind::Wgpu) {
        return make_wgpu_provider({config.gpu_backend, config.power_preference, window}, log);
    }
#endif
    if (config.renderer != RendererKind::Null) {
        fail_left_out("wgpu", "KARAT_WITH_WGPU");
    }
    return make_null_gpu_provider();
}

std::unique_ptr<AudioProvider> make_audio_provider(AudioKind kind) {
#ifdef KARAT_WITH_SOUND_DEVICES
    if (kind == AudioKind::Miniaudio) {
        return make_miniaudio();
    }
#endif
    if (kind != AudioKind::Null) {
        fail_left_out("miniaudio", "KARAT_WITH_SOUND_DEVICES");
    }
    return make_null_audio();
}

} // namespace karat
