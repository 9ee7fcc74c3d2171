#include "app/game_impl.hpp"
#include "debug_draw/debug_drawer.hpp"

namespace karat {

std::unique_ptr<DebugDrawer> Game::Impl::make_debug_drawer() {
    return std::make_unique<DebugDrawer>(renderer, config.tick_rate, engine_log);
}

} // namespace karat
