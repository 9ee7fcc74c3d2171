#include "app/game_impl.hpp"
#include "app/storage.hpp"
#include "overlay/overlay.hpp"
#include "render3d/system.hpp"

#include <karat/files.hpp>

namespace karat {

std::unique_ptr<Overlay> Game::Impl::make_overlay(debug::Session& session, DebugDraw& debug_draw) {
    return std::make_unique<Overlay>(
        overlay::Parts{.session = session,
                       .debug_draw = debug_draw,
                       .renderer = renderer,
                       .devices = *input_provider,
                       .physics = *physics,
                       .models = system_3d ? &system_3d->models : nullptr,
                       .graphics_3d = system_3d ? &system_3d->graphics : nullptr,
                       .net = [this] { return net ? &net->api() : nullptr; },
                       .key = config.overlay_key,
                       .layout_path = join_path(storage->user_folder.path(), "overlay.ini"),
                       .is_headless = is_headless()});
}

} // namespace karat
