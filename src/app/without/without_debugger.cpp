// Linking this leaves the debugger, the profiler and the overlay out of a program: the linker then
// has no reason to open the library in app/dev, whose definition this takes the place of.
#include "app/game_impl.hpp"

namespace karat {

std::unique_ptr<DevTools> Game::Impl::make_dev_tools() {
    const bool is_wanted = controls.attach.value_or(false) || controls.overlay.value_or(false) ||
                           !controls.trace.empty();
    if (is_wanted) {
        engine_log.warning("this game was built without the debugger");
    }
    return std::make_unique<DevTools>();
}

} // namespace karat
