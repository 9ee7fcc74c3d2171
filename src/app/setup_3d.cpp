#include "animation/system.hpp"
#include "app/game_impl.hpp"
#include "core/fail.hpp"
#include "render3d/system.hpp"

namespace karat {

namespace {

System3D& present(const std::shared_ptr<System3D>& system) {
    if (!system) {
        fail(ErrorCode::Unsupported, "this program was made without 3D",
             "export it with --3d, or do not link karat::without_3d");
    }
    return *system;
}

} // namespace

std::shared_ptr<System3D> Game::Impl::make_3d() {
    return make_system_3d(
        {renderer, animation->context, schedule, input.input(), jobs, engine_log});
}

Models& Game::models() {
    return present(impl_->system_3d).models;
}

Graphics3D& Game::graphics_3d() {
    return present(impl_->system_3d).graphics;
}

} // namespace karat
