// Keeps continuous bodies from passing through things.
//
// Jolt can do this itself, but of two things that a body would hit at once it takes whichever its
// broad phase finds first, and a restore does not bring that order back. Here a body is only put
// back to where it first met anything, and the next step makes the contact.
#pragma once

#include "providers/physics/jolt/plugin/scene.hpp"

#include <vector>

namespace karat::jolt {

class Continuous {
public:
    void begin_step(const Scene& scene);
    void end_step(Scene& scene, float seconds);

    /// The way that a body's centre of mass went in a step.
    struct Path {
        BodyId body = 0;
        JPH::Vec3 start;
        JPH::Vec3 motion;
        JPH::AABox bounds; ///< Of the body all along it.
        float free = 1;    ///< How much of the motion it may keep.
    };

private:
    void stop_at_slow_bodies(const Scene& scene, Path& path, float seconds) const;

    std::vector<Path> paths_; ///< In order of body.
};

} // namespace karat::jolt
