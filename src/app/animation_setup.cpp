#include "app/animation_setup.hpp"

#include "animation/system.hpp"
#include "app/game_impl.hpp"

namespace karat {

std::shared_ptr<AnimationSystem> make_animation(Renderer& renderer, Schedule& schedule, Log& log) {
    return std::make_shared<AnimationSystem>(renderer, schedule, log);
}

Animation& Game::animation() {
    return impl_->animation->animation;
}

} // namespace karat
