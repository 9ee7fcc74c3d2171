// Game: changing its providers while it runs.
#include "app/game_impl.hpp"
#include "app/provider_choice.hpp"
#include "audio/audio_system.hpp"
#include "core/fail.hpp"

#include <utility>

namespace karat {

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): every SDK finds it on its game.
bool Game::has_renderer(RendererKind kind) const {
    require_enum(kind, RendererKind::Gl, "renderer");
    return is_built(kind);
}

void Game::set_renderer(RendererKind kind) {
    world().impl().require_not_parallel("change the renderer");
    require_enum(kind, RendererKind::Gl, "renderer");
    require_built(kind);
    impl_->gpu_switch.request({.kind = kind});
}

void Game::set_gpu_provider(
    std::function<std::unique_ptr<GpuProvider>(const NativeWindow& window)> make) {
    world().impl().require_not_parallel("change the renderer");
    if (!make) {
        fail(ErrorCode::InvalidArgument, "the function that makes the GPU provider is empty");
    }
    impl_->gpu_switch.request({.own = std::move(make)});
}

void Game::set_audio(AudioKind kind) {
    world().impl().require_not_parallel("change the audio provider");
    GameConfig wanted = config();
    wanted.audio = kind;
    kind = settle_providers(std::move(wanted)).audio;
    impl_->wanted_audio = make_audio_provider(kind);
    impl_->wanted_audio_kind = kind;
}

void Game::set_audio_provider(std::unique_ptr<AudioProvider> provider) {
    world().impl().require_not_parallel("change the audio provider");
    if (!provider) {
        fail(ErrorCode::InvalidArgument, "the audio provider is null");
    }
    impl_->wanted_audio = std::move(provider);
    impl_->wanted_audio_kind = AudioKind::Automatic;
}

void Game::Impl::swap_audio() {
    std::unique_ptr<AudioProvider> provider = std::move(wanted_audio);
    const AudioCapabilities wanted = provider->capabilities();
    const bool is_named = wanted_audio_kind != AudioKind::Automatic;
    // Naming the same one again is how a game gets a lost device back.
    if (is_named && wanted_audio_kind == config.audio &&
        wanted.audible == audio->output.capabilities().audible) {
        return;
    }
    try {
        if (is_named && wanted.audible && controls.headless.value_or(false)) {
            fail(ErrorCode::InvalidState, "KARAT_HEADLESS allows no sound device");
        }
        audio->output.replace(std::move(provider));
        config.audio = wanted_audio_kind;
        engine_log.info(fmt::format("the audio provider is now {}", wanted.provider));
    } catch (const Error& error) {
        engine_log.error(fmt::format("the audio provider was not changed to {}: {}",
                                     wanted.provider, error.info().message));
    }
}

void Game::Impl::swap_providers() {
    if (wanted_audio) {
        swap_audio();
    }
    gpu_switch.update(renderer);
}

} // namespace karat
