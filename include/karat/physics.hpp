// What 2D and 3D physics share. Bodies, colliders, joints and queries are in physics_2d.hpp and
// physics_3d.hpp, and character controllers in character.hpp.
#pragma once

#include <karat/api.hpp>
#include <karat/entity.hpp>

#include <cstdint>
#include <string>

namespace karat {

/// The mask that has every collision layer.
constexpr std::uint32_t all_layers = 0xFFFFFFFF;

/// What moves a body.
enum class BodyKind : std::uint8_t {
    Dynamic,   ///< Gravity, forces and collisions do.
    Kinematic, ///< Its velocity does, or a change to its transform. It pushes and carries others.
    Static,    ///< Nothing does. A change to its transform makes it jump there.
};

/// What a joint allows.
enum class JointKind : std::uint8_t {
    Distance,  ///< Any motion that keeps its anchors the same distance apart: a rod or a spring.
    Revolute,  ///< Turning about its anchor: a hinge or a wheel.
    Prismatic, ///< Sliding along its axis: a piston.
    Fixed,     ///< Nothing.
};

/// How far along a contact is.
enum class ContactPhase : std::uint8_t {
    Enter, ///< The two came to touch in the latest step.
    Stay,  ///< They touched before, and still do.
    Exit,  ///< They parted in the latest step, or one of them went away.
};

/// Says which colliders a query may find.
struct KARAT_EXTENSIBLE PhysicsFilter {
    std::uint32_t mask = all_layers; ///< It finds those on any of these layers.
    Entity ignore;                   ///< It passes over this entity's body, if that is not null.
    bool sensors = false;            ///< Whether it finds sensors too.
};

/// What a physics provider can do. It passes over what it cannot.
struct KARAT_EXTENSIBLE PhysicsCapabilities {
    std::string provider;    ///< "box2d", "jolt", "simple" or "null".
    bool simulates = false;  ///< Whether dynamic bodies move and collide, and queries find things.
    bool rotation = false;   ///< Whether collisions turn bodies, and colliders turn with them.
    bool shapes = false;     ///< Whether colliders have their own shapes, not boxes around them.
    bool joints = false;     ///< Whether joints hold.
    bool continuous = false; ///< Whether fast bodies are kept from passing through thin ones.
    bool sleeping = false;   ///< Whether bodies at rest fall asleep.
};

} // namespace karat
