// Characters: bodies that go where the game says, and slide along what is in their way.
//
//     auto hero = game.spawn(Transform2D{}, Collider2D{.width = 10, .height = 14}, Character2D{});
//     game.fixed_update([&](double) {
//         Character2D& character = hero.get<Character2D>();
//         character.velocity.x = game.input().down(Key::Right) ? 90 : 0;
//         if (game.input().pressed(Key::Space) && character.on_floor) {
//             character.velocity.y = -300;
//         }
//     });
//
// Physics moves each character once a tick, after the game's rules, and sets the fields from
// `on_floor` onward. To put one somewhere else, set its transform.
#pragma once

#include <karat/component.hpp>
#include <karat/entity.hpp>
#include <karat/geometry.hpp>

namespace karat {

/// Moves an entity that has a Transform2D and a convex Collider2D, and no body, in each step.
struct Character2D {
    /// Pixels a second. Gravity adds to it, and what it runs into takes from it. On a floor it is
    /// level, even on a slope, and leaves out the floor's own motion. Point it up to jump.
    Vec2 velocity;
    float gravity_scale = 1;  ///< A factor for gravity.
    float max_fall_speed = 0; ///< The fastest that it falls, in pixels a second. 0 is no limit.
    Vec2 up{0, -1};           ///< The direction from floors to ceilings.
    float max_slope = 0.875F; ///< The steepest floor, in radians. The default is 50 degrees.
    float step_height = 4;    ///< The highest ledge that it walks onto, in pixels.
    float snap_distance = 4;  ///< The deepest drop that it walks down without falling, in pixels.
    /// How far it moves aside to slip past a corner that it jumps or floats into, in pixels.
    float corner_slip = 0;
    /// The most force with which it pushes dynamic bodies, in kilogram-pixels a second squared.
    float push_force = 10000;
    float weight = 0; ///< The kilograms that it puts on a dynamic body that it stands on.
    /// For games that are seen from above: it has no gravity, and everything is a wall.
    bool floating = false;
    /// Has it fall through the one-way platform that it stands on. The next step clears this.
    bool drop_through = false;
    /// Whether it takes a moving floor's velocity along when it leaves, apart from any downward.
    bool keep_momentum = true;

    bool on_floor = false;   ///< Whether it stands on something.
    bool on_wall = false;    ///< Whether it ran into something steep in the latest step.
    bool on_ceiling = false; ///< Whether it hit its head in the latest step.
    bool crushed = false;    ///< Whether it is squeezed with no way out.
    Entity floor;            ///< The floor's collider, or null.
    Entity wall;             ///< The wall's collider, or null.
    Entity ceiling;          ///< The ceiling's collider, or null.
    Vec2 floor_normal;       ///< Out of the floor, of length 1. Zero if there is none.
    Vec2 wall_normal;        ///< Out of the wall, of length 1. Zero if there is none.
    Vec2 ceiling_normal;     ///< Out of the ceiling, of length 1. Zero if there is none.
    Vec2 floor_point;        ///< Where it met the floor, in the world.
    Vec2 wall_point;         ///< Where it met the wall, in the world.
    Vec2 ceiling_point;      ///< Where it met the ceiling, in the world.
    Vec2 floor_velocity;     ///< How fast the floor carries it, in pixels a second.
    Vec2 moved;              ///< How far it went in the latest step, in pixels.
    float air_time = 0;      ///< Seconds since it was last on a floor.
    /// How fast it was falling if it landed in the latest step, in pixels a second, and else 0.
    float landing_speed = 0;

    friend bool operator==(const Character2D&, const Character2D&) = default;
};
KARAT_COMPONENT(Character2D, velocity, gravity_scale, max_fall_speed, up, max_slope, step_height,
                snap_distance, corner_slip, push_force, weight, floating, drop_through,
                keep_momentum, on_floor, on_wall, on_ceiling, crushed, floor, wall, ceiling,
                floor_normal, wall_normal, ceiling_normal, floor_point, wall_point, ceiling_point,
                floor_velocity, moved, air_time, landing_speed);

/// Moves an entity that has a Transform3D and a convex Collider3D, and no body, in each step.
struct Character3D {
    /// Metres a second. Gravity adds to it, and what it runs into takes from it. On a floor it is
    /// level, even on a slope, and leaves out the floor's own motion. Point it up to jump.
    Vec3 velocity;
    float gravity_scale = 1;    ///< A factor for gravity.
    float max_fall_speed = 0;   ///< The fastest that it falls, in metres a second. 0 is no limit.
    Vec3 up{0, 1, 0};           ///< The direction from floors to ceilings.
    float max_slope = 0.875F;   ///< The steepest floor, in radians. The default is 50 degrees.
    float step_height = 0.3F;   ///< The highest ledge that it walks onto, in metres.
    float snap_distance = 0.3F; ///< The deepest drop that it walks down without falling, in metres.
    /// How far it moves aside to slip past a corner that it jumps or floats into, in metres.
    float corner_slip = 0;
    float push_force = 300; ///< The most force with which it pushes dynamic bodies, in newtons.
    float weight = 0;       ///< The kilograms that it puts on a dynamic body that it stands on.
    /// For flying and swimming: it has no gravity, and everything is a wall.
    bool floating = false;
    /// Has it fall through the one-way platform that it stands on. The next step clears this.
    bool drop_through = false;
    /// Whether it takes a moving floor's velocity along when it leaves, apart from any downward.
    bool keep_momentum = true;

    bool on_floor = false;   ///< Whether it stands on something.
    bool on_wall = false;    ///< Whether it ran into something steep in the latest step.
    bool on_ceiling = false; ///< Whether it hit its head in the latest step.
    bool crushed = false;    ///< Whether it is squeezed with no way out.
    Entity floor;            ///< The floor's collider, or null.
    Entity wall;             ///< The wall's collider, or null.
    Entity ceiling;          ///< The ceiling's collider, or null.
    Vec3 floor_normal;       ///< Out of the floor, of length 1. Zero if there is none.
    Vec3 wall_normal;        ///< Out of the wall, of length 1. Zero if there is none.
    Vec3 ceiling_normal;     ///< Out of the ceiling, of length 1. Zero if there is none.
    Vec3 floor_point;        ///< Where it met the floor, in the world.
    Vec3 wall_point;         ///< Where it met the wall, in the world.
    Vec3 ceiling_point;      ///< Where it met the ceiling, in the world.
    Vec3 floor_velocity;     ///< How fast the floor carries it, in metres a second.
    Vec3 moved;              ///< How far it went in the latest step, in metres.
    float air_time = 0;      ///< Seconds since it was last on a floor.
    /// How fast it was falling if it landed in the latest step, in metres a second, and else 0.
    float landing_speed = 0;

    friend bool operator==(const Character3D&, const Character3D&) = default;
};
KARAT_COMPONENT(Character3D, velocity, gravity_scale, max_fall_speed, up, max_slope, step_height,
                snap_distance, corner_slip, push_force, weight, floating, drop_through,
                keep_momentum, on_floor, on_wall, on_ceiling, crushed, floor, wall, ceiling,
                floor_normal, wall_normal, ceiling_normal, floor_point, wall_point, ceiling_point,
                floor_velocity, moved, air_time, landing_speed);

} // namespace karat
