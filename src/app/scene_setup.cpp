#include "app/game_impl.hpp"
#include "app/storage.hpp"
#include "scenes/scene_system.hpp"
#include "scenes/world_set.hpp"

namespace karat {

std::unique_ptr<SceneSystem> Game::Impl::make_scenes() {
    return std::make_unique<SceneSystem>(SceneSystem::Parts{
        .renderer = renderer,
        .schedule = schedule,
        .input = input.input(),
        .ui = *ui,
        .files = storage->scene_files.api,
        .in_set_up = [this] { return hot_reload.reloading || (frames == 0 && !in_frame); }});
}

std::unique_ptr<WorldSet> Game::Impl::make_side_worlds() {
    return std::make_unique<WorldSet>(WorldSet::Parts{.world = world,
                                                      .renderer = renderer,
                                                      .schedule = schedule,
                                                      .jobs = jobs,
                                                      .saves = storage->saves.api,
                                                      .log = engine_log,
                                                      .physics = *physics_factories,
                                                      .seed = config.seed});
}

Worlds& Game::worlds() {
    return impl_->side_worlds->api;
}

Scenes& Game::scenes() {
    return impl_->scenes->api;
}

} // namespace karat
