#pragma once

#include <memory>

namespace karat {

class AnimationContext;
class Input;
class Jobs;
class Log;
class Renderer;
class Schedule;
class System3D;

/// They outlive the system.
struct Parts3D {
    Renderer& renderer;
    AnimationContext& animation;
    Schedule& schedule;
    Input& input;
    Jobs& jobs;
    Log& log;
};

/// Null in a program that links karat::without_3d, whose definition takes the place of this one.
std::shared_ptr<System3D> make_system_3d(const Parts3D& parts);

} // namespace karat
