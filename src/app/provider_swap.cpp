// Game: changing its providers while it runs.
#include "app/game_impl.hpp"
#include "app/provider_choice.hpp"
#include "core/fail.hpp"

namespace karat {

bool Game::has_renderer(RendererKind kind) const {
    require_enum(kind, RendererKind::Gl, "renderer");
    return is_built(kind);
}

void Game::set_renderer(RendererKind /*kind*/) {
    fail(ErrorCode::Unsupported, "the renderer cannot be swapped yet");
}

void Game::set_audio(AudioKind /*kind*/) {
    fail(ErrorCode::Unsupported, "the audio provider cannot be swapped yet");
}

} // namespace karat
