// A particle system with no game around it, whose billboards a test can ask for.
#pragma once

#include "assets/registry.hpp"
#include "particles/particle_system.hpp"
#include "providers/gpu/null/factory.hpp"
#include "providers/window/headless/factory.hpp"
#include "render/renderer.hpp"

#include <karat/jobs.hpp>
#include <karat/log.hpp>
#include <karat/math.hpp>
#include <karat/schedule.hpp>

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace karat::test {

constexpr float quarter_turn = std::numbers::pi_v<float> / 2;

inline Quat turn(Vec3 axis, float angle) {
    return math::quat_from_axis_angle(axis, angle);
}

inline testing::AssertionResult is_near(Vec3 found, Vec3 expected, float tolerance = 1e-3F) {
    if (math::distance3(found, expected) <= tolerance) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure()
           << fmt::format("({}, {}, {}) is not ({}, {}, {})", found.x, found.y, found.z, expected.x,
                          expected.y, expected.z);
}

inline Vec4 plane_through(Vec3 point, Vec3 inward) {
    const Vec3 normal = math::normalize3(inward);
    return {normal.x, normal.y, normal.z, -math::dot3(normal, point)};
}

/// It sees a quarter turn each way, as far as 100 metres.
inline BillboardView perspective_view(Vec3 eye = {0, 0, 20}, Quat rotation = {}) {
    const Vec3 right = math::rotate3({1, 0, 0}, rotation);
    const Vec3 up = math::rotate3({0, 1, 0}, rotation);
    const Vec3 forward = math::rotate3({0, 0, -1}, rotation);
    return {.eye = eye,
            .right = right,
            .up = up,
            .forward = forward,
            .layers = 1,
            .planes = {plane_through(eye, forward + right), plane_through(eye, forward - right),
                       plane_through(eye, forward + up), plane_through(eye, forward - up),
                       plane_through(eye + (forward * 0.1F), forward),
                       plane_through(eye + (forward * 100), -forward)}};
}

/// It looks along -z, and sees 10 metres to each side.
inline BillboardView orthographic_view() {
    BillboardView view = perspective_view();
    view.planes[0] = {1, 0, 0, 10};
    view.planes[1] = {-1, 0, 0, 10};
    view.planes[2] = {0, 1, 0, 10};
    view.planes[3] = {0, -1, 0, 10};
    return view;
}

/// Particles of a metre that are born at once, and that live long and rise if they have speed.
inline ParticleEffectDef puff(std::int32_t count = 1, float speed = 0) {
    return {.bursts = {{0, count}},
            .seconds = 10,
            .life = {10, 10},
            .speed = {speed, speed},
            .cone = 0,
            .size = {1, 1}};
}

class ParticleRig : public testing::Test {
public:
    Asset make(const ParticleEffectDef& def) {
        return particles.create(fmt::format("effect {}", ++effects_), def);
    }
    EntityRef emit(const ParticleEffectDef& def, const Transform3D& place = {}) {
        return world.spawn(place, ParticleEmitter{.effect = make(def)});
    }
    void frame(double seconds = 0.001, float alpha = 1) {
        renderer.time += seconds;
        renderer.render(alpha);
    }
    const std::vector<Billboard>& look(const BillboardView& view = perspective_view()) {
        billboards.clear();
        batches.clear();
        for (BillboardSource* source : renderer.billboard_sources) {
            source->collect(view, billboards, batches);
        }
        return billboards;
    }
    /// What an effect shows by itself after a second.
    const std::vector<Billboard>& played(const ParticleEffectDef& def,
                                         const ParticleOptions3D& options = {}) {
        particles.clear();
        particles.play_3d(make(def), {}, options);
        frame(1);
        return look();
    }

    Log log{"test"};
    std::unique_ptr<WindowProvider> window_provider = make_headless_window();
    Window window{*window_provider, {.width = 64, .height = 64}};
    MovableGpu gpu{make_null_gpu_provider()};
    World world;
    Jobs jobs{0};
    AssetRegistry registry{world, jobs, log, {.strict = true, .background = false}};
    Renderer renderer{gpu, world, window, jobs, registry};
    ParticleSystem system{renderer, jobs, 1};
    Particles& particles = system.api;
    std::vector<Billboard> billboards;
    std::vector<BillboardBatch> batches;

private:
    int effects_ = 0;
};

} // namespace karat::test
