#pragma once

#include <karat/schedule.hpp>

#include <memory>

namespace karat {

class AnimationSystem;
class Renderer;

/// Shared only so that its owner needs no definition of it.
std::shared_ptr<AnimationSystem> make_animation(Renderer& renderer, Schedule& schedule, Log& log);

} // namespace karat
