// Drives the Jolt provider directly. What every provider must do is tested in tests/physics.
#pragma once

#include "providers/physics/jolt/factory.hpp"

#include <karat/math.hpp>

#include <vector>

namespace karat::test {

using physics::BodyId;
using physics::Form;
using Space = physics::Space3D;
using Geometry = physics::Geometry<Space>;
using Piece = physics::Piece<Space>;
using Found = physics::Found<Space>;
using Joint = physics::JointSettings<Space>;

constexpr physics::BodySettings still{};
constexpr physics::BodySettings dynamic{.kind = BodyKind::Dynamic};
constexpr physics::BodySettings kinematic{.kind = BodyKind::Kinematic};
constexpr physics::BodySettings bullet{.kind = BodyKind::Dynamic, .continuous = true};

inline Geometry box(Vec3 half_size, Vec3 at = {}) {
    return {.form = Form::Box, .pose = {at}, .half_size = half_size};
}
inline Geometry ball(float radius, Vec3 at = {}) {
    return {.form = Form::Ball, .pose = {at}, .radius = radius};
}
inline Geometry capsule(float radius, float half_length, Vec3 at = {}) {
    return {.form = Form::Capsule, .pose = {at}, .radius = radius, .half_length = half_length};
}

/// A level square of triangles that share no indices.
inline std::vector<Vec3> floor_triangles(int half_side) {
    std::vector<Vec3> points;
    for (int x = -half_side; x < half_side; ++x) {
        for (int z = -half_side; z < half_side; ++z) {
            const Vec3 corner{static_cast<float>(x), 0, static_cast<float>(z)};
            for (const Vec3 offset : {Vec3{0, 0, 0}, Vec3{0, 0, 1}, Vec3{1, 0, 0}, Vec3{1, 0, 0},
                                      Vec3{0, 0, 1}, Vec3{1, 0, 1}}) {
                points.push_back(corner + offset);
            }
        }
    }
    return points;
}

struct Rig {
    explicit Rig(std::int32_t workers = 0) : jobs(workers) {}

    /// Its entity is one more than its id.
    BodyId add(const physics::BodySettings& body, Vec3 position, const Geometry& geometry,
               Vec3 velocity = {}, physics::Surface surface = {.friction = 0.5F}) {
        surface.entity = {states.size() + 1};
        return add(body, position, {{geometry, surface}}, velocity);
    }

    BodyId add(const physics::BodySettings& body, Vec3 position, const std::vector<Piece>& pieces,
               Vec3 velocity = {}) {
        const auto id = static_cast<BodyId>(states.size());
        provider->add_body(id, body, {position}, {velocity}, pieces);
        states.push_back({.body = id, .pose = {position}});
        return id;
    }

    void step(int count = 1) {
        for (int done = 0; done < count; ++done) {
            physics::StepResult<Space> result;
            provider->step(settings, result);
            for (const auto& moved : result.moved) {
                states[moved.body] = moved;
            }
            began.insert(began.end(), result.began.begin(), result.began.end());
            ended.insert(ended.end(), result.ended.begin(), result.ended.end());
        }
    }

    [[nodiscard]] Vec3 position(BodyId body) const { return states[body].pose.position; }
    [[nodiscard]] Vec3 velocity(BodyId body) const { return states[body].motion.linear; }

    [[nodiscard]] std::vector<Found> cast(const Geometry& shape, Vec3 motion) const {
        std::vector<Found> found;
        provider->cast(shape, motion, {}, false, found);
        return found;
    }

    [[nodiscard]] std::vector<Found> overlap(const Geometry& shape, float margin) const {
        std::vector<Found> found;
        provider->overlap(shape, margin, {}, found);
        return found;
    }

    Jobs jobs;
    std::unique_ptr<physics::Provider<Space>> provider = make_jolt_physics(jobs);
    physics::StepSettings<Space> settings{.seconds = 1.0F / 60,
                                          .gravity = {0, -10, 0},
                                          .velocity_iterations = 10,
                                          .position_iterations = 2};
    std::vector<physics::MovedBody<Space>> states;
    std::vector<physics::Touch<Space>> began;
    std::vector<physics::Touch<Space>> ended;
};

} // namespace karat::test
