// The only code that names provider implementations.
#pragma once

#include <karat/game.hpp>

#include <memory>
#include <string_view>

namespace karat {

/// Replaces each `Automatic` with what this build has.
GameConfig settle_providers(GameConfig config);

/// As `KARAT_RENDERER` spells it.
std::string_view renderer_name(RendererKind kind);
bool is_built(RendererKind kind);
/// Throws, naming the build option, if the provider was left out.
void require_built(RendererKind kind);

std::unique_ptr<WindowProvider> make_window_provider(WindowKind kind);
/// `window` is open, and of the same kind.
std::unique_ptr<InputProvider> make_input_provider(WindowKind kind, WindowProvider& window);
std::unique_ptr<GpuProvider> make_gpu_provider(const GameConfig& config, const NativeWindow& window,
                                               Log& log);
std::unique_ptr<AudioProvider> make_audio_provider(AudioKind kind);
physics::ProviderFactory<physics::Space2D> physics_factory_2d(const GameConfig& config);
physics::ProviderFactory<physics::Space3D> physics_factory_3d(const GameConfig& config, Jobs& jobs);

} // namespace karat
