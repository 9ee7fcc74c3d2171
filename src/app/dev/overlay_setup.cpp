#include "app/game_impl.hpp"
#include "overlay/overlay.hpp"

namespace karat {

std::unique_ptr<Overlay> Game::Impl::make_overlay(debug::Session& /*session*/,
                                                  DebugDraw& /*debug_draw*/) {
    return std::make_unique<Overlay>();
}

} // namespace karat
