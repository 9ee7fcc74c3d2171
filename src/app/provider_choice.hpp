// The only code that names provider implementations.
#pragma once

#include <karat/game.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace karat {

/// Replaces each `Automatic` with what this build has, but for the renderer's, which takes trying.
GameConfig settle_providers(GameConfig config);

/// As `KARAT_RENDERER` spells it.
std::string_view renderer_name(RendererKind kind);
/// Those that an automatic choice tries, best first.
std::span<const RendererKind> automatic_renderers();
bool is_built(RendererKind kind);
/// Throws, naming the build option, if the provider was left out.
void require_built(RendererKind kind);

std::unique_ptr<WindowProvider> make_window_provider(WindowKind kind);
/// `window` is open, and of the same kind.
std::unique_ptr<InputProvider> make_input_provider(WindowKind kind, WindowProvider& window);
/// Has the browser call `frame` with the seconds since the last, until it gives an exit status.
[[noreturn]] void hand_frames_to_page(const std::function<std::optional<int>(double)>& frame);
std::unique_ptr<GpuProvider> make_gpu_provider(RendererKind kind, const GameConfig& config,
                                               const NativeWindow& window, Log& log);
std::unique_ptr<AudioProvider> make_audio_provider(AudioKind kind);
physics::ProviderFactory<physics::Space2D> physics_factory_2d(const GameConfig& config);
physics::ProviderFactory<physics::Space3D> physics_factory_3d(const GameConfig& config, Jobs& jobs);

} // namespace karat
