// An obstacle course that is the same in 2D and 3D. Its places are in metres with y up, and its
// hero, who is 0.5 wide and 1 high, is placed and reported by the feet.
#pragma once

#include "physics/physics_system.hpp"

#include <karat/character.hpp>
#include <karat/jobs.hpp>
#include <karat/transform.hpp>
#include <karat/world.hpp>

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <vector>

namespace karat::test {

constexpr float tick_seconds = 1.0F / 60;
constexpr float course_gravity = 20;
/// How exactly a character rests where it should, in metres.
constexpr float exact = 0.002F;

struct Variant {
    std::string name;
    bool is_3d = false;
    bool is_simple = false;
    bool is_round = false;
};

inline void PrintTo(const Variant& variant, std::ostream* out) {
    *out << variant.name;
}

/// Every provider, with a box and with a capsule.
std::vector<Variant> all_variants();
/// Those whose providers have slopes.
std::vector<Variant> shaped_variants();

class Course : public testing::TestWithParam<Variant> {
public:
    Course();

    Entity block(float left, float bottom, float right, float top, bool one_way = false);
    /// A convex polygon. In 3D it is 20 deep.
    Entity wedge(const std::vector<Vec2>& corners);
    /// Ground through points from left to right: a chain or a mesh.
    Entity terrain(const std::vector<Vec2>& points);
    /// Gives a collider a kinematic body, or changes its motion. The spin is anticlockwise.
    Entity drive(Entity collider, Vec2 velocity, float spin = 0);
    /// Gives a collider a dynamic body.
    Entity loosen(Entity collider, float mass);
    Entity add_character(Vec2 place);
    /// Makes the hero, and lets it come to rest.
    void stand_at(Vec2 place);

    [[nodiscard]] Vec2 middle_of(Entity entity);
    [[nodiscard]] Vec2 feet() { return middle_of(hero) - Vec2{0, 0.5F}; }
    void put(Entity entity, Vec2 middle);
    void set_velocity(Entity character, Vec2 velocity);
    /// The hero's component, as it would be in 3D.
    [[nodiscard]] Character3D state();
    /// Calls `action` with the hero's component, whose lengths are in `unit`s.
    template <typename Action>
    void change(Action action) {
        if (is_3d) {
            action(world.get<Character3D>(hero));
        } else {
            action(world.get<Character2D>(hero));
        }
    }

    void run(std::int32_t ticks, const std::function<void()>& after_each = {});
    /// Sets the hero's level velocity before each tick.
    void walk(float speed, std::int32_t ticks, const std::function<void()>& after_each = {});
    void jump(float speed) { set_velocity(hero, {state().velocity.x, speed}); }
    /// For `run` and `walk`.
    [[nodiscard]] std::function<void()> stays_on_floor();

    bool is_3d = GetParam().is_3d;
    /// The game's units in a metre.
    float unit = is_3d ? 1 : 64;
    World world;
    Jobs jobs{0};
    Schedule schedule{world, jobs};
    PhysicsSystem physics;
    Entity hero;

private:
    [[nodiscard]] Vec2 pixels(Vec2 metres) const { return {metres.x * unit, -metres.y * unit}; }
    [[nodiscard]] Vec3 metres(Vec2 pixels) const { return {pixels.x / unit, -pixels.y / unit, 0}; }
};

} // namespace karat::test
