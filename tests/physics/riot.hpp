// A busy scene, for tests of replays and saves.
#pragma once

#include "physics/lab.hpp"

#include <karat/activity.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace karat::test {

/// Marks what the riot may change.
struct Rioter {};
KARAT_TAG(Rioter);

/// A pit in which bodies of every sort are made, joined, changed and destroyed at random. Each draw
/// is a statement of its own or lies in braces, so that every compiler makes them in one order.
class Riot : public Lab {
public:
    Riot(const Backend& chosen, std::uint64_t seed, std::int32_t workers = 0)
        : Lab(chosen, workers) {
        world.random().reseed(seed);
        add({}, terrain({{-6, 8}, {-5, 0}, {-2, 0}, {0, -0.5F}, {2, 0}, {5, 0}, {6, 8}}));
        add({-3, 2}, {.width = 3, .height = 0.2F, .one_way = true});
        add({2, 1}, {.width = 3, .height = 2, .sensor = true, .stay_events = true});
        paddle_ = add_body({0, 1.5F}, {.kind = BodyKind::Kinematic}, box(2, 0.3F));
        // A ledge apart, where bodies have time to fall asleep.
        add({20, -0.5F}, {.width = 6, .depth = 6});
        for (const float height : {0.5F, 1.5F}) {
            world.add(add_body({20, height}), Rioter{});
        }
        for (int count = 0; count < 12; ++count) {
            add_rioter();
        }
        schedule.add_system({.name = "riot"}, [this](double) { stir(); });
    }

    /// What an inspector or a renderer might do between ticks.
    void look_around() {
        cast_ray_all({-7, 0.4F}, {25, 0.6F}, {.sensors = true});
        cast_shape(ball(0.5F), {1, 9}, {0, -12});
        overlap_shape(box(6, 3), {});
        contacts();
        wireframe();
    }

protected:
    float between(double low, double high) {
        return static_cast<float>(world.random().range(low, high));
    }

    Collider3D any_shape() {
        const float size = between(0.25, 0.5);
        const std::vector<Collider3D> shapes{box(2 * size, 0.6F), ball(size),
                                             capsule(0.2F, 3 * size),
                                             polygon({{-size, -0.3F}, {size, -0.3F}, {0, size}})};
        Collider3D shape = shapes[world.random().integer(0, 3)];
        shape.friction = between(0, 1);
        shape.restitution = std::max(0.0F, between(-1, 0.8));
        return shape;
    }

    template <typename... Terms>
    Entities all_with() {
        Entities found;
        for (QueryRun batches(world, world.query<Terms...>().id()); batches.next();) {
            found.insert(found.end(), batches.entities().begin(), batches.entities().end());
        }
        return found;
    }

private:
    Entity add_rioter() {
        const Body3D thrown{.velocity = {between(-3, 3), between(-6, 0)},
                            .mass = between(0.5, 4),
                            .continuous = world.random().chance(0.2)};
        const Vec3 place{between(-4, 4), between(0.5, 4)};
        const Entity entity = add_body(place, thrown, any_shape());
        world.add(entity, Rioter{});
        return entity;
    }

    void attach_to(Entity base) {
        const auto kind = static_cast<JointKind>(world.random().integer(0, 3));
        const Entity attached = add_rioter();
        set_position(attached, position(base) + Vec3{0.3F, 1});
        put(attached, Joint3D{.kind = kind,
                              .base = base,
                              .axis = kind == JointKind::Revolute ? clockwise : Vec3{0, 1},
                              .limited = world.random().chance(0.5),
                              .min = 0,
                              .max = 1.5F,
                              .motor_speed = between(-2, 2),
                              .motor_force = between(0, 5)});
    }

    void change(Entity entity) {
        switch (world.random().integer(0, 24)) {
        case 0:
        case 1:
            world.despawn(entity);
            break;
        case 2:
            attach_to(entity);
            break;
        case 3:
            world.despawn(entity);
            add_rioter();
            break;
        case 4:
            apply_impulse_at(entity, {between(-5, 5), between(0, 8)},
                             position(entity) + Vec3{0.1F, 0});
            break;
        case 5:
            put(entity, any_shape());
            break;
        case 6:
            teleport(entity, {between(-4, 4), 3});
            break;
        case 7:
            world.set_parent(add({0.4F, 0}, any_shape()), entity);
            break;
        case 8:
            world.add(entity, Paused{});
            break;
        case 9:
            apply_force(entity,
                        {cast_ray(position(entity), {0, -2}, {.ignore = entity}).distance, 50});
            break;
        default:
            break;
        }
    }

    void stir() {
        set_velocity(paddle_, {world.tick() % 80 < 40 ? 2.0F : -2.0F, 0});
        if (world.tick() % 25 == 0) {
            for (const Entity paused : all_with<const Paused>()) {
                world.remove<Paused>(paused);
            }
            add_rioter();
        }
        if (const Entities rioters = all_with<With<Rioter>>(); !rioters.empty()) {
            change(
                rioters[world.random().integer(0, static_cast<std::int32_t>(rioters.size()) - 1)]);
        }
    }

    Entity paddle_;
};

using Hashes = std::vector<std::uint64_t>;

/// The hash before each of so many ticks, and after the last.
inline Hashes play(Riot& riot, int ticks) {
    Hashes hashes{riot.world.hash()};
    for (int tick = 0; tick < ticks; ++tick) {
        riot.tick();
        hashes.push_back(riot.world.hash());
    }
    return hashes;
}

} // namespace karat::test
